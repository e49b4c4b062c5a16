import type { reportRoutes } from "@pitboard/contract";
import { isContested, type Season } from "@pitboard/rules-core";
import { pastWinners } from "@pitboard/rules-core/history";
import { mainChampionship, reportTitle } from "@pitboard/rules-core/share";
import { LRUCache } from "lru-cache";
import { leagueSeasons } from "../history/league-seasons";
import type { Download, Handlers, SeasonContext } from "../http/handlers";
import { notFound } from "../http/problem";
import { requireRound } from "../rounds/find-round";
import { oncePerRevision } from "../seasons/season-store";
import { originOf } from "../share/origin";
import { resultsCsv } from "../spreadsheets/results-csv";
import { threadPool } from "../thread-pool";
import { calendarFeed } from "./calendar-feed";
import { type Card, renderCard } from "./cards/card";
import { gridCard } from "./cards/grid-card";
import { resultCard } from "./cards/result-card";
import { standingsCard } from "./cards/standings-card";
import type { FileJob } from "./files.worker";
import { codePoint, type Rendered } from "./lettering";

const MISSING_IN_HEADER = 100;

const makeFile = threadPool<FileJob, Rendered>("reports/files.worker", 2);
const reportOf = oncePerRevision(({ season, league }) =>
  makeFile({ file: "report", season, league: league.name }),
);
const workbookOf = oncePerRevision(({ season }) => makeFile({ file: "workbook", season }));
const cardsOf = oncePerRevision(() => new LRUCache<string, Promise<Rendered>>({ max: 4 }));

export const reportHandlers: Handlers<typeof reportRoutes> = {
  "GET /seasons/{id}/export.pdf": async (context) => {
    const stored = await context.seasons.read(context.scope.season);
    const { season } = stored;
    return served(context, await reportOf(stored), `${season.name} ${reportTitle(season)}.pdf`);
  },

  "GET /seasons/{id}/export.xlsx": async (context) => {
    const stored = await context.seasons.read(context.scope.season);
    return served(context, await workbookOf(stored), `${stored.season.name}.xlsx`);
  },

  "GET /seasons/{id}/export.csv": async ({ seasons, scope }) => {
    const { season } = await seasons.read(scope.season);
    return { content: resultsCsv(season), filename: `${season.name}.csv` };
  },

  "GET /seasons/{id}/export.ics": async ({ seasons, scope, settings, request }) => {
    const { id, season, league, revision } = await seasons.read(scope.season);
    const content = calendarFeed(season, {
      league: league.name,
      revision,
      madeAt: new Date(),
      roundUrl: (n) => `${originOf(settings, request)}/seasons/${id}/rounds/${n}`,
    });
    return { content, filename: `${season.name}.ics` };
  },

  "GET /seasons/{id}/rounds/{n}/sheet.pdf": async (context, { params: { id, n } }) => {
    const { season, league } = await context.seasons.read(context.scope.season);
    const { circuit } = requireRound(season, n);
    const winners = pastWinners(await leagueSeasons(context.seasons, league.id, id), id, n);
    const sheet = await makeFile({
      file: "race-sheet",
      season,
      n,
      league: league.name,
      pastWinners: winners,
    });
    return served(context, sheet, `Round ${n} ${circuit}.pdf`);
  },

  "GET /seasons/{id}/standings.png": (context, { query: { championship: asked, after, shape } }) =>
    servedCard(context, (season, league) => {
      const championship = asked ?? mainChampionship(season);
      if (!isContested(season.options, championship)) throw notFound("championship in this season");
      return standingsCard(season, league, { championship, after, preview: shape === "preview" });
    }),

  "GET /seasons/{id}/rounds/{n}/result.png": (context, { params: { n }, query }) =>
    servedCard(context, (season, league) => {
      if (!requireRound(season, n).result) throw notFound("result");
      return resultCard(season, league, n, query.shape === "preview");
    }),

  "GET /seasons/{id}/rounds/{n}/grid.png": (context, { params: { n }, query }) =>
    servedCard(context, (season, league) => {
      requireRound(season, n);
      return gridCard(season, league, n, query.shape === "preview");
    }),
};

async function servedCard(
  context: SeasonContext,
  design: (season: Season, league: string) => Card,
): Promise<Download> {
  const { seasons, scope, request, response } = context;
  const stored = await seasons.read(scope.season);
  const cards = cardsOf(stored);
  const card = cards.get(request.url) ?? renderCard(design(stored.season, stored.league.name));
  cards.set(request.url, card);
  // So that a league's blog can show it.
  if (scope.visibility === "public") response.set("Cross-Origin-Resource-Policy", "cross-origin");
  return served(context, await card);
}

function served(
  { response }: SeasonContext,
  { bytes, missingCharacters }: Rendered,
  filename?: string,
): Download {
  if (missingCharacters.length > 0) {
    response.set(
      "Pitboard-Missing-Characters",
      missingCharacters.slice(0, MISSING_IN_HEADER).map(codePoint).join(", "),
    );
  }
  return { content: bytes, filename };
}
