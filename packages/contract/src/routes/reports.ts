import type { Routes } from "../route";

export const reportRoutes = {} satisfies Routes;
