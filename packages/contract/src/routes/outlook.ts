import type { Routes } from "../route";

export const outlookRoutes = {} satisfies Routes;
