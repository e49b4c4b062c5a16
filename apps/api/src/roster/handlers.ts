import type { rosterRoutes } from "@pitboard/contract";
import type { Handlers } from "../http/handlers";

export const rosterHandlers: Handlers<typeof rosterRoutes> = {};
