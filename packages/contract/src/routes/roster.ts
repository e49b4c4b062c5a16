import { idSchema, nameSchema } from "@pitboard/rules-core";
import { z } from "zod";
import type { Route, Routes } from "../route";
import { reasonField } from "../shapes";

const entrantSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** The names of the seasons entered, oldest first. */
  seasons: z.array(z.string()),
});

const rosterSchema = z.object({
  drivers: z.array(entrantSchema.extend({ archived: z.boolean() })),
  teams: z.array(entrantSchema),
});
export type Roster = z.output<typeof rosterSchema>;

const change = { access: "administer", status: 204 } satisfies Partial<Route>;
const mergeSchema = z.object({ into: idSchema, ...reasonField });

export const rosterRoutes = {
  "GET /leagues/{id}/roster": {
    summary: "Every driver and team that the league has known",
    access: "read",
    response: rosterSchema,
  },
  "PATCH /leagues/{id}/drivers/{driverId}": {
    ...change,
    summary: "Rename a driver in every season, or archive them or bring them back",
    body: z.object({ name: nameSchema, archived: z.boolean() }).partial(),
  },
  "PATCH /leagues/{id}/teams/{teamId}": {
    ...change,
    summary: "Rename a team in every season",
    body: z.object({ name: nameSchema }),
  },
  "POST /leagues/{id}/drivers/{driverId}/merge": {
    ...change,
    summary: "Give a duplicate's results to the driver whose id is `into`, and remove the duplicate",
    body: mergeSchema,
  },
  "POST /leagues/{id}/teams/{teamId}/merge": {
    ...change,
    summary:
      "Give a duplicate's drivers and results to the team whose id is `into`, and remove the duplicate",
    body: mergeSchema,
  },
} satisfies Routes;
