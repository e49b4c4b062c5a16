import type { AutomaticBackupStatus } from "@pitboard/contract";
import type { Logger } from "pino";
import type { Connection } from "../database/connection";
import { Damage } from "../database/damage";
import { takeBackupAside } from "./aside";
import type { BackupFolder } from "./folder";

const SHORTEST_WAIT_MS = 3000;
const LONGEST_WAIT_MS = 60_000;
const RETRY_MS = 20_000;
/** A backup reads everything, so a large league rests longer between them. */
const REST_FACTOR = 20;

/** The way back from a damaged database. Each one reads all of it, so they are also what notices damage. */
export class AutomaticBackups {
  readonly status: AutomaticBackupStatus;
  readonly #database: Connection;
  readonly #folder: BackupFolder;
  readonly #log: Logger;
  readonly #onDamage: (damage: Damage) => void;
  #waitMs = SHORTEST_WAIT_MS;
  #stopped = false;
  #due?: NodeJS.Timeout;
  #running: Promise<void> = Promise.resolve();

  constructor(database: Connection, folder: BackupFolder, log: Logger, onDamage: (damage: Damage) => void) {
    this.status = { folder: folder.path };
    this.#folder = folder;
    this.#onDamage = onDamage;
    this.#database = database;
    this.#log = log;
  }

  /** Something may have changed. Later changes do not put the backup off. */
  soon(): void {
    if (!this.#stopped) this.#due ??= setTimeout(() => this.flush(), this.#waitMs).unref();
  }

  /** Takes the backup that is due, if one is, and no more. */
  stop(): Promise<void> {
    this.#stopped = true;
    return this.flush();
  }

  /** Takes the backup that is due, without waiting for its time. */
  flush(): Promise<void> {
    if (this.#due) this.#running = this.#running.then(() => this.#take());
    clearTimeout(this.#due);
    this.#due = undefined;
    return this.#running;
  }

  async #take(): Promise<void> {
    const began = performance.now();
    try {
      const bytes = await takeBackupAside(this.#database);
      if (!bytes) return;
      await this.#folder.keep("auto", bytes);
      Object.assign(this.status, { latest: new Date().toISOString(), failure: undefined });
      this.#waitMs = Math.min(
        LONGEST_WAIT_MS,
        Math.max(SHORTEST_WAIT_MS, (performance.now() - began) * REST_FACTOR),
      );
    } catch (error) {
      const { message } = error as Error;
      this.status.failure = error instanceof Damage ? `the database is damaged: ${message}` : message;
      if (error instanceof Damage) this.#onDamage(error);
      this.#log.error({ err: error }, "The automatic backup failed");
      this.#waitMs = RETRY_MS;
      this.soon();
    }
  }
}

declare module "../http/handlers" {
  interface Services {
    backups: AutomaticBackups;
  }
}
