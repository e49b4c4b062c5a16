import type { Driver, Season, Team } from "./facts";
import { nameIn } from "./names";

export type EntryList = Pick<Season, "teams" | "drivers">;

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

export function racesIn(driver: Driver, n: number): boolean {
  return (driver.fromRound ?? 1) <= n && n <= (driver.untilRound ?? n);
}

export function racesAllSeason(season: Season, driver: Driver): boolean {
  return racesIn(driver, 1) && racesIn(driver, season.rounds.length);
}

/** The drivers entered for round `n`. */
export function fieldAt(season: EntryList, n: number): Driver[] {
  return season.drivers.filter((driver) => racesIn(driver, n));
}

/** A team's drivers in round `n`, first driver first; all season's when `n` is left out. */
export function lineUp(season: EntryList, teamId: string, n?: number): Driver[] {
  return season.drivers.filter(
    (driver) => driver.teamId === teamId && (n === undefined || racesIn(driver, n)),
  );
}

/** The teams with a car in round `n`. */
export function teamsAt(season: EntryList, n: number): Team[] {
  const entered = new Set(fieldAt(season, n).map((driver) => driver.teamId));
  return season.teams.filter((team) => entered.has(team.id));
}

export function isRobot(season: EntryList, driver: Driver): boolean {
  return driver.robot === true || findTeam(season, driver.teamId)?.robots !== undefined;
}

/** A team's own cars in round `n`, and those of any absent team that one of its players runs. */
export function teamsRunBy(season: Season, n: number, teamIds: readonly string[]): string[] {
  const standingIn = Object.entries(season.rounds[n - 1]?.runBy ?? {})
    .filter(([, driverId]) => teamIds.some((teamId) => findDriver(season, driverId)?.teamId === teamId))
    .map(([absentTeamId]) => absentTeamId);
  return [...teamIds, ...standingIn];
}
