import { constants, existsSync } from "node:fs";
import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Extensions } from "@electric-sql/pglite";
import { PlainError } from "../installation/plain-error";
import { Damage } from "./damage";
import { type Backend, startBackend } from "./embedded-backend";
import { CONTROL_FILE, isTemplate, requireDatabase } from "./folder-contents";
import { readMark } from "./log-mark";

const LOG = "pg_wal";
const MOST_COPIES = 3;
/** Where recovery took the log to end: it writes a checkpoint there. */
const LOG_END = "SELECT (checkpoint_lsn - '0/0')::float8 AS position FROM pg_control_checkpoint()";

/** Opens a passing copy of a database that may be in use. It holds all that was committed when this was called. */
export async function onCopyOf<Outcome>(
  folder: string,
  work: (backend: Backend, copy: string) => Promise<Outcome>,
  extensions?: Extensions,
): Promise<Outcome> {
  requireDatabase(folder);
  const scratch = await mkdtemp(join(tmpdir(), "pitboard-copy-"));
  const copy = join(scratch, "database");
  try {
    await copyFolder(folder, copy).catch(({ code, message }: NodeJS.ErrnoException) => {
      if (code === "EIO") throw new Damage("the disk cannot read it");
      throw new PlainError(`Cannot copy the database to ${tmpdir()} to check it (${message}).`);
    });
    const backend = await startBackend(copy, { flushing: false, extensions });
    try {
      const { rows } = await backend.database.query<{ position: number }>(LOG_END);
      if ((rows[0]?.position ?? 0) < readMark(copy))
        throw new Damage("its latest changes are missing from pg_wal");
      return await work(backend, copy);
    } finally {
      await backend.close();
    }
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/**
 * The log goes last, so replaying it mends whatever was written meanwhile, as after a crash. That holds unless
 * a checkpoint has let some of the log go, and a checkpoint rewrites the control file.
 */
async function copyFolder(folder: string, copy: string): Promise<void> {
  const control = (): Promise<string> => readFile(join(folder, CONTROL_FILE), "hex").catch(() => "");
  const options = { recursive: true, dereference: true, mode: constants.COPYFILE_FICLONE };
  const log = join(folder, LOG);
  for (let copies = 0; copies < MOST_COPIES; copies++) {
    const before = await control();
    await rm(copy, { recursive: true, force: true });
    await cp(folder, copy, { ...options, filter: (path) => path !== log && !isTemplate(path) });
    if (existsSync(log)) await cp(log, join(copy, LOG), options);
    if ((await control()) === before) return;
  }
  throw new Error("it keeps changing");
}
