import { EventEmitter } from "node:events";
import { statfsSync } from "node:fs";
import { type Backend, startBackend } from "./embedded-backend";
import { requireDatabase } from "./folder-contents";
import { NO_ROOM } from "./folder-lock";
import { writeMark } from "./log-mark";

const MB = 1024 * 1024;
const LOG_FILE_BYTES = 16 * MB;
/** A new file of log, and the most that one statement adds. PostgreSQL halts if it cannot write its log. */
const RESERVE_BYTES = LOG_FILE_BYTES + 4 * MB;
const RESTART_PAUSE_MS = 1000;

interface Events {
  /** The log is on the disk up to this position. */
  flushed: [position: number];
  notification: [channel: string, payload: string];
  /** Whatever was open or prepared is gone. */
  halted: [];
}

/** Keeps the embedded database running: it holds writes back from a full disk, and restarts after a halt. */
export class Engine extends EventEmitter<Events> {
  readonly #folder: string;
  readonly #channels = new Set<string>();
  #backend: Backend;
  #restarting?: Promise<void>;
  #nextRestart = 0;
  #flushesSeen = 0;
  /** Rises with every commit that wrote, and with every halt. */
  changes = 0;

  static async start(folder: string): Promise<Engine> {
    return new Engine(folder, await startBackend(folder));
  }

  constructor(folder: string, backend: Backend) {
    super();
    this.#folder = folder;
    this.#backend = this.#adopt(backend);
  }

  get halted(): boolean {
    return this.#backend.halted;
  }

  get haltedForRoom(): boolean {
    return this.halted && NO_ROOM.includes(this.#backend.disk.refusal ?? "");
  }

  get shortOfRoom(): boolean {
    const { bavail, bsize, blocks } = statfsSync(this.#folder);
    // Some network drives report no size at all.
    return blocks > 0 && bavail * bsize < RESERVE_BYTES;
  }

  /** Answers a batch of the wire protocol's messages. A commit is on the disk before its answer. */
  async run(batch: Uint8Array): Promise<Uint8Array> {
    if (this.halted) await this.#restart();
    const backend = this.#backend;
    const { database, disk } = backend;
    try {
      // It fails in a transaction that has failed already.
      if (database.isInTransaction() && this.shortOfRoom)
        await database.exec("SET TRANSACTION READ ONLY").catch(() => {});
      const { data } = await database.runExclusive(() =>
        database.execProtocol(batch, { throwOnError: false }),
      );
      if (disk.flushes > this.#flushesSeen && !database.isInTransaction()) await this.#markLog();
      return data;
    } catch (error) {
      backend.halted = true;
      this.changes++;
      await backend.close();
      this.emit("halted");
      throw error;
    }
  }

  /** The one backend outlives a connection, and must not hand its transaction or its statements to the next. */
  async forgetConnection(): Promise<void> {
    const { database } = this.#backend;
    if (this.halted) return;
    if (database.isInTransaction()) await database.exec("ROLLBACK");
    await database.exec("DEALLOCATE ALL");
  }

  /** `channel` is an SQL identifier. */
  async listen(channel: string): Promise<void> {
    this.#channels.add(channel);
    await this.#backend.database.exec(`LISTEN ${channel}`);
  }

  async close(): Promise<void> {
    await this.#restarting?.catch(() => {});
    if (!this.halted) await this.#backend.close();
  }

  #adopt(backend: Backend): Backend {
    backend.database.onNotification((channel, payload) => {
      this.changes++;
      this.emit("notification", channel, payload);
    });
    this.#flushesSeen = 0;
    return backend;
  }

  async #markLog(): Promise<void> {
    const { database, disk } = this.#backend;
    this.#flushesSeen = disk.flushes;
    this.changes++;
    const [answer] = await database.exec("SELECT (pg_current_wal_flush_lsn() - '0/0')::float8 AS position");
    const position: number = answer?.rows[0]?.position;
    // At the end of a file, the log may be flushed to the middle of a record, which recovery would drop.
    if (position % LOG_FILE_BYTES !== 0) writeMark(this.#folder, position);
    this.emit("flushed", position);
  }

  #restart(): Promise<void> {
    this.#restarting ??= (async () => {
      if (performance.now() < this.#nextRestart) throw new Error("The embedded database has halted");
      try {
        requireDatabase(this.#folder);
        this.#backend = this.#adopt(await startBackend(this.#folder));
        for (const channel of this.#channels) await this.listen(channel);
      } finally {
        this.#nextRestart = performance.now() + RESTART_PAUSE_MS;
      }
    })().finally(() => {
      this.#restarting = undefined;
    });
    return this.#restarting;
  }
}
