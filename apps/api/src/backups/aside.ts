import type { Connection } from "../database/connection";
import { workerPool } from "../workers/worker-pool";
import type * as Jobs from "./backup.worker";
import { unpackBackup } from "./backup-file";
import { type Tally, tallyOf } from "./losses";
import { takeBackup } from "./take-backup";

// Past these sizes, reading takes long enough to be felt at the table.
const LARGE_TABLES_BYTES = 768 * 1024;
const LARGE_FILE_BYTES = 100 * 1024;

const TABLES_BYTES = `SELECT sum(pg_relation_size(oid)) + coalesce(sum(pg_relation_size(nullif(reltoastrelid, 0))), 0) AS bytes
                      FROM pg_class WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace`;

/** The worker may hold a whole database, so it goes as soon as it is done. */
const onWorker = workerPool<typeof Jobs>("backups/backup.worker", { idleMs: 1000 });

/** `takeBackup` for a database that is being served. A large embedded one keeps its one connection free. */
export async function takeBackupAside({ pool, folder }: Connection): Promise<Buffer | undefined> {
  if (!folder || (await pool.query(TABLES_BYTES)).rows[0].bytes < LARGE_TABLES_BYTES) return takeBackup(pool);
  // A late backup matters more than a wait, and only the database itself can show that it is damaged.
  return onWorker("fromCopyOf", folder).catch(() => takeBackup(pool));
}

/** Reads a backup as a restore would, and throws if it could not. */
export async function readBack(bytes: Uint8Array): Promise<Tally> {
  const here = async (): Promise<Tally> => tallyOf(await unpackBackup(bytes));
  // A worker that fails says nothing about the file.
  return bytes.length < LARGE_FILE_BYTES ? here() : onWorker("tally", bytes).catch(here);
}
