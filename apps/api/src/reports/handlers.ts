import type { reportRoutes } from "@pitboard/contract";
import { isContested, roundName, type Season, say, withRound } from "@pitboard/rules-core";
import { mainChampionship, reportTitle } from "@pitboard/rules-core/documents";
import { leagueAnswer } from "../history/league-answers";
import type { Download, Handlers, SeasonContext } from "../http/handlers";
import { notFound } from "../http/problem";
import { requireRound } from "../rounds/find-round";
import { readAsCaller } from "../seasons/season-store";
import { changeSeason } from "../seasons/write-season";
import { servedFeed } from "./calendar-feed";
import type { FileOrder } from "./files.worker";
import { codePoint } from "./lettering";
import { fileOf } from "./season-files";

const MISSING_IN_HEADER = 100;

export const reportHandlers: Handlers<typeof reportRoutes> = {
  "GET /seasons/{id}/export.pdf": (context) =>
    served(
      context,
      { file: "report" },
      (season) => `${season.name} ${context.words.tell(reportTitle(season))}.pdf`,
    ),

  "GET /seasons/{id}/export.xlsx": (context) =>
    served(context, { file: "workbook" }, ({ name }) => `${name}.xlsx`),

  "GET /seasons/{id}/export.csv": (context) =>
    served(context, { file: "results-sheet" }, ({ name }) => `${name}.csv`),

  "GET /seasons/{id}/export.json": (context) =>
    served(context, { file: "season-file" }, ({ name }) => `${name}.json`),

  "GET /seasons/{id}/export.ics": async (context) =>
    servedFeed(context, await context.seasons.read(context.scope.season)),

  "GET /seasons/{id}/rounds/{n}/sheet.pdf": async (context, { params: { id, n } }) => {
    const { season } = await context.seasons.read(context.scope.season);
    const { circuit } = requireRound(season, n);
    const { races } = await leagueAnswer(context, context.scope.leagueId, "winners", id, n);
    return served(
      context,
      { file: "race-sheet", n, pastWinners: races },
      () => `${context.words.t("round.numbered", { n })} ${circuit}.pdf`,
    );
  },

  "PUT /seasons/{id}/rounds/{n}/report": (context, { params: { n }, body }) =>
    changeSeason(context, (season) => {
      requireRound(season, n);
      return {
        action: say("story.written", { round: roundName(season, n) }),
        season: withRound(season, n, { report: body.report || undefined }),
      };
    }),

  "GET /seasons/{id}/standings.png": (context, { query: { championship: asked, after, shape } }) =>
    servedCard(context, (season) => {
      const championship = asked ?? mainChampionship(season);
      if (!isContested(season, championship)) throw notFound("championship");
      return { file: "standings-card", championship, after, preview: shape === "preview" };
    }),

  "GET /seasons/{id}/rounds/{n}/result.png": (context, { params: { n }, query }) =>
    servedCard(context, (season) => {
      if (!requireRound(season, n).result) throw notFound("result");
      return { file: "result-card", n, preview: query.shape === "preview" };
    }),

  "GET /seasons/{id}/rounds/{n}/grid.png": (context, { params: { n }, query }) =>
    servedCard(context, (season) => {
      requireRound(season, n);
      return { file: "grid-card", n, preview: query.shape === "preview" };
    }),
};

async function servedCard(context: SeasonContext, choose: (season: Season) => FileOrder): Promise<Download> {
  const { seasons, scope, response } = context;
  const order = choose((await seasons.read(scope.season)).season);
  // So that a league's blog can show it.
  if (scope.visibility === "public") response.set("Cross-Origin-Resource-Policy", "cross-origin");
  return served(context, order);
}

async function served(
  context: SeasonContext,
  order: FileOrder,
  filename?: (season: Season) => string,
): Promise<Download> {
  const { seasons, scope, response, words } = context;
  // The other files are printed and passed round, so they leave out even the caller's own sealed setups.
  const stored = await (order.file === "season-file" ? readAsCaller(context) : seasons.read(scope.season));
  const { bytes, missingCharacters } = await fileOf(stored, order, words);
  if (missingCharacters.length > 0) {
    response.set(
      "Pitboard-Missing-Characters",
      missingCharacters.slice(0, MISSING_IN_HEADER).map(codePoint).join(", "),
    );
  }
  return { content: bytes, filename: filename?.(stored.season) };
}
