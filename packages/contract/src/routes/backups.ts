import type { Routes } from "../route";

export const backupRoutes = {} satisfies Routes;
