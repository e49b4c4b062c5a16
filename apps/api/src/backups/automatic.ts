import type { AutomaticBackupStatus } from "@pitboard/contract";
import type pg from "pg";
import type { Logger } from "pino";
import { keepBackup } from "./folder";
import { takeBackup } from "./take-backup";

const SHORTEST_WAIT_MS = 3000;
const RETRY_MS = 60_000;
/** A backup holds the one connection, so a large league waits longer: it takes a twentieth of the time at most. */
const REST_FACTOR = 20;

/** The embedded database never flushes to disk, so these are what survives a power cut. */
export class AutomaticBackups {
  readonly status: AutomaticBackupStatus;
  readonly #pool: pg.Pool;
  readonly #log: Logger;
  #waitMs = SHORTEST_WAIT_MS;
  #due?: NodeJS.Timeout;
  #running: Promise<void> = Promise.resolve();

  constructor(pool: pg.Pool, folder: string, log: Logger) {
    this.status = { folder };
    this.#pool = pool;
    this.#log = log;
  }

  /** Something may have changed. Later changes do not put the backup off. */
  soon(): void {
    this.#due ??= setTimeout(() => this.flush(), this.#waitMs).unref();
  }

  /** Takes the backup that is due, if one is, and waits for it. */
  flush(): Promise<void> {
    if (this.#due) this.#running = this.#running.then(() => this.#take());
    clearTimeout(this.#due);
    this.#due = undefined;
    return this.#running;
  }

  async #take(): Promise<void> {
    const began = performance.now();
    try {
      const bytes = await takeBackup(this.#pool);
      if (!bytes) return;
      await keepBackup(this.status.folder, "auto", bytes);
      Object.assign(this.status, { latest: new Date().toISOString(), failure: undefined });
      this.#waitMs = Math.max(SHORTEST_WAIT_MS, (performance.now() - began) * REST_FACTOR);
    } catch (error) {
      this.status.failure = (error as Error).message;
      this.#log.error({ err: error }, "The automatic backup failed");
      this.#waitMs = RETRY_MS;
      this.soon();
    }
  }
}
