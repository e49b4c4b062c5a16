import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import pg from "pg";
import lockfile from "proper-lockfile";
import { PlainError } from "../plain-error";
import type { Connection } from "./connection";
import { EmbeddedSocket } from "./embedded-socket";

/** A lock left by a killed process is stale after 10 s, so 15 s of waiting outlasts it. */
const LOCKING = { stale: 10_000, update: 2000, retries: { retries: 30, factor: 1, minTimeout: 500 } };

export async function connectEmbedded(dataDir: string): Promise<Connection> {
  const folder = join(dataDir, "database");
  const unlock = await lock(dataDir, folder);
  const { PGlite } = await import("@electric-sql/pglite");
  const database = await PGlite.create(folder).catch(async () => {
    await unlock();
    throw new PlainError(
      `The database in ${folder} cannot be opened. Move that folder away, then run pitboard restore on the newest file in the backups folder beside it.`,
    );
  });
  await database.exec("SET timezone = 'UTC'");
  const pool = new pg.Pool({
    max: 1,
    idleTimeoutMillis: 0,
    ssl: false,
    user: "postgres",
    stream: () => new EmbeddedSocket(database),
  });
  return {
    pool,
    async listen(channel, { onMessage }) {
      await database.listen(channel, onMessage);
    },
    isAway: async () => false,
    async close() {
      await pool.end();
      await database.close();
      await unlock();
    },
  };
}

/** Two processes on one folder would corrupt it without a word. */
async function lock(dataDir: string, folder: string): Promise<() => Promise<void>> {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    return await lockfile.lock(folder, LOCKING);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new PlainError(
      code === "ELOCKED"
        ? `Another Pitboard is already using ${dataDir}. Stop it first, or set PITBOARD_DATA_DIR to another folder.`
        : `Cannot write to the data folder ${dataDir} (${code}). Set PITBOARD_DATA_DIR to a folder that you own.`,
    );
  }
}
