import type { Driver, EntryList, Round, Stint, Team } from "./facts";
import type { Season } from "./game";
import { nameIn } from "./names";

export function findDriver(season: EntryList, id: string | undefined): Driver | undefined {
  return season.drivers.find((driver) => driver.id === id);
}

export function findTeam(season: EntryList, id: string | null | undefined): Team | undefined {
  return season.teams.find((team) => team.id === id);
}

export function driverName(season: EntryList, id: string): string {
  return nameIn(season.drivers, id);
}

export function teamName(season: EntryList, id: string): string {
  return nameIn(season.teams, id);
}

/** The driver's first stint, and then each return. */
export function stintsOf({ fromRound, untilRound, replaces, returns = [] }: Driver): Stint[] {
  return [{ fromRound, untilRound, replaces }, ...returns];
}

/** The driver with these stints, which are in calendar order. */
export function withStints(driver: Driver, [first, ...later]: readonly Stint[]): Driver {
  const returns = later.map((stint) => ({ ...stint, fromRound: stint.fromRound ?? 1 }));
  const { fromRound, untilRound, replaces } = first ?? {};
  return { ...driver, fromRound, untilRound, replaces, returns: returns.length > 0 ? returns : undefined };
}

export function covers({ fromRound = 1, untilRound }: Stint, n: number): boolean {
  return fromRound <= n && n <= (untilRound ?? n);
}

export function racesIn(driver: Driver, n: number): boolean {
  return covers(driver, n) || (driver.returns?.some((stint) => covers(stint, n)) ?? false);
}

export function racesAllSeason(season: Season, driver: Driver): boolean {
  return covers(driver, 1) && covers(driver, season.rounds.length);
}

/** "1–3, 6–8", for a driver who races part of the season. */
export function stintsText(season: Season, driver: Driver): string | undefined {
  if (racesAllSeason(season, driver)) return undefined;
  return stintsOf(driver)
    .map(({ fromRound = 1, untilRound = season.rounds.length }) =>
      [...new Set([fromRound, untilRound])].join("–"),
    )
    .join(", ");
}

export function isRegular(driver: Driver): boolean {
  return driver.role === undefined;
}

/** The regulars entered for round `n`, whether or not they turn up. */
export function regularsAt(season: EntryList, n: number): Driver[] {
  return season.drivers.filter((driver) => isRegular(driver) && racesIn(driver, n));
}

/** Who races round `n`: the regulars who are there, each stand-in in their regular's place, and then the guests. */
export function fieldAt(season: EntryList & Partial<Pick<Season, "rounds">>, n: number): Driver[] {
  const { away = [], standIns = {}, guests = [] } = season.rounds?.[n - 1] ?? {};
  const reserves = new Map(Object.entries(standIns).map(([reserveId, regularId]) => [regularId, reserveId]));
  const seated = regularsAt(season, n).flatMap((regular) => {
    if (reserves.has(regular.id)) return findDriver(season, reserves.get(regular.id)) ?? [];
    return away.includes(regular.id) ? [] : regular;
  });
  return [...seated, ...guests.flatMap((id) => findDriver(season, id) ?? [])];
}

/** The id of the driver whose car this one drives in a round: their own, unless they stand in. */
export function carOf({ standIns }: Pick<Round, "standIns">, driverId: string): string {
  return standIns && Object.hasOwn(standIns, driverId) ? (standIns[driverId] ?? driverId) : driverId;
}

/** The team that a driver races for in round `n`, unless its result says otherwise. */
export function teamRacedFor(season: Season, n: number, driverId: string): string | undefined {
  return findDriver(season, carOf(season.rounds[n - 1] ?? {}, driverId))?.teamId;
}

/** A team's regulars in round `n`, first driver first; everybody on its books when `n` is left out. */
export function lineUp(season: EntryList, teamId: string, n?: number): Driver[] {
  return season.drivers.filter(
    (driver) => driver.teamId === teamId && (n === undefined || (isRegular(driver) && racesIn(driver, n))),
  );
}

/** The teams with a car in round `n`. */
export function teamsAt(season: Season, n: number): Team[] {
  const entered = new Set(fieldAt(season, n).map(({ id }) => teamRacedFor(season, n, id)));
  return season.teams.filter((team) => entered.has(team.id));
}

export function isRobot(season: EntryList, driver: Driver): boolean {
  return driver.robot === true || findTeam(season, driver.teamId)?.robots !== undefined;
}
