import { z } from "zod";
import { asIssue, say } from "../../messages/message";
import {
  adjustmentSchema,
  commonOptionsSchema,
  commonSeasonSchema,
  decisionSchema,
  driverSchema,
  fixtureSchema,
  type Options,
  type Round,
  resultEntrySchema,
  stintSchema,
  teamSchema,
  waiverSchema,
} from "../../model/facts";
import {
  listSchema,
  nameSchema,
  positionSchema,
  proseSchema,
  rollsSchema,
  roundNumberSchema,
  setupSchema,
  stallSchema,
} from "../../model/fields";
import { LIMITS } from "../../model/limits";
import { byName } from "./by-name";

// Every object is strict: in a hand-written file, an unknown key is a typing slip that would change a result.

const driverNames = listSchema(nameSchema, LIMITS.drivers, "drivers");
const teamNames = listSchema(nameSchema, LIMITS.teams, "teams");
const subject = { driver: nameSchema.optional(), team: nameSchema.optional() };

/** Where a file's options differ from a season's. */
export const fileOptionsSchema = z.object({
  bestResults: z.union([commonOptionsSchema.shape.bestResults.unwrap(), z.literal("all"), z.null()]),
});

const fileEntrySchema = z.strictObject({
  driver: nameSchema,
  status: resultEntrySchema.shape.status.unwrap().optional(),
  cause: resultEntrySchema.shape.cause,
  causedBy: nameSchema.optional(),
  team: nameSchema.nullable().optional(),
  tied: resultEntrySchema.shape.tied,
  bonuses: resultEntrySchema.shape.bonuses,
});

export const fileRoundSchema = z.strictObject({
  ...fixtureSchema.omit({ id: true }).shape,
  multiplier: fixtureSchema.shape.multiplier.unwrap().optional(),
  cancelled: z.boolean().optional(),
  away: driverNames.optional(),
  standIns: byName(nameSchema),
  guests: driverNames.optional(),
  report: proseSchema.optional(),
  absentia: teamNames.optional(),
  runBy: byName(nameSchema),
  withdrawnRunBy: byName(nameSchema),
  driversInAbsentia: byName(nameSchema.nullable()),
  gridRolls: byName(rollsSchema),
  pitRolls: byName(rollsSchema),
  stalls: byName(stallSchema),
  pickedAs: byName(positionSchema),
  setups: byName(setupSchema),
  withdrawnSetups: byName(setupSchema),
  started: z.boolean().optional(),
  runOrder: roundNumberSchema.optional(),
  grid: driverNames.optional(),
  withdrawnGrid: driverNames.optional(),
  pitOrder: byName(positionSchema),
  result: listSchema(fileEntrySchema, LIMITS.drivers, "cars in a result").optional(),
});

/** The list of games adds the ruleset and the options. */
export const commonFileSchema = z.strictObject({
  format: z.literal("pitboard-season", asIssue(say("shape.notPitboardSeason"))),
  version: z.literal(1, asIssue(say("shape.mustLaterVersion"))),
  name: nameSchema,
  ruleset: z.string(),
  status: commonSeasonSchema.shape.status.optional(),
  director: nameSchema.optional(),
  timeZone: nameSchema.optional(),
  sealedSetups: z.boolean().optional(),

  teams: listSchema(teamSchema.omit({ id: true }).strict(), LIMITS.teams, "teams a season").optional(),
  drivers: listSchema(
    driverSchema
      .omit({ id: true, teamId: true })
      .extend({
        team: nameSchema.optional(),
        replaces: nameSchema.optional(),
        returns: listSchema(
          stintSchema.extend({ fromRound: roundNumberSchema, replaces: nameSchema.optional() }).strict(),
          LIMITS.rounds,
          "returns",
        ).optional(),
      })
      .strict(),
    LIMITS.drivers,
    "drivers a season",
  ),
  rounds: listSchema(fileRoundSchema, LIMITS.rounds, "rounds a season"),
  adjustments: listSchema(
    adjustmentSchema.omit({ driverId: true, teamId: true }).extend(subject).strict(),
    LIMITS.adjustments,
    "adjustments a season",
  ).optional(),
  waivers: listSchema(
    waiverSchema.omit({ driverId: true, teamId: true }).extend(subject).strict(),
    LIMITS.waivers,
    "waivers a season",
  ).optional(),
  decisions: listSchema(
    decisionSchema.omit({ driverId: true }).extend({ driver: nameSchema.optional() }).strict(),
    LIMITS.decisions,
    "decisions a season",
  ).optional(),
  honours: z.strictObject({ drivers: driverNames, teams: teamNames, expelled: driverNames }).optional(),
});

export type SeasonFile = Omit<z.output<typeof commonFileSchema>, "rounds"> & {
  rounds: FileRound[];
  options?: Partial<Omit<Options, "bestResults"> & z.output<typeof fileOptionsSchema>>;
};
export type FileRound = z.output<typeof fileRoundSchema> & Pick<Round, "racedUnder">;

/** Where a grid came from, which is told again by comparing it with the one that the rules give. */
export type NotInTheFile = "gridKept" | "pitOrderKept";
