import {
  adjustmentSchema,
  decisionSchema,
  differenceSchema,
  driverSchema,
  fixtureSchema,
  idSchema,
  LIMITS,
  listSchema,
  nameSchema,
  optionsSchema,
  RETYPINGS,
  reasonSchema,
  roundNumberSchema,
  seasonFileSchema,
  seasonSchema,
  teamSchema,
  waiverSchema,
  wordingSchema,
} from "@pitboard/rules-core";
import { z } from "zod";
import type { Route, Routes } from "../route";
import {
  afterSchema,
  banQuery,
  createdSchema,
  explanationSchema,
  honoursQuery,
  reasonField,
  revisionSchema,
  rightsSchema,
  yearQuery,
} from "../shapes";
import { leagueSchema } from "./leagues";
import { provisionalResultSchema } from "./rounds";

export const amendmentSchema = z.object({
  at: z.string(),
  reason: wordingSchema.optional(),
  differences: z.array(differenceSchema),
});
export type Amendment = z.output<typeof amendmentSchema>;

const entryListSchema = z.object({
  teams: listSchema(
    teamSchema.extend({ retyped: z.enum(RETYPINGS).optional() }),
    LIMITS.teams,
    "teams a season",
  ),
  drivers: listSchema(
    driverSchema.extend({ retyped: z.enum(RETYPINGS).exclude(["new-name"]).optional() }),
    LIMITS.drivers,
    "drivers a season",
  ),
  ...reasonField,
});
export type EntryListBody = z.output<typeof entryListSchema>;

const seasonViewSchema = z.object({
  id: z.string(),
  revision: z.int(),
  archived: z.boolean(),
  league: leagueSchema,
  previousSeasonId: z.string().optional(),
  nextSeasonId: z.string().optional(),
  rights: rightsSchema,
  season: seasonSchema,
  /** By round's id: the drivers who have declared a setup that is sealed from the caller. */
  sealed: z.record(z.string(), z.array(z.string())).optional(),
  provisional: z.array(provisionalResultSchema.extend({ round: z.int() })),
  /** What was changed after the start in the scoring, the circuits or a raced round. */
  amendments: z.array(amendmentSchema),
});
export type SeasonView = z.output<typeof seasonViewSchema>;

/** What a screen that follows rounds is sent: those that differ from the revision before. */
export type RoundNews = Pick<SeasonView, "revision" | "provisional" | "amendments"> &
  Pick<SeasonView["season"], "rounds">;

const standingsRowSchema = z.object({
  id: z.string(),
  position: z.int(),
  name: z.string(),
  points: z.number(),
  gap: z.number(),
  /** Places gained in the last race. */
  movement: z.int(),
  adjustment: z.number(),
  roundPoints: z.array(z.number().nullable()),
  tieReasons: z.array(explanationSchema),
});

const standingsSchema = z.object({
  drivers: z.array(
    standingsRowSchema.extend({ finishes: z.array(z.string().nullable()), droppedRounds: z.array(z.int()) }),
  ),
  teams: z.array(standingsRowSchema.extend({ droppedRounds: z.array(z.int()).optional() })),
});
export type StandingsResponse = z.output<typeof standingsSchema>;

const directing = { access: "direct", response: revisionSchema } satisfies Partial<Route>;

const ruling = { ...directing, query: honoursQuery } satisfies Partial<Route>;

