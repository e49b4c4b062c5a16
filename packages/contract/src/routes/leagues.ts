import {
  asIssue,
  colourSchema,
  idSchema,
  LANGUAGES,
  LIMITS,
  listSchema,
  nameSchema,
  proseSchema,
  rulesetIdSchema,
  SEASON_STATUSES,
  say,
} from "@pitboard/rules-core";
import { z } from "zod";
import type { Routes } from "../route";
import { createdSchema, rightsSchema } from "../shapes";

const visibilitySchema = z.enum(["public", "private"]);
export const languageSchema = z.enum(LANGUAGES);

export const slugSchema = z
  .string()
  .trim()
  .toLowerCase()
  .max(LIMITS.slugLength)
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, asIssue(say("shape.slug")));

export const leagueSchema = z.object({
  id: z.string(),
  name: z.string(),
  visibility: visibilitySchema,
  archived: z.boolean(),
  slug: z.string().describe("Its front page is at /l/SLUG"),
  accent: z.string().describe("#rrggbb, or empty for Pitboard's own"),
  about: z.string(),
  language: languageSchema.describe("That of its wall, link previews, feeds and published site"),
});

const seasonSummarySchema = z.object({
  id: z.string(),
  name: z.string(),
  ruleset: rulesetIdSchema,
  status: z.enum(SEASON_STATUSES),
  archived: z.boolean(),
  rounds: z.int(),
  roundsRun: z.int(),
  next: z
    .object({
      round: z.int(),
      circuit: z.string(),
      country: z.string().optional(),
      date: z.string().optional(),
    })
    .optional(),
  /** The champions of a closed season, or the top of a running one's table. */
  leaders: z.array(z.object({ name: z.string(), position: z.int(), points: z.number(), colour: z.string() })),
});

export type League = z.output<typeof leagueSchema>;
export type SeasonSummary = z.output<typeof seasonSummarySchema>;

export const leagueRoutes = {
  "GET /leagues": {
    summary: "The leagues that the caller may read, each with the season to look at first",
    access: "anyone",
    response: z.object({
      leagues: z.array(leagueSchema.extend({ current: seasonSummarySchema.optional() })),
    }),
  },
  "POST /leagues": {
    summary: "Start a league, with the caller as its admin",
    access: "account",
    body: z.object({
      name: nameSchema,
      visibility: visibilitySchema.default("public"),
      language: languageSchema.optional().describe("By default, the request's"),
    }),
    status: 201,
    response: createdSchema,
  },
  "GET /leagues/{id}": {
    summary: "A league and its seasons, newest first",
    access: "read",
    response: leagueSchema.extend({
      rights: rightsSchema,
      deletable: z.boolean(),
      seasons: z.array(seasonSummarySchema),
    }),
  },
  "PATCH /leagues/{id}": {
    summary:
      "Rename a league, set its front page and language, make it public or private, archive it or bring it back",
    access: "administer",
    headers: { "If-Match": "The league's ETag. If its settings have changed since, the answer is 412." },
    body: z
      .object({
        name: nameSchema,
        visibility: visibilitySchema,
        archived: z.boolean(),
        slug: slugSchema,
        accent: colourSchema.or(z.literal("")),
        about: proseSchema.max(LIMITS.aboutLength),
        language: languageSchema,
      })
      .partial(),
    response: leagueSchema,
  },
  "PUT /leagues/{id}/season-order": {
    summary: "Put the league's seasons in the order in which they were raced, oldest first",
    access: "administer",
    headers: {
      "If-Match":
        "The league's ETag. If its settings or its seasons' order have changed since, the answer is 412.",
    },
    body: z.object({ ids: listSchema(idSchema, LIMITS.seasons, "seasons") }),
    status: 204,
  },
  "DELETE /leagues/{id}": {
    summary: "Delete a league that has no results, or a demo",
    access: "administer",
    status: 204,
  },
  "POST /demo": {
    summary: "Add three fictional leagues to explore, or give those that the caller has",
    access: "account",
    status: 201,
    response: z.object({ leagues: z.array(createdSchema) }),
  },
} satisfies Routes;
