import type { backupRoutes } from "@pitboard/contract";
import type { Handlers } from "../http/handlers";

export const backupHandlers: Handlers<typeof backupRoutes> = {};
