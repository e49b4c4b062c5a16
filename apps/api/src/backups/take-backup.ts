import pg from "pg";
import { type Ask, checkRows, rethrowAsDamage } from "../database/damage";
import { appliedMigrations, type Migration, readMigrations } from "../database/migrations";
import { askOn, sqlTransaction } from "../database/sql-transaction";
import { packBackup } from "./backup-file";
import { lastingTables } from "./tables";

const ROWS_AT_A_TIME = 500;

/**
 * The backup file of one moment, taken while writes go on; nothing if the database holds nothing.
 * It throws `Damage` rather than back up a database that has lost rows.
 */
export async function takeBackup(
  pool: pg.Pool,
  known: readonly Migration[] = readMigrations(),
): Promise<Buffer | undefined> {
  const backup = await sqlTransaction(pool, async (client) => {
    await client.query("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY");
    const migrations = await appliedMigrations(client, known);
    const tables: Record<string, string[]> = {};
    for (const table of migrations.length > 0 ? await lastingTables(client) : [])
      tables[table] = await rowsOf(askOn(client), table);
    return { migrations, tables };
  }).catch(rethrowAsDamage);
  await checkRows(askOn(pool)).catch(rethrowAsDamage);
  return Object.values(backup.tables).some((rows) => rows.length > 0) ? packBackup(backup) : undefined;
}

/** Each as its JSON, fetched a few at a time, in an order that is the same on any database. */
async function rowsOf(ask: Ask, table: string): Promise<string[]> {
  const name = pg.escapeIdentifier(table);
  // Most tables take one round trip. The cursor ends with the transaction.
  let opening = `DECLARE ${name} NO SCROLL CURSOR FOR SELECT row_to_json(t)::text AS json FROM ${name} t;`;
  const rows: string[] = [];
  for (let more = true; more; opening = "") {
    const some = await ask<{ json: string }>(`${opening} FETCH ${ROWS_AT_A_TIME} FROM ${name}`);
    rows.push(...some.map(({ json }) => json));
    more = some.length === ROWS_AT_A_TIME;
  }
  return rows.sort();
}
