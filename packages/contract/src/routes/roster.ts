import type { Routes } from "../route";

export const rosterRoutes = {} satisfies Routes;
