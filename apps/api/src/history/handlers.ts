import type { historyRoutes } from "@pitboard/contract";
import type { Handlers } from "../http/handlers";
import { notFound } from "../http/problem";
import { requireRound } from "../rounds/find-round";
import { leagueAnswer } from "./league-answers";

export const historyHandlers: Handlers<typeof historyRoutes> = {
  "GET /leagues/{id}/records": (context) =>
    leagueAnswer(context, context.scope.leagueId, "records", context.words.language),

  "GET /leagues/{id}/drivers/{driverId}/career": async (context, { params: { driverId } }) =>
    found("driver", await leagueAnswer(context, context.scope.leagueId, "driver", driverId)),

  "GET /leagues/{id}/teams/{teamId}/history": async (context, { params: { teamId } }) =>
    found("team", await leagueAnswer(context, context.scope.leagueId, "team", teamId)),

  "GET /leagues/{id}/circuits/{circuitId}/history": async (context, { params: { circuitId } }) =>
    found("circuit", await leagueAnswer(context, context.scope.leagueId, "circuit", circuitId)),

  "GET /seasons/{id}/rounds/{n}/past-winners": async (context, { params: { id, n } }) => {
    requireRound((await context.seasons.read(context.scope.season)).season, n);
    return leagueAnswer(context, context.scope.leagueId, "winners", id, n);
  },
};

function found<History>(what: "driver" | "team" | "circuit", history: History | undefined): History {
  if (!history) throw notFound(`past-${what}`);
  return history;
}
