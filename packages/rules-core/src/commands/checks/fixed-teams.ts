import { say } from "../../messages/message";
import { roundName, roundNumbers } from "../../model/calendar";
import {
  covers,
  findDriver,
  findTeam,
  isRegular,
  lineUp,
  racesAllSeason,
  racesIn,
  stintsOf,
  teamName,
  teamRacedFor,
  withStints,
} from "../../model/entry-list";
import type { Driver, Team } from "../../model/facts";
import type { Season } from "../../model/game";
import { type Handover, handovers } from "../../model/seats";
import { stintsOn } from "../../model/stint";
import { driverScope, type RuleId, roundPath, type Violation } from "../../model/violation";

// Checks for any game whose teams have a set number of cars and keep their drivers.

/** One violation for each stretch of rounds in which a team has the wrong number of cars. */
export function checkTeamSizes(
  season: Season,
  rule: RuleId,
  size: number,
  fewest: (team: Team) => number = () => size,
): Violation[] {
  return season.teams.flatMap((team, index) => {
    const drivers = lineUp(season, team.id).filter(isRegular);
    const allSeason = drivers.every((driver) => racesAllSeason(season, driver));
    const carsAt = (n: number | undefined): number => lineUp({ teams: [], drivers }, team.id, n).length;
    const changes = allSeason
      ? [undefined]
      : roundNumbers(season).filter((n) => n === 1 || carsAt(n) !== carsAt(n - 1));
    return changes.flatMap((round) => {
      const cars = carsAt(round);
      const sittingOut = cars === 0 && round !== undefined;
      if (sittingOut || (cars >= fewest(team) && cars <= size)) return [];

      const message = say("refused.teamSize", {
        team: team.name,
        cars,
        from: round && roundName(season, round),
        size,
        short: cars < size,
        difference: Math.abs(cars - size),
      });
      return [{ rule, message, path: `teams[${index}]`, teamId: team.id, round }];
    });
  });
}

export function checkTeamsRacedFor(season: Season, rule: RuleId): Violation[] {
  return season.rounds.flatMap((round, index) =>
    (round.result ?? []).flatMap(({ driverId, teamId }) => {
      const driver = teamId === undefined ? undefined : findDriver(season, driverId);
      if (!driver || (teamId ?? undefined) === teamRacedFor(season, index + 1, driverId)) return [];
      const racedFor = teamId ? teamName(season, teamId) : say("team.none");
      const message = say("refused.otherTeam", {
        name: driver.name,
        team: racedFor,
        round: roundName(season, index + 1),
      });
      return [{ rule, message, path: roundPath(index + 1, "result"), ...driverScope(driver, index + 1) }];
    }),
  );
}

export function checkNoTransfers(before: Season, after: Season, rule: RuleId): Violation[] {
  return after.drivers.flatMap((driver) => {
    const was = findDriver(before, driver.id);
    if (!was || was.teamId === driver.teamId || !isRegular(was) || !isRegular(driver)) return [];
    const team = findTeam(before, was.teamId)?.name ?? say("team.none");
    const message = say("refused.transfer", { name: driver.name, team });
    return [{ rule, message, ...driverScope(driver) }];
  });
}

/** A handover is one change, which the newcomer's waiver covers. Taking one back needs none. */
export function checkSameDrivers(before: Season, after: Season, rule: RuleId): Violation[] {
  const refuse = (driver: Driver, what: string, round?: number): Violation => ({
    rule,
    message: say("refused.changeOfDriver", { name: driver.name, what }),
    ...driverScope(driver, round),
  });
  const drivers = before.drivers.map((driver) => withStints(driver, stintsOn(after.rounds, before, driver)));
  const was = { ...after, drivers };
  const entered = (season: Season, { id }: Driver, n: number): boolean => {
    const driver = findDriver(season, id);
    return driver !== undefined && isRegular(driver) && racesIn(driver, n);
  };
  const toRace = roundNumbers(after, ({ cancelled }) => !cancelled);
  const atFirstRace = (season: Season): Handover[] =>
    handovers(season).map((it) => ({ ...it, round: toRace.find((n) => n >= it.round) ?? it.round }));
  const [old, now] = [atFirstRace(was), atFirstRace(after)];
  const undone = old.filter(
    ({ round, leaving, arriving }) => entered(after, leaving, round) && !entered(after, arriving, round),
  );
  const isUndoing = ({ id }: Driver, n: number): boolean =>
    undone.some(({ round, leaving, arriving }) => round === n && [leaving.id, arriving.id].includes(id));

  const everyone = [...after.drivers, ...drivers.filter(({ id }) => !findDriver(after, id))];
  return everyone.flatMap((driver) => {
    const n = toRace.find((round) => entered(was, driver, round) !== entered(after, driver, round));
    if (n === undefined || isUndoing(driver, n)) return [];
    if (!findDriver(after, driver.id)) return [refuse(driver, "leave")];
    if (!entered(after, driver, n)) {
      const handsOver = now.some(({ round, leaving }) => round === n && leaving === driver);
      return handsOver ? [] : [refuse(driver, "replaced", n)];
    }
    const { fromRound } = stintsOf(driver).find((stint) => covers(stint, n)) ?? {};
    return [refuse(driver, findDriver(before, driver.id) ? "return" : "join", fromRound)];
  });
}
