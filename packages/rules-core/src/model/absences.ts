import { fieldAt, teamRacedFor } from "./entry-list";
import type { Driver } from "./facts";
import type { Season } from "./game";

/** Whether a car races round `n` without its own player. */
export function isInAbsentia(season: Season, n: number, driverId: string): boolean {
  const { absentia = [], driversInAbsentia } = season.rounds[n - 1] ?? {};
  if (driversInAbsentia && Object.hasOwn(driversInAbsentia, driverId)) return true;
  return absentia.length > 0 && absentia.includes(teamRacedFor(season, n, driverId) ?? "");
}

/** The drivers whose players are at the table in round `n`. */
export function presentDrivers(season: Season, n: number): Driver[] {
  return fieldAt(season, n).filter(({ id }) => !isInAbsentia(season, n, id));
}

/** Whose player runs the car of a driver in absentia. They stand down for as long as they are missing too. */
export function runnerOf(season: Season, n: number, driverId: string): Driver | undefined {
  const runnerId = season.rounds[n - 1]?.driversInAbsentia?.[driverId];
  return runnerId ? presentDrivers(season, n).find(({ id }) => id === runnerId) : undefined;
}
