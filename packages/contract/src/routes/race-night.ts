import type { Routes } from "../route";

export const raceNightRoutes = {} satisfies Routes;
