import { roundPath, type Violation } from "../rules/violation";
import { roundLabel } from "../season/calendar";
import { driverName, findTeam, teamName } from "../season/entry-list";
import type { Driver, ResultEntry, Season } from "../season/facts";
import { repeatedIn } from "./integrity";

export function checkResults(season: Season): Violation[] {
  const drivers = new Map(season.drivers.map((driver) => [driver.id, driver]));
  return season.rounds.flatMap(({ result }, index) =>
    result ? checkResult(season, drivers, index + 1, result) : [],
  );
}

function checkResult(
  season: Season,
  drivers: Map<string, Driver>,
  n: number,
  result: ResultEntry[],
): Violation[] {
  const race = roundLabel(season, n);
  const violations: Violation[] = [];
  const refuse = (index: number | undefined, message: string): void => {
    const path = roundPath(n, index === undefined ? "result" : `result[${index}]`);
    violations.push({ rule: "result.entries", message, path, round: n });
  };

  if (result.length === 0) refuse(undefined, `The result of ${race} has no cars: add at least one.`);
  for (const [{ driverId }, index] of repeatedIn(result, (entry) => entry.driverId)) {
    refuse(index, `${driverName(season, driverId)} is in the result of ${race} twice: remove one.`);
  }
  for (const [index, entry] of result.entries()) {
    const driver = drivers.get(entry.driverId);
    if (!driver) {
      refuse(
        index,
        `${driverName(season, entry.driverId)} is in the result of ${race}, but is not a driver of this season.`,
      );
      continue;
    }
    const fault = entryFault(season, drivers, entry);
    if (fault) refuse(index, `In ${race}, ${driver.name} ${fault}.`);
  }
  return violations;
}

function entryFault(season: Season, drivers: Map<string, Driver>, entry: ResultEntry): string | undefined {
  const { driverId, status, cause, causedBy, teamId } = entry;
  if (teamId && !findTeam(season, teamId))
    return `races for ${teamName(season, teamId)}, which is not a team of this season`;
  if ((cause || causedBy) && status !== "retired")
    return "has a cause of retirement but did not retire: remove one or the other";
  if (!causedBy) return undefined;
  if (causedBy === driverId) return "is named as their own culprit: name the other driver, or nobody";
  if (!drivers.has(causedBy))
    return `is put out by ${driverName(season, causedBy)}, who is not a driver of this season`;
  if (cause && cause !== "collision") return `retires with “${cause}”, but only a collision has a culprit`;
  return undefined;
}
