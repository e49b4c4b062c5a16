import type pg from "pg";
import { appliedMigrations, type Migration, migrate, readMigrations } from "../database/migrations";
import type { Settings } from "../settings";
import { backupFolder, keepBackup } from "./folder";
import { takeBackup } from "./take-backup";

/** Migrates the database. The embedded one is backed up first, and is left alone if that fails. */
export async function upgradeDatabase(
  pool: pg.Pool,
  { databaseUrl, dataDir }: Pick<Settings, "databaseUrl" | "dataDir">,
  known: readonly Migration[] = readMigrations(),
): Promise<void> {
  if (!databaseUrl && (await appliedMigrations(pool, known)).length < known.length) {
    const bytes = await takeBackup(pool, known);
    if (bytes) await keepBackup(backupFolder(dataDir), "before-upgrade", bytes);
  }
  await migrate(pool, known);
}