export const seasonRoutes = {
  "POST /leagues/{id}/seasons": {
    summary: "Add a season from its season file",
    access: "administer",
    query: yearQuery.extend(banQuery.shape),
    body: seasonFileSchema,
    status: 201,
    response: createdSchema,
  },
  "GET /seasons/{id}": {
    summary: "A season's facts, and what the caller may do with them",
    access: "read",
    response: seasonViewSchema,
  },
  "GET /seasons/{id}/standings": {
    summary: "Both tables, best first, as they stand or as they stood after a round",
    access: "read",
    query: z.object({ after: afterSchema }),
    response: standingsSchema,
  },
  "GET /seasons/{id}/live": {
    summary: "Server-sent events, each the season's latest revision",
    access: "read",
    query: z.object({
      taps: z
        .literal("true")
        .optional()
        .describe("Send a race's new event itself, as a `tap`, in place of the revision that it raises"),
      rounds: z
        .literal("true")
        .optional()
        .describe("Where only rounds have changed, send those, as `rounds`, in place of the revision"),
    }),
    produces: "text/event-stream",
  },
  "PATCH /seasons/{id}": {
    ...directing,
    summary: "Change a season's name, its Series Director's name or its options",
    body: z
      .object({
        name: nameSchema,
        director: nameSchema,
        timeZone: nameSchema,
        sealedSetups: z.boolean(),
        options: optionsSchema,
        renamedBonuses: z
          .array(z.object({ from: nameSchema, to: nameSchema }))
          .max(LIMITS.bonuses)
          .describe("Bonuses that `options` gives a new name, which the results then take too"),
        ...reasonField,
      })
      .partial(),
  },
  "DELETE /seasons/{id}": { summary: "Discard a draft", access: "direct", status: 204 },
  "PUT /seasons/{id}/archived": {
    summary: "Archive a season or bring it back",
    access: "administer",
    body: z.object({ archived: z.boolean() }),
    response: revisionSchema,
  },
  "PUT /seasons/{id}/calendar": {
    ...directing,
    summary: "Set the calendar. A round with an id that the season does not know is a new one",
    body: z.object({ rounds: listSchema(fixtureSchema, LIMITS.rounds, "rounds a season"), ...reasonField }),
  },
  "PUT /seasons/{id}/entry-list": {
    ...directing,
    summary:
      "Set the teams and drivers. One with an id that the season does not know is matched by name, and `retyped` says what a changed name means",
    body: entryListSchema,
  },
  "POST /seasons/{id}/replacements": {
    ...directing,
    summary:
      "Replace a driver in mid-season with a newcomer or one who returns, recording the waiver that this takes",
    body: z.object({
      driverId: idSchema,
      fromRound: roundNumberSchema.min(2),
      newcomer: driverSchema.pick({ name: true, player: true, country: true, carChart: true, skill: true }),
      reason: reasonSchema,
    }),
  },
  "DELETE /seasons/{id}/replacements/{n}/{driverId}": {
    ...directing,
    summary: "Undo the replacement by which a driver came in at round n, if they have not raced since",
  },
  "PUT /seasons/{id}/running-order": {
    ...directing,
    summary: "Say in which order the races were run, by their round numbers",
    body: z.object({ rounds: listSchema(roundNumberSchema, LIMITS.rounds, "rounds a season") }),
  },
  "POST /seasons/{id}/adjustments": { ...ruling, summary: "Add or deduct points", body: adjustmentSchema },
  "POST /seasons/{id}/adjustments/withdrawals": {
    ...ruling,
    summary: "Withdraw an adjustment",
    body: adjustmentSchema,
  },
  "POST /seasons/{id}/waivers": { ...ruling, summary: "Waive a rule", body: waiverSchema },
  "POST /seasons/{id}/waivers/withdrawals": { ...ruling, summary: "Withdraw a waiver", body: waiverSchema },
  "POST /seasons/{id}/decisions": {
    ...directing,
    summary: "Record a note or a warning that changes no points",
    body: decisionSchema,
  },
  "POST /seasons/{id}/decisions/withdrawals": {
    ...directing,
    summary: "Withdraw a note or a warning",
    body: decisionSchema,
  },
  "POST /seasons/{id}/start": { ...directing, summary: "Start a draft" },
  "DELETE /seasons/{id}/start": { ...directing, summary: "Make a season with no result a draft again" },
  "POST /seasons/{id}/close": {
    ...directing,
    summary: "Close a season, storing its champions and expulsions; on a closed one, work them out again",
  },
  "POST /seasons/{id}/reopen": { ...directing, summary: "Reopen a closed season" },
  "POST /seasons/{id}/next": {
    summary: "Roll a closed season over into the next one's draft",
    access: "direct",
    body: z.object({ name: nameSchema }),
    status: 201,
    response: createdSchema,
  },
} satisfies Routes;
