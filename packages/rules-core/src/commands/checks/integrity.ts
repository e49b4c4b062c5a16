import { type Message, say } from "../../messages/message";
import { roundName } from "../../model/calendar";
import { driverName, stintsOf, teamName } from "../../model/entry-list";
import { rulesetOf, type Season } from "../../model/game";
import { settingsOf } from "../../model/house-rules";
import { LIMITS } from "../../model/limits";
import { nameKey } from "../../model/names";
import { findCircuit } from "../../model/places/circuits";
import { countryCentre } from "../../model/places/countries";
import { mentionedIn } from "../../model/references";
import { roundPath, type Violation } from "../../model/violation";

type Fault = [path: string, message: Message];

/** Faults that no league rule is needed to see: repeats, loose ends, and facts from another game. */
export function checkIntegrity(season: Season): Violation[] {
  return [limits, repeats, unknownEntrants, unknownRounds, unknownPlaces, foreignFacts]
    .flatMap((find) => [...find(season)])
    .map(([path, message]) => ({ rule: "season.integrity", message, path }));
}

function* limits(season: Season): Generator<Fault> {
  if ((season.decisions?.length ?? 0) > LIMITS.decisions)
    yield ["decisions", say("refused.tooManyDecisions", { limit: LIMITS.decisions })];
  for (const list of ["drivers", "teams", "rounds", "adjustments", "waivers"] as const) {
    if (season[list].length > LIMITS[list])
      yield [list, say("refused.tooMany", { limit: LIMITS[list], list })];
  }
}

/** The items that repeat an earlier one's key, with their indexes. */
export function repeatedIn<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string | undefined,
): [Item, number][] {
  const seen = new Set<string>();
  return items.flatMap((item, index): [Item, number][] => {
    const key = keyOf(item);
    if (key === undefined) return [];
    const repeated = seen.has(key);
    seen.add(key);
    return repeated ? [[item, index]] : [];
  });
}

function* repeats(season: Season): Generator<Fault> {
  for (const list of ["drivers", "teams"] as const) {
    const entrants: readonly { id: string; name: string }[] = season[list];
    const repeated = [
      ...repeatedIn(entrants, ({ name }) => nameKey(name)),
      ...repeatedIn(entrants, ({ id }) => id),
    ];
    for (const [{ name }, index] of new Map(repeated)) {
      yield [`${list}[${index}].name`, say("refused.sameName", { list, name })];
    }
  }
  for (const [{ code }, index] of repeatedIn(season.drivers, (driver) => driver.code)) {
    yield [`drivers[${index}].code`, say("refused.sameCode", { code })];
  }
  for (const [round, index] of repeatedIn(season.rounds, ({ id }) => id)) {
    yield [roundPath(index + 1), say("refused.roundTwice", { circuit: round.circuit })];
  }
  for (const [index, { grid = [] }] of season.rounds.entries()) {
    for (const [id] of repeatedIn(grid, (driverId) => driverId)) {
      yield [
        roundPath(index + 1, "grid"),
        say("refused.onGridTwice", { name: driverName(season, id), round: roundName(season, index + 1) }),
      ];
    }
  }
}

