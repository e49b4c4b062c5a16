import type { roundRoutes } from "@pitboard/contract";
import {
  type Message,
  playerMayPrepare,
  raceSheet,
  roundName,
  type Season,
  type Slot,
  say,
  stallsToPickAgain,
  startRace,
  undoRaceStart,
  withGrid,
  withPreparation,
} from "@pitboard/rules-core";
import { requireOwn } from "../access/policy";
import type { Handlers, SeasonContext } from "../http/handlers";
import { Problem } from "../http/problem";
import { inWords } from "../seasons/in-words";
import { applyProposal, changeSeason, type SeasonWrite, writeSeason } from "../seasons/write-season";
import { forgetOverruled } from "./answers";
import { requireRound } from "./find-round";
import { type ResultState, requireUnchanged, resultState, resultTag } from "./result-state";
import {
  clearResult,
  restoreProvisionalResult,
  saveProvisionalResult,
  saveResult,
  turnDownProvisionalResult,
} from "./results";
import { bringLogBack, setLogAside } from "./set-log-aside";

/** Changes round `n`.  */
function changeRound(
  context: SeasonContext,
  n: number,
  action: (round: Message) => Message,
  change: (season: Season, write: SeasonWrite) => Season,
): Promise<{ revision: number }> {
  return changeSeason(context, (season, write) => {
    requireRound(season, n);
    return { action: action(roundName(season, n)), season: change(season, write) };
  });
}

/** Heeds If-Match and answers with the new ETag, with which the change can be undone safely. */
async function changeResult(
  context: SeasonContext,
  n: number,
  change: (write: SeasonWrite) => Promise<ResultState>,
): Promise<{ revision: number }> {
  let tag = "";
  const answer = await writeSeason(context, async (write) => {
    requireUnchanged(context.request, write.stored, n);
    tag = resultTag(requireRound(write.stored.season, n), await change(write));
  });
  context.response.set("ETag", tag);
  return answer;
}

export const roundHandlers: Handlers<typeof roundRoutes> = {
  "GET /seasons/{id}/rounds/{n}/result": async ({ seasons, scope, response }, { params }) => {
    const stored = await seasons.read(scope.season);
    const state = resultState(stored, params.n);
    response.set("ETag", resultTag(requireRound(stored.season, params.n), state));
    return state;
  },

  "PUT /seasons/{id}/rounds/{n}/result": async (context, { params: { n }, body }) => {
    const provisional = !(await context.caller()).rights.direct;
    const save = provisional ? saveProvisionalResult : saveResult;
    return { ...(await changeResult(context, n, (write) => save(write, n, body))), provisional };
  },

  "DELETE /seasons/{id}/rounds/{n}/result": (context, { params: { n } }) =>
    changeResult(context, n, (write) => clearResult(write, n)),

  "DELETE /seasons/{id}/rounds/{n}/provisional-result": (context, { params: { n } }) =>
    changeResult(context, n, (write) => turnDownProvisionalResult(write, n)),

  "POST /seasons/{id}/rounds/{n}/provisional-result/restorations": (context, { params: { n } }) =>
    changeResult(context, n, (write) => restoreProvisionalResult(write, n)),

  "GET /seasons/{id}/rounds/{n}/sheet": async ({ seasons, scope, words }, { params: { n } }) => {
    const { season } = await seasons.read(scope.season);
    requireRound(season, n);
    const sheet = raceSheet(season, n);
    if (!sheet) throw new Problem(404, say("rounds.seasonsRulesetDoes"));
    const explained = <Row extends Slot>(row: Row) => ({
      ...row,
      reasons: row.reasons.map((reason) => inWords(reason, words)),
    });
    const { grid, pitOrder, gridRollsDue, pitRollsDue } = sheet;
    return {
      grid: grid.map(explained),
      pitOrder: pitOrder.map(explained),
      gridRollsDue,
      pitRollsDue,
      stallsToPickAgain: stallsToPickAgain(season, n),
    };
  },

  "PATCH /seasons/{id}/rounds/{n}/sheet": (context, { params: { n }, body }) =>
    writeSeason(context, async (write) => {
      const { season } = write.stored;
      requireRound(season, n);
      requireOwn(write.caller, (player) => playerMayPrepare(player, season, n, body));
      const prepared = withPreparation(season, n, body);
      const action = say("rounds.filledRaceSheet", { round: roundName(season, n) });
      await applyProposal(write, { action, season: prepared });
      await forgetOverruled(write, n, prepared);
    }),

  "PUT /seasons/{id}/rounds/{n}/grid": (context, { params: { n }, body }) =>
    changeRound(
      context,
      n,
      (round) => say("rounds.recordedGrid", { round }),
      (season) => withGrid(season, n, body.grid),
    ),

  "POST /seasons/{id}/rounds/{n}/start": (context, { params: { n } }) =>
    changeRound(
      context,
      n,
      (round) => say("rounds.startedRound", { round }),
      (season) => startRace(season, n),
    ),

  "DELETE /seasons/{id}/rounds/{n}/start": async (context, { params: { n }, query }) => {
    let setAsideIn: number | undefined;
    const answer = await writeSeason(context, async (write) => {
      const { season } = write.stored;
      requireRound(season, n);
      const action = say("rounds.tookBackStart", { round: roundName(season, n) });
      await applyProposal(write, { action, season: undoRaceStart(season, n) });
      if (query.log === "discard") setAsideIn = await setLogAside(write, n);
    });
    return { ...answer, setAsideIn };
  },

  "POST /seasons/{id}/rounds/{n}/events/restorations": (context, { params: { n }, body }) =>
    writeSeason(context, (write) => bringLogBack(write, n, body.seq)),
};
