import pg from "pg";
import type { Connection } from "./connection";
import { checkRows } from "./damage";
import { databaseFolder, openFolder } from "./database-folder";
import { Engine } from "./embedded-engine";
import { EmbeddedSocket } from "./embedded-socket";
import { keepUp } from "./embedded-upkeep";
import { onCopyOf } from "./folder-copy";
import { lockFolder, unwritable } from "./folder-lock";
import { seal } from "./folder-seal";
import { failedWith } from "./sql-state";
import { askOn } from "./sql-transaction";

export async function connectEmbedded(dataDir: string, mustExist: boolean): Promise<Connection> {
  const folder = databaseFolder(dataDir);
  const unlock = await lockFolder(dataDir);
  const engine = await openFolder(folder, mustExist, () => Engine.start(folder)).catch(async (error) => {
    await unlock();
    throw "syscall" in error ? unwritable(error.path ?? folder, error.code) : error;
  });
  const pool = poolOn(engine);
  const stopUpkeep = keepUp(engine, pool);
  let trusted = true;

  return {
    pool,
    schema: "public",
    folder,
    async listen(channel, { onMessage, onGap }) {
      engine.on("notification", (on, payload) => on === channel && onMessage(payload)).on("halted", onGap);
      await engine.listen(pg.escapeIdentifier(channel));
    },
    changes: () => engine.changes,
    isAway: async () => engine.halted,
    isFull: (error) => engine.haltedForRoom || failedWith(error, "diskFull", "readOnly"),
    distrust() {
      trusted = false;
    },
    async close() {
      await stopUpkeep();
      // A file that was cut short while it ran must not be sealed as whole.
      await checkRows(askOn(pool)).catch(() => {
        trusted = false;
      });
      await pool.end();
      await engine.close();
      // With no seal, as on a full disk, the next start only takes longer.
      if (trusted) await seal(folder).catch(() => {});
      await unlock();
    },
  };
}

/** For another process than the one that serves the folder, which does not notice it. */
export function readCopyOf<Outcome>(
  folder: string,
  read: (pool: pg.Pool) => Promise<Outcome>,
): Promise<Outcome> {
  return onCopyOf(folder, (backend, copy) => {
    const pool = poolOn(new Engine(copy, backend));
    return read(pool).finally(() => pool.end());
  });
}

function poolOn(engine: Engine): pg.Pool {
  const pool = new pg.Pool({
    max: 1,
    idleTimeoutMillis: 0,
    ssl: false,
    user: "postgres",
    stream: () => new EmbeddedSocket(engine),
  });
  // A halt fails the query that met it, and the connection is replaced when next needed.
  return pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
}
