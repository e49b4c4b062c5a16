import { repeatedIn } from "../commands/checks/integrity";
import { keepTeamsRacedFor } from "../commands/keep-as-raced";
import { newRound, roundAt, withRound } from "../model/calendar";
import { carOf, findDriver, isRegular } from "../model/entry-list";
import type { Driver, ResultEntry, Round, Team } from "../model/facts";
import { rulesetOf, type Season } from "../model/game";
import { nameKey, provisionalId, sameName } from "../model/names";
import { sameFacts } from "../model/same-facts";
import type { Entrant, ListedCar, ScheduledRace } from "./listing";
import type { Found } from "./reader";
import { writtenResult } from "./result-rows";
import { withReplacements } from "./seats";
import { isAt } from "./spellings";

export interface SheetContents {
  races: ScheduledRace[];
  entrants: Entrant[];
}

/** The season with the sheet's facts in it. Whatever the sheet does not mention stays as it is. */
export function merge(season: Season, sheet: SheetContents): Season {
  const teamIn = teamsRacedFor(season, sheet);
  let merged = withEntrants(season, [...sheet.races.flatMap(({ cars }) => cars), ...sheet.entrants]);
  for (const race of sheet.races) {
    const fixture = fixtureFor(merged, race);
    const round = {
      ...fixture,
      ...(race.friendly !== undefined && { friendly: race.friendly || undefined }),
      ...(race.points && { points: race.points }),
      ...lineUpOf(merged, fixture, race),
    };
    merged = { ...merged, rounds: merged.rounds.toSpliced(race.round - 1, 1, round) };
    if (race.cars.length === 0) continue;
    const entered = withRound(merged, race.round, { result: resultOf(merged, race, teamIn) });
    if (!sameClassification(merged, entered, race.round)) merged = entered;
  }
  const newcomers = new Set(merged.drivers.slice(season.drivers.length).map(({ id }) => id));
  return rulesetOf(season).fixedTeams ? withReplacements(merged, newcomers) : withLatestTeams(season, merged);
}

function byName<Named extends { name: string }>(list: readonly Named[]): Map<string, Named> {
  return new Map(list.map((named) => [nameKey(named.name), named]));
}

function withEntrants(season: Season, entrants: readonly Entrant[]): Season {
  const [drivers, teams] = [byName<Driver>(season.drivers), byName<Team>(season.teams)];
  const known = new Set(drivers.keys());
  const enter = (list: Map<string, Driver | Team>, name: string): Driver => {
    const entrant = list.get(nameKey(name)) ?? { id: provisionalId(name), name };
    list.set(nameKey(name), entrant);
    return entrant;
  };
  // A reserve who has a team can stand in for no other, so one who stands in has none where teams are free.
  const teamless = new Set(
    entrants.flatMap(({ driver, standsInFor }) =>
      standsInFor && !rulesetOf(season).fixedTeams ? nameKey(driver.value) : [],
    ),
  );
  for (const { driver, team, role, standsInFor } of entrants) {
    const entered = enter(drivers, driver.value);
    const teamId = team && enter(teams, team.value).id;
    if (known.has(nameKey(driver.value))) continue;
    if (role) entered.role ??= role;
    if (!standsInFor && !teamless.has(nameKey(driver.value))) entered.teamId ??= teamId;
  }
  return { ...season, drivers: [...drivers.values()], teams: [...teams.values()] };
}

/** What becomes of each fact of a round still to come, when a sheet moves it to another circuit. */
const AT_ANOTHER_CIRCUIT = {
  id: "kept",
  circuit: "cleared",
  circuitKey: "cleared",
  country: "cleared",
  date: "kept",
  laps: "kept",
  multiplier: "kept",
  cancelled: "kept",
  absentia: "cleared",
  runBy: "cleared",
  withdrawnRunBy: "cleared",
  driversInAbsentia: "cleared",
  gridRolls: "cleared",
  pitRolls: "cleared",
  stalls: "cleared",
  pickedAs: "cleared",
  setups: "cleared",
  withdrawnSetups: "cleared",
  started: "cleared",
  runOrder: "cleared",
  grid: "cleared",
  withdrawnGrid: "cleared",
  pitOrder: "cleared",
  gridKept: "cleared",
  pitOrderKept: "cleared",
  result: "cleared",
  time: "kept",
  venue: "kept",
  points: "kept",
  friendly: "kept",
  away: "kept",
  standIns: "kept",
  guests: "kept",
  racedUnder: "kept",
  report: "kept",
} as const satisfies Record<keyof Round, "kept" | "cleared">;

/** Where each fact of a result's entry comes from. What a sheet cannot say is kept while the car's status stands. */
const ENTRY_FACTS = {
  driverId: "sheet",
  status: "sheet",
  teamId: "sheet",
  cause: "kept",
  causedBy: "kept",
  tied: "sheet",
  bonuses: "kept",
} as const satisfies Record<keyof ResultEntry, "kept" | "sheet">;

function kept<Facts extends object>(facts: Facts, fates: Record<keyof Facts, string>): Partial<Facts> {
  return Object.fromEntries(
    Object.entries(facts).filter(([key]) => fates[key as keyof Facts] === "kept"),
  ) as Partial<Facts>;
}

