import type { seasonRoutes } from "@pitboard/contract";
import {
  closeSeason,
  driverName,
  findDriver,
  handovers,
  replaceDriver,
  runningOrder,
  type Season,
  sameFacts,
  say,
  undoReplacement,
  withBonusesRenamed,
  withCalendar,
  withDecision,
  withoutDecision,
  withRunningOrder,
} from "@pitboard/rules-core";
import type { Handlers } from "../http/handlers";
import { notFound, refused } from "../http/problem";
import { writeLeague } from "../writes/write-path";
import { discardDraft } from "./discard-draft";
import { seasonsFromFiles } from "./large-seasons";
import { streamRevisions } from "./live-stream";
import { returnToDraft } from "./return-to-draft";
import { saveEntryList } from "./retyped-names";
import { readAsCaller } from "./season-store";
import { seasonView } from "./season-view";
import { standingsResponse } from "./standings-response";
import { addImportedSeasons, addNextSeason, reopenClosed, startDraft } from "./succession";
import { changeSeason, writeSeason } from "./write-season";

export const seasonHandlers: Handlers<typeof seasonRoutes> = {
  "POST /leagues/{id}/seasons": async (context, { params, query: { year: racedIn, waiveBan }, body }) => {
    const [season] = (await seasonsFromFiles([body])) as [Season];
    const action =
      season.status === "draft" ? say("seasons.beganSeasonsDraft") : say("seasons.importedSeasonFrom");
    const [id = ""] = await addImportedSeasons(context, params.id, [{ season, action, racedIn, waiveBan }]);
    return { id };
  },

  "GET /seasons/{id}": async (context) =>
    seasonView(await readAsCaller(context), (await context.caller()).rights),

  "GET /seasons/{id}/standings": async ({ seasons, scope, words }, { query }) =>
    standingsResponse(await seasons.read(scope.season), words, query.after),

  "GET /seasons/{id}/live": streamRevisions,

  "PATCH /seasons/{id}": (context, { body: { reason, renamedBonuses = [], ...changes } }) =>
    changeSeason(context, (season) => ({
      action: say("seasons.changedSeasonsSettings"),
      reason,
      season: withBonusesRenamed({ ...season, ...changes }, renamedBonuses),
    })),

  "DELETE /seasons/{id}": async (context) => {
    await writeSeason(context, discardDraft, { evenIfArchived: true });
  },

  "PUT /seasons/{id}/archived": (context, { body: { archived } }) =>
    writeSeason(
      context,
      async ({ tx, stored, record }) => {
        await tx.season.update({ where: { id: stored.id }, data: { archived } });
        await record({
          seasonId: stored.id,
          action: archived ? say("seasons.archivedTheSeason") : say("seasons.broughtSeasonBack"),
        });
      },
      { evenIfArchived: true },
    ),

  "PUT /seasons/{id}/calendar": (context, { body: { rounds, reason } }) =>
    changeSeason(context, (season) => ({
      action: say("seasons.changedTheCalendar"),
      reason,
      season: withCalendar(season, rounds),
    })),

  "PUT /seasons/{id}/entry-list": (context, { body }) =>
    writeSeason(context, (write) => saveEntryList(write, body)),

  "POST /seasons/{id}/replacements": (context, { body }) =>
    changeSeason(context, (season) => {
      if (!findDriver(season, body.driverId)) throw notFound("season-driver");
      const action = say("seasons.replacedWith", {
        name: driverName(season, body.driverId),
        other: body.newcomer.name,
      });
      return { action, reason: body.reason, season: replaceDriver(season, body) };
    }),

  "DELETE /seasons/{id}/replacements/{n}/{driverId}": (context, { params: { n, driverId } }) =>
    changeSeason(context, (season) => {
      const handover = handovers(season).find(
        ({ round, arriving }) => round === n && arriving.id === driverId,
      );
      if (!handover) throw notFound("replacement");
      const action = say("seasons.gaveBackSeat", {
        name: handover.leaving.name,
        other: handover.arriving.name,
      });
      return { action, season: undoReplacement(season, handover) };
    }),

  "PUT /seasons/{id}/running-order": (context, { body: { rounds } }) =>
    changeSeason(context, (season) => {
      if (!sameFacts(rounds.toSorted(), runningOrder(season).toSorted()))
        throw refused([{ message: say("seasons.listEachRound") }]);
      return {
        action: say("seasons.correctedOrderWhich"),
        season: withRunningOrder(season, rounds),
      };
    }),

  "POST /seasons/{id}/adjustments": (context, { query, body }) =>
    changeSeason(context, (season) => ({
      ...query,
      action: say("seasons.adjustedThePoints"),
      season: { ...season, adjustments: [...season.adjustments, body] },
    })),

  "POST /seasons/{id}/adjustments/withdrawals": (context, { query, body }) =>
    changeSeason(context, (season) => ({
      ...query,
      action: say("seasons.withdrewAnAdjustment"),
      season: { ...season, adjustments: without(season.adjustments, body, "adjustment") },
    })),

  "POST /seasons/{id}/waivers": (context, { query, body }) =>
    changeSeason(context, (season) => ({
      ...query,
      action: say("seasons.waivedARule"),
      season: { ...season, waivers: [...season.waivers, body] },
    })),

  "POST /seasons/{id}/waivers/withdrawals": (context, { query, body }) =>
    changeSeason(context, (season) => ({
      ...query,
      action: say("seasons.withdrewAWaiver"),
      season: { ...season, waivers: without(season.waivers, body, "waiver") },
    })),

  "POST /seasons/{id}/decisions": (context, { body }) =>
    changeSeason(context, (season) => ({ action: say("deed.decided"), season: withDecision(season, body) })),

  "POST /seasons/{id}/decisions/withdrawals": (context, { body }) =>
    changeSeason(context, (season) => {
      const without = withoutDecision(season, body);
      if (!without) throw notFound("decision");
      return { action: say("deed.withdrewDecision"), season: without };
    }),

  "POST /seasons/{id}/start": (context) => writeSeason(context, startDraft),

  "DELETE /seasons/{id}/start": (context) => writeSeason(context, returnToDraft),

  "POST /seasons/{id}/close": (context) =>
    changeSeason(context, (season) => ({
      action: season.status === "closed" ? say("seasons.broughtHonoursLine") : say("seasons.closedTheSeason"),
      season: closeSeason(season),
    })),

  "POST /seasons/{id}/reopen": (context) => writeSeason(context, reopenClosed),

  "POST /seasons/{id}/next": (context, { body }) =>
    writeLeague(context, context.scope.leagueId, async (write) => {
      const { id, directorId } = context.scope.season;
      const stored = await context.seasons.readWithin(write.tx, id);
      return { id: await addNextSeason({ ...write, stored }, body.name, directorId) };
    }),
};

function without<Ruling>(rulings: Ruling[], withdrawn: Ruling, what: "adjustment" | "waiver"): Ruling[] {
  const index = rulings.findLastIndex((ruling) => sameFacts(ruling, withdrawn));
  if (index < 0) throw notFound(what);
  return rulings.toSpliced(index, 1);
}
