import { counted } from "../language/english";
import type { RuleId } from "../rules/catalogue";
import { driverScope, roundPath, type Violation } from "../rules/violation";
import { roundLabel, roundNumbers } from "../season/calendar";
import { findDriver, findTeam, lineUp, racesAllSeason, teamName } from "../season/entry-list";
import type { Driver, Season, Team } from "../season/facts";
import { stintOn } from "../season/stint";

// Checks for any game whose teams have two cars and keep their drivers.

export const CARS_IN_A_TEAM = 2;

/** One violation for each stretch of rounds in which a team has the wrong number of cars. */
export function checkTeamSizes(season: Season, rule: RuleId, fewest: (team: Team) => number): Violation[] {
  return season.teams.flatMap((team, index) => {
    const drivers = lineUp(season, team.id);
    const allSeason = drivers.every((driver) => racesAllSeason(season, driver));
    const carsAt = (n: number | undefined): number => lineUp({ teams: [], drivers }, team.id, n).length;
    const changes = allSeason
      ? [undefined]
      : roundNumbers(season).filter((n) => n === 1 || carsAt(n) !== carsAt(n - 1));
    return changes.flatMap((round) => {
      const cars = carsAt(round);
      const sittingOut = cars === 0 && round !== undefined;
      if (sittingOut || (cars >= fewest(team) && cars <= CARS_IN_A_TEAM)) return [];
      const fix = cars < CARS_IN_A_TEAM ? `add ${CARS_IN_A_TEAM - cars}` : `remove ${cars - CARS_IN_A_TEAM}`;
      const when = round === undefined ? "" : ` from ${roundLabel(season, round)}`;
      const message = `${team.name} has ${counted(cars, "driver")}${when}, but a team has two: ${fix}.`;
      return [{ rule, message, path: `teams[${index}]`, teamId: team.id, round }];
    });
  });
}

export function checkTeamsRacedFor(season: Season, rule: RuleId): Violation[] {
  return season.rounds.flatMap((round, index) =>
    (round.result ?? []).flatMap(({ driverId, teamId }) => {
      const driver = teamId === undefined ? undefined : findDriver(season, driverId);
      if (!driver || (teamId ?? undefined) === driver.teamId) return [];
      const racedFor = teamId ? teamName(season, teamId) : "no team";
      const message = `${driver.name} is down for ${racedFor} in ${roundLabel(season, index + 1)}, but drivers keep one team all season.`;
      return [{ rule, message, path: roundPath(index + 1, "result"), ...driverScope(driver, index + 1) }];
    }),
  );
}

export function checkNoTransfers(before: Season, after: Season, rule: RuleId): Violation[] {
  return after.drivers.flatMap((driver) => {
    const was = findDriver(before, driver.id);
    if (!was || was.teamId === driver.teamId) return [];
    const team = findTeam(before, was.teamId)?.name ?? "no team";
    const message = `${driver.name} started the season with ${team}, and can change teams only between seasons.`;
    return [{ rule, message, ...driverScope(driver) }];
  });
}

export function checkSameDrivers(before: Season, after: Season, rule: RuleId): Violation[] {
  const refuse = (driver: Driver, what: string, round?: number): Violation => ({
    rule,
    message: `The season has started, so ${driver.name} can ${what} only with a waiver.`,
    ...driverScope(driver, round),
  });
  const leaving = before.drivers
    .filter(({ id }) => !findDriver(after, id))
    .map((driver) => refuse(driver, "leave"));
  const changing = after.drivers.flatMap((driver) => {
    const entered = findDriver(before, driver.id);
    const was = entered && stintOn(after.rounds, before, entered);
    if (!was || was.fromRound !== driver.fromRound) return [refuse(driver, "join", driver.fromRound)];
    if (was.untilRound === driver.untilRound) return [];
    if (!driver.untilRound) return [refuse(driver, "return")];
    const round = driver.untilRound + 1;
    // A handover is one change, which the newcomer's waiver covers.
    const handsOver = after.drivers.some(
      ({ id, teamId, fromRound }) =>
        teamId === driver.teamId && fromRound === round && !findDriver(before, id),
    );
    return handsOver ? [] : [refuse(driver, "be replaced", round)];
  });
  return [...leaving, ...changing];
}