function fixtureFor(season: Season, { round: n, circuit, word, date, multiplier }: ScheduledRace): Round {
  const existing = season.rounds[n - 1];
  if (existing && (!circuit || isAt(existing, circuit)))
    return { ...existing, date: date ?? existing.date, multiplier: multiplier ?? existing.multiplier };
  const fixture = {
    id: provisionalId(`round ${n}`),
    circuit: circuit ?? `${word} ${n}`,
    multiplier: 1,
    cancelled: false,
  };
  return {
    ...newRound(fixture),
    ...(existing && kept(existing, AT_ANOTHER_CIRCUIT)),
    date: date ?? existing?.date,
    multiplier: multiplier ?? existing?.multiplier ?? 1,
  };
}

/** A round's absences and stand-ins, with those that the sheet gives added. */
function lineUpOf(season: Season, round: Round, race: ScheduledRace): Pick<Round, "away" | "standIns"> {
  const idOf = ({ value }: Found<string>): string =>
    season.drivers.find(({ name }) => sameName(name, value))?.id ?? value;
  const seats = race.cars.flatMap(({ driver, standsInFor }) =>
    standsInFor ? [[idOf(driver), idOf(standsInFor)] as const] : [],
  );
  const away = [...new Set([...(round.away ?? []), ...race.away.map(({ driver }) => idOf(driver))])];
  return {
    away: race.away.length > 0 ? away : round.away,
    standIns: seats.length > 0 ? { ...round.standIns, ...Object.fromEntries(seats) } : round.standIns,
  };
}

/** A team's name, null for none, and undefined where the sheet does not say. */
type TeamIn = (car: ListedCar) => string | null | undefined;

/**
 * An empty Team cell changes nothing: the driver stays with the team that they had.
 * Only in a sheet that repeats its teams race by race does it mean that a newcomer had none.
 */
function teamsRacedFor(season: Season, { races }: SheetContents): TeamIn {
  const cars = races.flatMap((race) => race.cars);
  const known = byName(season.drivers);
  const repeats =
    repeatedIn(
      cars.filter(({ team }) => team),
      ({ driver }) => nameKey(driver.value),
    ).length > 0;
  const latest = new Map<string, string>();
  const teams = new Map(
    cars.map((car) => {
      const key = nameKey(car.driver.value);
      if (car.team) latest.set(key, car.team.value);
      if (car.team || known.has(key)) return [car, latest.get(key)];
      return [car, (!repeats && latest.get(key)) || null];
    }),
  );
  return (car) => teams.get(car);
}

function resultOf(season: Season, race: ScheduledRace, teamIn: TeamIn): ResultEntry[] {
  const [drivers, teams] = [byName(season.drivers), byName(season.teams)];
  const round = roundAt(season, race.round);
  const recorded = new Map(round.result?.map((entry) => [entry.driverId, entry]));
  const { fixedTeams } = rulesetOf(season);
  const given = race.cars.flatMap(({ bonuses = [] }) => bonuses);

  return race.cars.flatMap((car): ResultEntry[] => {
    const driver = drivers.get(nameKey(car.driver.value));
    if (!driver) return [];
    const { status } = car.finish.value;
    const was = recorded.get(driver.id);
    const said = was && !car.team ? undefined : teamIn(car);
    const named = said && teams.get(nameKey(said))?.id;
    const standsIn = carOf(round, driver.id) !== driver.id;
    const own = findDriver(season, carOf(round, driver.id))?.teamId;
    let teamId = was?.teamId;
    if (named) teamId = (fixedTeams || standsIn) && named === own ? undefined : named;
    else if (said === null && !fixedTeams && own) teamId = null;
    const before = was?.status === status ? kept(was, ENTRY_FACTS) : {};
    // A stored bonus stays with its car unless the sheet gives it to one.
    const bonuses = [
      ...(before.bonuses ?? []).filter((bonus) => !given.some((name) => sameName(name, bonus))),
      ...(car.bonuses ?? []),
    ];
    return [
      {
        ...before,
        driverId: driver.id,
        status,
        teamId,
        tied: car.tied || undefined,
        bonuses: bonuses.length > 0 ? bonuses : undefined,
      },
    ];
  });
}

/** An exported sheet has its robots already swapped, and may spell out non-starters: neither is a change. */
function sameClassification(before: Season, after: Season, n: number): boolean {
  const outcome = (season: Season): unknown =>
    roundAt(season, n).result &&
    writtenResult(season, n)
      .filter(({ status }) => status !== "did-not-start")
      .map(({ driverId, teamId, status, tied, bonuses }) => [
        driverId,
        teamId,
        status,
        tied,
        bonuses.toSorted(),
      ]);
  return sameFacts(outcome(before), outcome(after));
}

/** Where drivers may move, each now belongs to the team of their latest race, if the sheet brought that race. */
function withLatestTeams(before: Season, merged: Season): Season {
  const latest = new Map<string, ResultEntry["teamId"]>();
  for (const [index, { result = [] }] of merged.rounds.entries()) {
    const brought = result !== before.rounds[index]?.result;
    for (const { driverId, teamId } of result) latest.set(driverId, brought ? teamId : undefined);
  }
  const drivers = merged.drivers.map((driver) => {
    const teamId = latest.get(driver.id);
    return teamId === undefined || !isRegular(driver) ? driver : { ...driver, teamId: teamId ?? undefined };
  });
  return keepTeamsRacedFor(merged, { ...merged, drivers });
}
