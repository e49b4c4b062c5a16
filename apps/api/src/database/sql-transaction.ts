import { setImmediate } from "node:timers/promises";
import type pg from "pg";
import type { Ask } from "./damage";

/** The embedded database runs on the thread that answers requests, so each statement lets them go first. */
export function askOn(database: pg.Pool | pg.PoolClient): Ask {
  return async (sql) =>
    [await setImmediate().then(() => database.query(sql))].flat().flatMap(({ rows }) => rows);
}

/** A transaction in plain SQL, for work on the schema itself, which Prisma's client cannot do. */
export async function sqlTransaction<Outcome>(
  pool: pg.Pool,
  work: (client: pg.PoolClient) => Promise<Outcome>,
): Promise<Outcome> {
  const client = await pool.connect();
  try {
    await client.query("BEGIN");
    const outcome = await work(client);
    await client.query("COMMIT");
    return outcome;
  } catch (error) {
    // If this fails too, the connection is gone, and the first error says why.
    await client.query("ROLLBACK").catch(() => {});
    throw error;
  } finally {
    client.release();
  }
}
