import type { Routes } from "../route";

export const importRoutes = {} satisfies Routes;
