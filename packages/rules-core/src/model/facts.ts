import { z } from "zod";
import { asIssue, say } from "../messages/message";
import {
  codeSchema,
  colourSchema,
  countrySchema,
  daySchema,
  idSchema,
  lapsSchema,
  listSchema,
  multiplierSchema,
  nameSchema,
  pointsListSchema,
  pointsSchema,
  positionSchema,
  proseSchema,
  reasonSchema,
  rollsSchema,
  roundNumberSchema,
  setupSchema,
  stallSchema,
  timeSchema,
} from "./fields";
import { LIMITS } from "./limits";
import {
  FINISH_STATUSES,
  GRIDS,
  RETIREMENT_CAUSES,
  ROBOT_SPEEDS,
  ROLES,
  SEASON_STATUSES,
  TIE_BREAKS,
} from "./vocabulary";

const bonusSchema = z.strictObject({
  name: nameSchema,
  points: pointsSchema,
  /** The worst place at which it is paid. */
  within: positionSchema.optional(),
});

/** The options of every game. A game declares its own beside its rules, and adds them to `GameOptions`. */
export const commonOptionsSchema = z.object({
  points: pointsListSchema,
  /** By number of starters: the list for a race with at least that many. */
  pointsByField: z.record(z.string().regex(/^[1-9]\d{0,2}$/), pointsListSchema).optional(),
  bonuses: listSchema(bonusSchema, LIMITS.bonuses, "bonuses").optional(),
  retirementsScore: z.boolean(),
  tieBreak: z.union([
    z.enum(["shared", ...TIE_BREAKS]),
    z.array(z.enum(TIE_BREAKS)).min(1).max(TIE_BREAKS.length),
  ]),
  /** Left out, every result counts. */
  bestResults: z.int().min(1).max(LIMITS.rounds).optional(),

  /** How many of a team's cars score for it in a race. */
  teamCars: z.int().min(1).max(LIMITS.drivers).optional(),
  teamBestResults: z.int().min(1).max(LIMITS.rounds).optional(),
  standInPoints: z.enum(["own", "seat"]).optional(),
  guests: z.enum(["skipped", "take-places"]).optional(),
  grid: z.enum(GRIDS).optional(),
  dicePole: z.enum(["lowest", "highest"]).optional(),
  championships: z.enum(["both", "drivers", "teams"]).optional(),
});

export const teamSchema = z.object({
  id: idSchema,
  name: nameSchema,
  colour: colourSchema.optional(),
  robots: z.enum(ROBOT_SPEEDS).optional(),
});

/** A run of rounds for which a driver is entered. Without an end, it reaches that end of the season. */
export const stintSchema = z.object({
  fromRound: roundNumberSchema.optional(),
  untilRound: roundNumberSchema.optional(),
  /** The driver whose seat it takes. Left out, that is a teammate who leaves just then. */
  replaces: idSchema.optional(),
});

export const driverSchema = z.object({
  id: idSchema,
  name: nameSchema,
  code: codeSchema.optional(),
  teamId: idSchema.optional(),
  role: z.enum(ROLES).optional(),
  player: nameSchema.optional(),
  country: countrySchema.optional(),
  /** Only where it cannot be worked out: picked, overruled, or held through a calendar change. */
  homeRound: roundNumberSchema.optional(),
  /** Nobody chose `homeRound`: a calendar change holds it there or, where there is none, has left them without. */
  homeHeld: z.boolean().optional(),
  /** A home round that was chosen, while the calendar keeps it from standing. */
  homePick: roundNumberSchema.optional(),
  ...stintSchema.shape,
  /** The later stints of a driver who left and came back. */
  returns: listSchema(stintSchema.required({ fromRound: true }), LIMITS.rounds, "returns").optional(),
  carChart: nameSchema.optional(),
  skill: nameSchema.optional(),
  /** A player's robot teammate. The drivers of a robot team are robots without it. */
  robot: z.boolean().optional(),
});

export const resultEntrySchema = z.object({
  driverId: idSchema,
  status: z.enum(FINISH_STATUSES).default("finished"),
  cause: z.enum(RETIREMENT_CAUSES).optional(),
  causedBy: idSchema.optional(),
  /** The team raced for, or null for none. Left out, it is the driver's own. */
  teamId: idSchema.nullable().optional(),
  /** A dead heat with the entry before it. */
  tied: z.boolean().optional(),
  bonuses: listSchema(nameSchema, LIMITS.bonuses, "bonuses").optional(),
});

export const resultSchema = listSchema(resultEntrySchema, LIMITS.drivers, "cars in a result");

/** A round as the calendar shows it, before anything has happened there. */
export const fixtureSchema = z.object({
  id: idSchema,
  circuit: nameSchema,
  circuitKey: nameSchema.optional(),
  country: countrySchema.optional(),
  date: daySchema.optional(),
  /** On the clock of the season's time zone. */
  time: timeSchema.optional(),
  venue: nameSchema.optional(),
  laps: lapsSchema.optional(),
  /** This round's own list, such as a sprint's. */
  points: pointsListSchema.optional(),
  /** It is raced and shown, and counts for nothing. */
  friendly: z.boolean().optional(),
  multiplier: multiplierSchema.default(1),
  cancelled: z.boolean().default(false),
});

