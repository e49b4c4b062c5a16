import type { importRoutes } from "@pitboard/contract";
import type { Handlers } from "../http/handlers";

export const importHandlers: Handlers<typeof importRoutes> = {};
