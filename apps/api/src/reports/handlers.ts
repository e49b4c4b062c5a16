import type { reportRoutes } from "@pitboard/contract";
import type { Handlers } from "../http/handlers";

export const reportHandlers: Handlers<typeof reportRoutes> = {};
