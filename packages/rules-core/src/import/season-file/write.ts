import { driverName, teamName } from "../../model/entry-list";
import type {
  Adjustment,
  DirectorsDecision,
  Driver,
  Options,
  ResultEntry,
  Round,
  SeasonFacts,
  Setup,
  Team,
  Waiver,
} from "../../model/facts";
import { rulesetOf, type Season } from "../../model/game";
import { mapReferences } from "../../model/references";
import { COMMON_SETTINGS } from "../../model/settings";
import { WEAR_CATEGORIES } from "../../model/vocabulary";
import type { FileRound, NotInTheFile, SeasonFile } from "./schema";

/** Every field of a fact, as the file names it, so that the compiler asks for a new one. */
type InFile<Fact> = {
  [Key in keyof Required<Fact> as Key extends "id" | NotInTheFile
    ? never
    : Key extends `${infer Name}Id`
      ? Name
      : Key]: unknown;
};

/** Every key is written in a fixed order, so that one season always gives the same bytes. */
export function writeSeasonFile(facts: Season): SeasonFile {
  const season = mapReferences(facts, {
    driver: (id) => driverName(facts, id),
    team: (id) => teamName(facts, id),
  });

  const { honours } = season;
  return {
    format: "pitboard-season",
    version: 1,
    name: season.name,
    ruleset: season.ruleset,
    status: season.status,
    director: season.director,
    timeZone: season.timeZone,
    sealedSetups: season.sealedSetups || undefined,
    options: inKeyOrder(season),
    teams: season.teams.map(({ name, colour, robots }) => ({ name, colour, robots }) satisfies InFile<Team>),
    drivers: season.drivers.map(
      (driver) =>
        ({
          name: driver.name,
          code: driver.code,
          team: driver.teamId,
          role: driver.role,
          player: driver.player,
          country: driver.country,
          homeRound: driver.homeRound,
          homeHeld: driver.homeHeld || undefined,
          homePick: driver.homePick,
          fromRound: driver.fromRound,
          untilRound: driver.untilRound,
          replaces: driver.replaces,
          returns: driver.returns?.map(({ fromRound, untilRound, replaces }) => ({
            fromRound,
            untilRound,
            replaces,
          })),
          carChart: driver.carChart,
          skill: driver.skill,
          robot: driver.robot || undefined,
        }) satisfies InFile<Driver>,
    ),
    rounds: season.rounds.map((round) => writeRound(season, round)),
    adjustments: season.adjustments.map(
      ({ driverId, teamId, round, points, reason, finalPlace }) =>
        ({
          driver: driverId,
          team: teamId,
          round,
          points,
          reason,
          finalPlace,
        }) satisfies InFile<Adjustment>,
    ),
    waivers: season.waivers.map(
      ({ rule, reason, round, driverId, teamId }) =>
        ({
          rule,
          reason,
          round,
          driver: driverId,
          team: teamId,
        }) satisfies InFile<Waiver>,
    ),
    decisions: season.decisions?.map(
      ({ kind, date, text, round, driverId, rule }) =>
        ({ kind, date, text, round, driver: driverId, rule }) satisfies InFile<DirectorsDecision>,
    ),
    honours: honours && {
      drivers: listedIn(season.drivers, honours.drivers),
      teams: listedIn(season.teams, honours.teams),
      expelled: listedIn(season.drivers, honours.expelled),
    },
  } satisfies SeasonFile & InFile<Omit<SeasonFacts, "banned"> & { format: unknown; version: unknown }>;
}

export function seasonFileText(season: Season): string {
  // Indented, the largest seasons would be past the upload limit.
  const indent = season.drivers.length * season.rounds.length > 5000 ? 0 : 2;
  return `${JSON.stringify(writeSeasonFile(season), null, indent)}\n`;
}

/** The scoring, then what the ruleset has defaults for, then the rest. */
function inKeyOrder(season: Season): SeasonFile["options"] {
  const { defaults, settings } = rulesetOf(season);

  const keys = [
    "points",
    "retirementsScore",
    "tieBreak",
    "bestResults",
    ...Object.keys({ ...defaults, ...COMMON_SETTINGS, ...settings }),
  ];
  return Object.fromEntries(
    (keys as (keyof Options)[]).map((key) => [key, inSteadyOrder(season.options[key])]),
  );
}

/** The database keeps no order among the keys inside an option. */
function inSteadyOrder<Value>(value: Value): Value {
  if (Array.isArray(value)) return value.map(inSteadyOrder) as Value;
  if (typeof value !== "object" || value === null) return value;
  const keys = Object.keys(value).sort() as (keyof Value)[];
  return Object.fromEntries(keys.map((key) => [key, inSteadyOrder(value[key])])) as Value;
}

function writeRound({ drivers, teams }: Season, round: Round): FileRound {
  const written = (setups: Round["setups"] = {}): Round["setups"] | undefined =>
    inListOrder(
      drivers,
      Object.fromEntries(Object.entries(setups).map(([name, setup]) => [name, inCategoryOrder(setup)])),
    );
  return {
    circuit: round.circuit,
    circuitKey: round.circuitKey,
    country: round.country,
    date: round.date,
    time: round.time,
    venue: round.venue,
    laps: round.laps,
    points: round.points,
    friendly: round.friendly || undefined,
    multiplier: round.multiplier === 1 ? undefined : round.multiplier,
    cancelled: round.cancelled || undefined,
    away: round.away && listedIn(drivers, round.away),
    standIns: inListOrder(drivers, round.standIns ?? {}),
    guests: round.guests,
    absentia: round.absentia.length > 0 ? listedIn(teams, round.absentia) : undefined,
    runBy: inListOrder(teams, round.runBy),
    withdrawnRunBy: inListOrder(teams, round.withdrawnRunBy ?? {}),
    driversInAbsentia: inListOrder(drivers, round.driversInAbsentia ?? {}),
    gridRolls: inListOrder(drivers, round.gridRolls),
    pitRolls: inListOrder(teams, round.pitRolls),
    stalls: inListOrder(teams, round.stalls),
    pickedAs: inListOrder(teams, round.pickedAs ?? {}),
    setups: written(round.setups),
    withdrawnSetups: written(round.withdrawnSetups),
    started: round.started || undefined,
    runOrder: round.runOrder,
    racedUnder: round.racedUnder && inSteadyOrder(round.racedUnder),
    grid: round.grid,
    withdrawnGrid: round.withdrawnGrid,
    pitOrder: inListOrder(teams, round.pitOrder ?? {}),
    result: round.result?.map(
      ({ driverId, status, cause, causedBy, teamId, tied, bonuses }) =>
        ({
          driver: driverId,
          status: status === "finished" ? undefined : status,
          cause,
          causedBy,
          team: teamId,
          tied: tied || undefined,
          bonuses,
        }) satisfies InFile<ResultEntry>,
    ),
    report: round.report,
  } satisfies InFile<Round>;
}

type Listed = readonly { name: string }[];

function listedIn(list: Listed, names: readonly string[]): string[] {
  return list.map(({ name }) => name).filter((name) => names.includes(name));
}

function inListOrder<Value>(list: Listed, record: Record<string, Value>): Record<string, Value> | undefined {
  const order = list.map(({ name }) => name);
  const entries = Object.entries(record).sort(([a], [b]) => order.indexOf(a) - order.indexOf(b));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function inCategoryOrder(setup: Setup): Setup {
  return Object.fromEntries(WEAR_CATEGORIES.map((category) => [category, setup[category]])) as Setup;
}
