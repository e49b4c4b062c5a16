import type { importRoutes } from "@pitboard/contract";
import {
  admitSeason,
  decide,
  differences,
  type Season,
  type Waiver,
  writeSeasonFile,
} from "@pitboard/rules-core";
import { emptySeason, type Rows, type SheetChoices } from "@pitboard/rules-core/sheets";
import type { Handlers } from "../http/handlers";
import { Problem } from "../http/problem";
import { writeLeague } from "../leagues/write-path";
import { addSeason, changeSeason, type Proposal } from "../seasons/write-season";
import { uploadedRows, withSheet } from "./propose";
import { readUpload } from "./read-upload";

export const importHandlers: Handlers<typeof importRoutes> = {
  "POST /leagues/{id}/imports": async (context, { params, query, body }) => {
    const { season } = withSheet(emptySeason(query), await uploadedRows(body, query), query, admitSeason);
    return writeLeague(context, params.id, async (write) => ({
      id: await addSeason(write, season, { action: "imported the season from a results sheet" }),
    }));
  },

  "POST /leagues/{id}/imports/preview": async (_, { query, body }) => {
    const { season, notes } = withSheet(
      emptySeason(query),
      await uploadedRows(body, query),
      query,
      admitSeason,
    );
    return { file: writeSeasonFile(season), notes };
  },

  "POST /seasons/{id}/imports": async (context, { query, body }) => {
    const rows = await uploadedRows(body, query);
    return changeSeason(context, (season) => importing(season, rows, query));
  },

  "POST /seasons/{id}/imports/preview": async ({ seasons, scope }, { query, body }) => {
    const { season: before } = await seasons.read(scope.season);
    const rows = await uploadedRows(body, query);
    const { season, notes } = withSheet(before, rows, query, (after) => decide(before, after));
    return { differences: differences(before, season), notes };
  },

  "POST /seasons/{id}/imports/cells": (context, { body: { rows, choices, waivers, revision } }) =>
    changeSeason(context, (season, { stored }) => {
      if (revision !== undefined && revision !== stored.revision) {
        throw new Problem(
          412,
          "The season has changed since this preview. Look over the new one, and import again.",
        );
      }
      return importing(season, rows, choices, waivers);
    }),

  "POST /sheets": async (_, { body }) => ({ tabs: await readUpload(body) }),

  "POST /season-files": async (_, { body }) => body,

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

function importing(before: Season, rows: Rows, choices?: SheetChoices, waivers: Waiver[] = []): Proposal {
  const waived = { ...before, waivers: [...before.waivers, ...waivers] };
  const { season } = withSheet(waived, rows, choices, (after) => decide(before, after));
  return { action: "imported a results sheet", season };
}
