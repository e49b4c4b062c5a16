import type { historyRoutes } from "@pitboard/contract";
import {
  circuitHistory,
  driverCareer,
  leagueHistory,
  pastWinners,
  teamHistory,
} from "@pitboard/rules-core/history";
import type { Handlers } from "../http/handlers";
import { notFound } from "../http/problem";
import { requireRound } from "../rounds/find-round";
import { leagueSeasons } from "./league-seasons";

export const historyHandlers: Handlers<typeof historyRoutes> = {
  "GET /leagues/{id}/records": async ({ seasons, scope }) =>
    leagueHistory(await leagueSeasons(seasons, scope.leagueId)),

  "GET /leagues/{id}/drivers/{driverId}/career": async ({ seasons, scope }, { params }) =>
    found("driver", driverCareer(await leagueSeasons(seasons, scope.leagueId), params.driverId)),

  "GET /leagues/{id}/teams/{teamId}/history": async ({ seasons, scope }, { params }) =>
    found("team", teamHistory(await leagueSeasons(seasons, scope.leagueId), params.teamId)),

  "GET /leagues/{id}/circuits/{circuitId}/history": async ({ seasons, scope }, { params }) =>
    found("circuit", circuitHistory(await leagueSeasons(seasons, scope.leagueId), params.circuitId)),

  "GET /seasons/{id}/rounds/{n}/past-winners": async ({ seasons, scope }, { params }) => {
    requireRound((await seasons.read(scope.season)).season, params.n);
    return {
      races: pastWinners(await leagueSeasons(seasons, scope.leagueId, params.id), params.id, params.n),
    };
  },
};

function found<History>(what: string, history: History | undefined): History {
  if (!history) throw notFound(`${what} in this league's seasons`);
  return history;
}
