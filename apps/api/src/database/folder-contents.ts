import { existsSync } from "node:fs";
import { join } from "node:path";
import { Damage } from "./damage";

/** PostgreSQL rewrites this at each checkpoint, and whenever it opens the folder, before any table. */
export const CONTROL_FILE = "global/pg_control";

/** PostgreSQL's two template databases are most of a folder's files, and Pitboard never opens them. */
export function isTemplate(path: string): boolean {
  return /(^|[\\/])base[\\/][14]$/.test(path);
}

/** PGlite would take a folder without this file for a new one, and make an empty database over it. */
export function requireDatabase(folder: string): void {
  if (!existsSync(join(folder, "PG_VERSION"))) throw new Damage("its file PG_VERSION is missing");
}
