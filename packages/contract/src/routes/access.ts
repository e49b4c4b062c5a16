import type { Routes } from "../route";

export const accessRoutes = {} satisfies Routes;
