import {
  checkNoTransfers,
  checkSameDrivers,
  checkTeamSizes,
  checkTeamsRacedFor,
} from "../../commands/checks/fixed-teams";
import { say } from "../../messages/message";
import { runnerOf } from "../../model/absences";
import { roundName } from "../../model/calendar";
import { driverName, findDriver, isRegular, teamName } from "../../model/entry-list";
import { rulesetOf, type Season } from "../../model/game";
import { driverScope, roundPath, type Violation } from "../../model/violation";
import { checkBans } from "./expulsion";
import { checkHomeRaces } from "./home-race";
import { checkHomeRaceLocks } from "./home-race-changes";
import { checkSetupLocks, checkSetups } from "./setups";

export function checkSeason(season: Season): Violation[] {
  const { fixedTeams, expulsion, homeRace } = rulesetOf(season);
  return [
    ...(fixedTeams ? checkTeams(season, fixedTeams.cars) : []),
    ...(expulsion ? checkBans(season) : []),
    ...(homeRace ? checkHomeRaces(season) : []),
    ...checkSetups(season),
    ...checkStandIns(season),
    ...checkStalls(season),
  ];
}

export function checkLocks(before: Season, after: Season): Violation[] {
  const { fixedTeams, homeRace } = rulesetOf(after);
  return [
    ...(fixedTeams ? checkNoTransfers(before, after, "sbmrl.no-transfers") : []),
    ...(fixedTeams ? checkSameDrivers(before, after, "season.replacement") : []),
    ...(homeRace && rulesetOf(before).homeRace ? checkHomeRaceLocks(before, after) : []),
    ...checkSetupLocks(before, after),
    ...checkNewRunners(before, after),
  ];
}

function checkTeams(season: Season, size: number): Violation[] {
  return [
    ...checkEveryoneHasATeam(season, size),
    ...checkTeamSizes(season, "sbmrl.team-size", size),
    ...checkTeamsRacedFor(season, "sbmrl.no-transfers"),
  ];
}

function checkEveryoneHasATeam({ drivers }: Season, size: number): Violation[] {
  return drivers.flatMap((driver, index) => {
    if (driver.teamId || !isRegular(driver)) return [];
    const message = say("sbmrl.refused.noTeam", { size, name: driver.name });
    return [{ rule: "sbmrl.team-size", message, path: `drivers[${index}].team`, ...driverScope(driver) }];
  });
}

function checkStandIns(season: Season): Violation[] {
  return season.rounds.flatMap(({ absentia, runBy }, index) =>
    Object.entries(runBy).flatMap(([teamId, driverId]) => {
      const [team, round] = [teamName(season, teamId), index + 1];
      const standIn = findDriver(season, driverId);
      const standInAbsent = absentia.includes(standIn?.teamId ?? "");
      if (absentia.includes(teamId) && !standInAbsent) return [];
      const message = standInAbsent
        ? say("sbmrl.refused.runnerAbsent", { name: standIn?.name, round: roundName(season, round), team })
        : say("sbmrl.refused.teamPresent", { team, round: roundName(season, round) });
      return [{ rule: "sbmrl.absentia", message, path: roundPath(round, "runBy"), round, teamId }];
    }),
  );
}

/** A runner who goes missing later only stands down. */
function checkNewRunners(before: Season, after: Season): Violation[] {
  return after.rounds.flatMap(({ id, driversInAbsentia = {} }, index) =>
    Object.entries(driversInAbsentia).flatMap(([driverId, runnerId]) => {
      const [n, was] = [
        index + 1,
        before.rounds.find((round) => round.id === id)?.driversInAbsentia?.[driverId],
      ];
      if (!runnerId || runnerId === was || runnerOf(after, n, driverId)) return [];
      const message = say("sbmrl.refused.runnerAbsent", {
        name: driverName(after, runnerId),
        round: roundName(after, n),
        team: driverName(after, driverId),
      });
      return [
        { rule: "sbmrl.absentia", message, path: roundPath(n, "driversInAbsentia"), round: n, driverId },
      ];
    }),
  );
}

function checkStalls(season: Season): Violation[] {
  return season.rounds.flatMap(({ stalls }, index) =>
    [...new Set(Object.values(stalls))].flatMap((stall) => {
      const takers = Object.keys(stalls).filter((teamId) => stalls[teamId] === stall);
      if (takers.length === 1) return [];
      const message = say("sbmrl.refused.sharedStall", {
        teams: takers.map((id) => teamName(season, id)),
        stall,
      });
      return [{ rule: "sbmrl.pit-order", message, path: roundPath(index + 1, "stalls"), round: index + 1 }];
    }),
  );
}
