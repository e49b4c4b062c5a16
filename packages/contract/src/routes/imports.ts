import {
  LIMITS,
  listSchema,
  nameSchema,
  seasonFileSchema,
  seasonSchema,
  toldDifferenceSchema,
  waiverSchema,
} from "@pitboard/rules-core";
import {
  answersSchema,
  pointsTableSchema,
  SHEET_LIMITS,
  sheetChoicesSchema,
} from "@pitboard/rules-core/import";
import { z } from "zod";
import type { Route, Routes } from "../route";
import { banQuery, createdSchema, honoursQuery, revisionSchema, yearQuery } from "../shapes";
import { CSV, XLSX } from "./reports";

const upload = [CSV, XLSX];

const rowsSchema = listSchema(
  listSchema(z.string().max(SHEET_LIMITS.cellLength), SHEET_LIMITS.columns, "columns"),
  SHEET_LIMITS.rows,
  "rows",
);

const uploadQuerySchema = answersSchema.extend({
  tab: z
    .union([z.string(), z.array(z.string()).max(SHEET_LIMITS.tabs)])
    .transform((given) => [given].flat())
    .optional()
    .describe(
      "The workbook's tab to read, where more than one holds results. Repeated, each tab is a season",
    ),
});

const remarks = {
  notes: z.array(z.string()).describe("What was taken as meant, and is worth checking"),
  ignored: z.array(z.string()).describe("The columns that are not read, each with the reason"),
  offers: z.array(z.string()).describe("The house rule that would give the sheet's points"),
};

const added = createdSchema.extend({ ids: z.array(z.string()).describe("Every season added, oldest first") });

const known = z.array(
  z.object({
    id: z.string(),
    name: z.string(),
    formerNames: z.array(z.string()),
    racedAs: z.array(z.string()).optional(),
  }),
);

const newSeason = {
  access: "administer",
  upload,
  query: z.object({
    name: nameSchema,
    ruleset: seasonSchema.shape.ruleset,
    points: pointsTableSchema.optional().describe("From 1st place down, such as 10,6,4"),
    ...uploadQuerySchema.omit({ round: true }).shape,
  }),
} satisfies Partial<Route>;

const intoSeason = {
  access: "direct",
  upload,
  query: uploadQuerySchema.extend(honoursQuery.shape),
} satisfies Partial<Route>;

export const importRoutes = {
  "POST /leagues/{id}/imports": {
    ...newSeason,
    query: newSeason.query.extend(banQuery.shape),
    summary: "Add the seasons in a results sheet, or none of them",
    status: 201,
    response: added,
  },
  "POST /leagues/{id}/imports/preview": {
    ...newSeason,
    summary: "The season file that a results sheet would give. Nothing is stored",
    response: z.object({ file: seasonFileSchema, files: z.array(seasonFileSchema), ...remarks }),
  },
  "POST /leagues/{id}/imports/files": {
    summary: "Add several seasons from their season files, or none of them",
    access: "administer",
    query: banQuery,
    body: z.object({
      seasons: z
        .array(yearQuery.extend({ file: seasonFileSchema }))
        .min(1)
        .max(SHEET_LIMITS.seasons),
    }),
    status: 201,
    response: added,
  },
  "POST /seasons/{id}/imports": {
    ...intoSeason,
    summary: "Bring a results sheet into a season. What the sheet does not mention stays as it is",
    response: revisionSchema,
  },
  "POST /seasons/{id}/imports/preview": {
    ...intoSeason,
    summary: "What a results sheet would change in a season. Nothing is stored",
    response: z.object({ differences: z.array(toldDifferenceSchema), ...remarks }),
  },
  "POST /seasons/{id}/imports/cells": {
    query: honoursQuery,
    summary: "Bring a sheet's cells into a season, with the choices that were made in its preview",
    access: "direct",
    body: z.object({
      rows: rowsSchema,
      choices: sheetChoicesSchema.optional(),
      waivers: listSchema(waiverSchema, LIMITS.waivers, "waivers").default([]),
      revision: z.int().optional().describe("The revision that was previewed; any other is refused with 412"),
    }),
    response: revisionSchema,
  },
  "POST /sheets": {
    summary: "A CSV file's or a workbook's cells as text, for previewing. Nothing is stored",
    access: "account",
    upload,
    response: z.object({
      tabs: z.array(
        z.object({ name: z.string(), hidden: z.boolean().optional(), rows: z.array(z.array(z.string())) }),
      ),
    }),
  },
  "POST /season-files": {
    summary: "A season file with its shape checked and its names tidied, for previewing. Nothing is stored",
    access: "account",
    body: seasonFileSchema,
    response: seasonFileSchema,
  },
  "GET /leagues/{id}/former-names": {
    summary: "The league's drivers and teams, with the names that they have had",
    access: "read",
    response: z.object({ drivers: known, teams: known }),
  },
  "GET /leagues/{id}/names": {
    summary: "The drivers' and teams' names that an import is matched against",
    access: "read",
    response: z.object({ drivers: z.array(z.string()), teams: z.array(z.string()) }),
  },
} satisfies Routes;