export const roundSchema = fixtureSchema.extend({
  /** The regulars who miss it. The cars of those in absentia do race. */
  away: z.array(idSchema).optional(),
  /** By reserve: the regular whose car they drive. */
  standIns: z.record(idSchema, idSchema).optional(),
  /** In the order in which they start. */
  guests: z.array(idSchema).optional(),
  absentia: z.array(idSchema),
  /** By absent team: the driver whose player runs its cars. */
  runBy: z.record(idSchema, idSchema),
  /** The stand-ins who are absent too. */
  withdrawnRunBy: z.record(idSchema, idSchema).optional(),
  /** By regular whose car races without them, where no team's absence says so: whose player runs it, if that is decided. */
  driversInAbsentia: z.record(idSchema, idSchema.nullable()).optional(),
  gridRolls: z.record(idSchema, rollsSchema),
  pitRolls: z.record(idSchema, rollsSchema),
  stalls: z.record(idSchema, stallSchema),
  /** By team: the turn in which it picked its stall, where the pit order now gives it another. */
  pickedAs: z.record(idSchema, positionSchema).optional(),
  setups: z.record(idSchema, setupSchema),
  /** The setups that were declared, and that an absence or a moved home race has since made illegal. */
  withdrawnSetups: z.record(idSchema, setupSchema).optional(),
  started: z.boolean(),
  /** Its turn among the season's races, only while they have not been run in the calendar's order. */
  runOrder: roundNumberSchema.optional(),
  grid: z.array(idSchema).optional(),
  /** A grid set by hand, by the cars' owners, with the slots of those who have since been marked away. */
  withdrawnGrid: z.array(idSchema).optional(),
  pitOrder: z.record(idSchema, positionSchema).optional(),
  /** Pitboard worked these out and kept them as raced. False for a grid set by hand; a file does not say. */
  gridKept: z.boolean().optional(),
  pitOrderKept: z.boolean().optional(),
  /** As the cars crossed the line, before any robot swap. */
  result: resultSchema.optional(),
  /** In Markdown. */
  report: proseSchema.optional(),
});

export const adjustmentSchema = z.object({
  driverId: idSchema.optional(),
  teamId: idSchema.optional(),
  /** Left out, it counts from the start of the season. */
  round: roundNumberSchema.optional(),
  points: pointsSchema,
  reason: reasonSchema.default(""),
  /** For a season whose races nobody kept: the points are the driver's total, and this is where they finished. */
  finalPlace: positionSchema.optional(),
});

export const waiverSchema = z.object({
  rule: nameSchema,
  reason: reasonSchema.default(""),
  round: roundNumberSchema.optional(),
  driverId: idSchema.optional(),
  teamId: idSchema.optional(),
});

/** Something that the Director has settled, and that changes no points. */
export const decisionSchema = z.object({
  kind: z.enum(["note", "warning"]).default("note"),
  date: daySchema,
  text: reasonSchema.min(1, asIssue(say("shape.mustNotBlank"))),
  round: roundNumberSchema.optional(),
  driverId: idSchema.optional(),
  rule: nameSchema.optional(),
});

const honoursSchema = z.object({
  drivers: z.array(idSchema),
  teams: z.array(idSchema),
  expelled: z.array(idSchema),
});

/** A season of any game. The list of games narrows its ruleset and widens its options. */
export const commonSeasonSchema = z.object({
  name: nameSchema,
  ruleset: z.string(),
  status: z.enum(SEASON_STATUSES),
  director: nameSchema.optional(),
  /** An IANA name, such as Europe/Rome. */
  timeZone: nameSchema.optional(),
  /** Until a race starts, only its own players see a setup. */
  sealedSetups: z.boolean().optional(),
  options: commonOptionsSchema,
  teams: z.array(teamSchema),
  drivers: z.array(driverSchema),
  rounds: z.array(roundSchema),
  adjustments: z.array(adjustmentSchema),
  waivers: z.array(waiverSchema),
  decisions: z.array(decisionSchema).optional(),
  /** The champions and the expelled, stored at closing. */
  honours: honoursSchema.optional(),
  /** The names of the drivers expelled in the season before. */
  banned: z.array(nameSchema),
});

// biome-ignore lint/suspicious/noEmptyInterface: each game merges its own options in
export interface GameOptions {}
export type Options = z.output<typeof commonOptionsSchema> & GameOptions;
export type Team = z.output<typeof teamSchema>;
export type Stint = z.output<typeof stintSchema>;
export type Driver = z.output<typeof driverSchema>;
export type Setup = z.output<typeof setupSchema>;
export type ResultEntry = z.output<typeof resultEntrySchema>;
export type Fixture = z.output<typeof fixtureSchema>;
export type Round = z.output<typeof roundSchema> & {
  /** The options that it was raced under, for as long as the season's are others. */
  racedUnder?: Partial<Options>;
};
export type Bonus = z.output<typeof bonusSchema>;
export type DirectorsDecision = z.output<typeof decisionSchema>;
export type Adjustment = z.output<typeof adjustmentSchema>;
export type Waiver = z.output<typeof waiverSchema>;
export type Honours = z.output<typeof honoursSchema>;
/** A season as it is stored and sent. It holds only its ruleset's id. */
export type SeasonFacts = Omit<z.output<typeof commonSeasonSchema>, "options" | "rounds"> & {
  rounds: Round[];
  options: Options;
};
export type EntryList = Pick<SeasonFacts, "teams" | "drivers">;
