import type { raceNightRoutes } from "@pitboard/contract";
import type { Handlers } from "../http/handlers";

export const raceNightHandlers: Handlers<typeof raceNightRoutes> = {};
