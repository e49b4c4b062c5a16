import type { accessRoutes } from "@pitboard/contract";
import type { Handlers } from "../http/handlers";

export const accessHandlers: Handlers<typeof accessRoutes> = {};
