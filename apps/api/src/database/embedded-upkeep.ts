import type pg from "pg";
import { giveWay } from "../workers/give-way";
import type { Engine } from "./embedded-engine";

/** A stretch of the log. Counted from its beginning, so that short evenings add up. */
const STRETCH_BYTES = 4 * 1024 * 1024;
const WITH_OLD_ROWS = `SELECT relid::regclass::text AS name FROM pg_stat_all_tables
                       WHERE n_dead_tup > 0 AND schemaname <> 'pg_toast'`;

/**
 * The embedded database has none of a server's background processes. After each stretch of log this does their
 * work: it frees the room of old rows, forgets plans made for smaller tables, and lets the log be reused.
 * Gives the function that stops it.
 */
export function keepUp(engine: Engine, pool: pg.Pool): () => Promise<void> {
  let stretch: number | undefined;
  let running: Promise<void> | undefined;
  let stopped = false;

  async function tidy(): Promise<void> {
    await pool.query("SELECT pg_stat_force_next_flush()");
    const { rows } = await pool.query(WITH_OLD_ROWS);
    for (const sql of [...rows.map(({ name }) => `VACUUM ${name}`), "DISCARD PLANS", "CHECKPOINT"]) {
      // A table at a time, with requests let in between.
      await giveWay();
      if (stopped || engine.shortOfRoom) return;
      await pool.query(sql);
    }
  }

  engine.on("flushed", (position) => {
    const reached = Math.floor(position / STRETCH_BYTES);
    stretch ??= reached;
    if (running || reached === stretch) return;
    stretch = reached;
    running = tidy()
      // The next stretch tries again, and a backup reports any damage.
      .catch(() => {})
      .finally(() => {
        running = undefined;
      });
  });
  return async () => {
    stopped = true;
    await running;
  };
}
