import type { historyRoutes } from "@pitboard/contract";
import type { Handlers } from "../http/handlers";

export const historyHandlers: Handlers<typeof historyRoutes> = {};