function* unknownEntrants(season: Season): Generator<Fault> {
  const drivers = new Set(season.drivers.map(({ id }) => id));
  const teams = new Set(season.teams.map(({ id }) => id));
  type Ids = Iterable<string | undefined>;

  function* among(path: string, where: Message, driverIds: Ids, teamIds: Ids): Generator<Fault> {
    for (const id of driverIds) {
      if (id && !drivers.has(id))
        yield [path, say("refused.unknownDriver", { name: driverName(season, id), where })];
    }
    for (const id of teamIds) {
      if (id && !teams.has(id))
        yield [path, say("refused.unknownTeam", { name: teamName(season, id), where })];
    }
  }

  for (const [index, driver] of season.drivers.entries()) {
    const where = say("where.entry", { name: driver.name });
    yield* among(`drivers[${index}].team`, where, [], [driver.teamId]);
    yield* among(
      `drivers[${index}].replaces`,
      where,
      stintsOf(driver).map(({ replaces }) => replaces),
      [],
    );
  }
  for (const [index, round] of season.rounds.entries()) {
    const mentioned = mentionedIn({ ...round, result: undefined });
    yield* among(roundPath(index + 1), roundName(season, index + 1), mentioned.drivers, mentioned.teams);
  }
  for (const list of ["adjustments", "waivers"] as const) {
    for (const [index, { driverId, teamId }] of season[list].entries()) {
      yield* among(`${list}[${index}]`, say("where.rulings", { list }), [driverId], [teamId]);
    }
  }
  const { honours } = season;
  if (honours)
    yield* among("honours", say("where.honours"), [...honours.drivers, ...honours.expelled], honours.teams);
}

function* unknownRounds(season: Season): Generator<Fault> {
  const past = (n: number | undefined): boolean => (n ?? 0) > season.rounds.length;
  const rounds = season.rounds.length;
  for (const [index, driver] of season.drivers.entries()) {
    const { name } = driver;
    for (const field of ["homeRound", "homePick"] as const) {
      const homeRound = driver[field];
      if (past(homeRound))
        yield [`drivers[${index}].${field}`, say("refused.homePastCalendar", { name, homeRound, rounds })];
    }
    let free = 1;
    for (const { fromRound = 1, untilRound = Number.POSITIVE_INFINITY } of stintsOf(driver)) {
      if (fromRound > untilRound)
        yield [
          `drivers[${index}].untilRound`,
          say("refused.leavesBeforeJoining", { name, untilRound, fromRound }),
        ];
      if (fromRound < free)
        yield [`drivers[${index}].returns`, say("refused.alreadyEntered", { name, fromRound })];
      free = untilRound + 1;
    }
  }
  for (const list of ["adjustments", "waivers"] as const) {
    for (const [index, { round }] of season[list].entries()) {
      if (past(round))
        yield [`${list}[${index}].round`, say("refused.rulingPastCalendar", { list, round, rounds })];
    }
  }
}

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

function* unknownPlaces(season: Season): Generator<Fault> {
  const { timeZone } = season;
  if (timeZone && !isTimeZone(timeZone)) yield ["timeZone", say("refused.timeZone", { timeZone })];
  for (const list of ["drivers", "rounds"] as const) {
    for (const [index, { country }] of season[list].entries()) {
      if (!country || countryCentre(country)) continue;

      yield [`${list}[${index}].country`, say("refused.unknownCountry", { code: country })];
    }
  }
  for (const [index, { circuitKey }] of season.rounds.entries()) {
    if (!circuitKey || findCircuit(circuitKey)) continue;
    yield [roundPath(index + 1, "circuitKey"), say("refused.unknownCircuit", { circuitKey })];
  }
}

function* foreignFacts(season: Season): Generator<Fault> {
  const ruleset = rulesetOf(season);
  const foreign = (path: string, what: Message): Fault => [
    path,
    say("refused.foreign", { ruleset: ruleset.id, what }),
  ];
  for (const [option, value] of Object.entries(season.options)) {
    const known = settingsOf(ruleset).some(([key]) => key === option);
    if (value !== undefined && !known) yield foreign(`options.${option}`, say("foreign.option", { option }));
  }
  for (const [index, team] of season.teams.entries()) {
    if (team.robots && !ruleset.robots) yield foreign(`teams[${index}].robots`, say("foreign.robots"));
  }
  for (const [index, round] of season.rounds.entries()) {
    if (Object.keys({ ...round.setups, ...round.withdrawnSetups }).length > 0 && !ruleset.setups)
      yield foreign(roundPath(index + 1, "setups"), say("foreign.setups"));
  }
}
