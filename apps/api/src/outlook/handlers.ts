import type { outlookRoutes } from "@pitboard/contract";
import type { Handlers } from "../http/handlers";

export const outlookHandlers: Handlers<typeof outlookRoutes> = {};
