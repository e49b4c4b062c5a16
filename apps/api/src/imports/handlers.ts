import type { importRoutes } from "@pitboard/contract";
import {
  type HonoursChoice,
  type Message,
  rulesetNamed,
  type Season,
  type SeasonFile,
  say,
  seasonOf,
  toldDifferences,
  type Words,
} from "@pitboard/rules-core";
import { emptySeason } from "@pitboard/rules-core/import";
import type { Context, Handlers, SeasonContext } from "../http/handlers";
import { Problem } from "../http/problem";
import { changeSeasonAhead } from "../seasons/change-ahead";
import { seasonsFromFiles } from "../seasons/large-seasons";
import { addImportedSeasons } from "../seasons/succession";
import { knownNames } from "./known-names";
import type { SheetJob } from "./propose";
import { readOnWorker } from "./read-on-worker";

export const importHandlers: Handlers<typeof importRoutes> = {
  "POST /leagues/{id}/imports": async (context, { params, query: { waiveBan, ...query }, body }) => {
    const seasons = await readOnWorker("seasons", await newSeasonsJob(context, params.id, query, body));
    return addSeasons(
      context,
      params.id,
      seasons.map(({ season, year }) => ({ season: seasonOf(season), year: year ?? query.year })),
      waiveBan,
    );
  },

  "POST /leagues/{id}/imports/preview": async (context, { params, query, body }) => {
    const previews = await readOnWorker("filePreviews", await newSeasonsJob(context, params.id, query, body));
    const files = previews.map(({ file }) => file);
    return { file: files[0] as SeasonFile, files, ...remarksOn(previews, context.words) };
  },

  "POST /leagues/{id}/imports/files": async (context, { params, query, body }) => {
    const seasons = await seasonsFromFiles(body.seasons.map(({ file }) => file));
    return addSeasons(
      context,
      params.id,
      seasons.map((season, index) => ({ season, year: body.seasons[index]?.year })),
      query.waiveBan,
    );
  },

  "POST /seasons/{id}/imports": (context, { query: { honours, ...query }, body }) =>
    importInto(context, upload(body, query), honours),

  "POST /seasons/{id}/imports/preview": async ({ seasons, scope, database, words }, { query, body }) => {
    const { season: into } = await seasons.read(scope.season);
    const known = await knownNames(database.prisma, scope.leagueId);
    const preview = await readOnWorker("differencesPreview", { into, known, ...upload(body, query) });
    return { differences: toldDifferences(preview.differences, words), ...remarksOn([preview], words) };
  },

  "POST /seasons/{id}/imports/cells": (context, { query, body: { rows, choices, waivers, revision } }) =>
    importInto(context, { sheet: { rows }, choices, waivers }, query.honours, revision),

  "POST /sheets": async (_, { body }) => ({ tabs: await readOnWorker("tabs", body) }),

  "POST /season-files": async (_, { body }) => body,

  "GET /leagues/{id}/former-names": ({ database }, { params }) => knownNames(database.prisma, params.id),

  "GET /leagues/{id}/names": async ({ database: { prisma } }, { params }) => {
    const query = {
      where: { leagueId: params.id },
      select: { name: true },
      orderBy: { name: "asc" },
    } as const;
    const [drivers, teams] = await Promise.all([prisma.driver.findMany(query), prisma.team.findMany(query)]);
    return { drivers: drivers.map(({ name }) => name), teams: teams.map(({ name }) => name) };
  },
};

type Sheet = Omit<SheetJob, "into">;

function upload(bytes: Uint8Array, { tab, ...choices }: Sheet["choices"] & { tab?: string[] }): Sheet {
  return { sheet: { bytes, tabs: tab }, choices };
}

async function newSeasonsJob(
  { database }: Context,
  leagueId: string,
  {
    name,
    ruleset,
    points,
    ...answers
  }: Parameters<typeof upload>[1] & { name: string; ruleset: string; points?: number[] },
  bytes: Uint8Array,
): Promise<SheetJob> {
  const into = emptySeason(rulesetNamed(ruleset), { name, points });
  return { into, known: await knownNames(database.prisma, leagueId), ...upload(bytes, answers) };
}

async function addSeasons(
  context: Context,
  leagueId: string,
  seasons: readonly { season: Season; year?: number }[],
  waiveBan: string | undefined,
): Promise<{ id: string; ids: string[] }> {
  const action = say("upload.added-season");
  const ids = await addImportedSeasons(
    context,
    leagueId,
    seasons.map(({ season, year }) => ({ season, action, racedIn: year, waiveBan })),
  );
  return { id: ids[0] ?? "", ids };
}

type Remarks<Said> = Record<"notes" | "ignored" | "offers", Said[]>;

function remarksOn(previews: readonly Remarks<Message>[], { tell }: Words): Remarks<string> {
  const told = (kind: keyof Remarks<string>): string[] => [
    ...new Set(previews.flatMap((preview) => preview[kind].map(tell))),
  ];
  return { notes: told("notes"), ignored: told("ignored"), offers: told("offers") };
}

async function importInto(
  context: SeasonContext,
  given: Sheet,
  honours: HonoursChoice | undefined,
  previewed?: number,
): Promise<{ revision: number }> {
  const sheet = { ...given, known: await knownNames(context.database.prisma, context.scope.leagueId) };
  return changeSeasonAhead(
    context,
    async (into) => ({
      action: say("upload.imported"),
      season: seasonOf(await readOnWorker("season", { ...sheet, into })),
      honours,
    }),
    ({ revision }) => {
      if (previewed !== undefined && previewed !== revision)
        throw new Problem(412, say("upload.stale-preview"));
    },
  );
}
