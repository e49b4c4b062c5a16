import type { outlookRoutes } from "@pitboard/contract";
import type { Handlers } from "../http/handlers";
import { seasonOutlook } from "./season-outlook";

export const outlookHandlers: Handlers<typeof outlookRoutes> = {
  "GET /seasons/{id}/outlook": async ({ seasons, scope }) => seasonOutlook(await seasons.read(scope.season)),
};
