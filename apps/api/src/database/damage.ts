import { PlainError } from "../installation/plain-error";
import { failedWith } from "./sql-state";

/** The database no longer holds what was stored. Its message is the finding, as a clause. */
export class Damage extends PlainError {}

/** Runs statements, which are one transaction if none is open, and gives all their rows. */
export type Ask = <Row>(sql: string) => Promise<Row[]>;

/** For each table, two queries that count its rows: by way of its primary key, and directly. */
const LOST_ROWS = `
  SELECT format('the table %s has lost rows', conrelid::regclass) AS finding,
         format('SELECT count(*) FROM (SELECT FROM %s ORDER BY %s OFFSET 0) keys', conrelid::regclass,
                (SELECT string_agg(quote_ident(attname), ', ' ORDER BY place)
                 FROM unnest(conkey) WITH ORDINALITY AS key (attnum, place)
                 JOIN pg_attribute USING (attnum) WHERE attrelid = conrelid)) AS "byIndex",
         format('SELECT count(*) FROM %s', conrelid::regclass) AS "byTable"
  FROM pg_constraint WHERE contype = 'p' AND connamespace = quote_ident(current_schema())::regnamespace`;

/** For each foreign key, a query that counts the rows which refer to nothing. */
const ORPHANS = `
  SELECT format('the table %s has lost rows', confrelid::regclass) AS finding,
         format('SELECT count(*) FROM %s child WHERE %s AND NOT EXISTS (SELECT FROM %s parent WHERE %s)',
                conrelid::regclass, string_agg(format('child.%I IS NOT NULL', child.attname), ' AND '),
                confrelid::regclass, string_agg(format('parent.%I = child.%I', parent.attname, child.attname), ' AND ')) AS sql
  FROM pg_constraint CROSS JOIN unnest(conkey, confkey) AS key (own, referred)
  JOIN pg_attribute child ON (child.attrelid, child.attnum) = (conrelid, own)
  JOIN pg_attribute parent ON (parent.attrelid, parent.attnum) = (confrelid, referred)
  WHERE contype = 'f' AND connamespace = quote_ident(current_schema())::regnamespace
  GROUP BY pg_constraint.oid, conrelid, confrelid`;

const planning = (settings: Record<string, "on" | "off">): string =>
  Object.entries(settings)
    .map(([name, value]) => `SET LOCAL ${name} = ${value}`)
    .join(";");
const ONE_MOMENT = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL jit = off";
const THROUGH_INDEX = planning({
  enable_indexonlyscan: "off",
  enable_bitmapscan: "off",
  enable_seqscan: "off",
  enable_sort: "off",
});
const THROUGH_TABLE = planning({ enable_seqscan: "on", enable_indexscan: "off", enable_nestloop: "off" });

/**
 * PostgreSQL reads a table whose file was cut short without complaint. This sets each table against its index
 * and against the rows that refer to it. It needs no privilege. Each check is a transaction of its own, so writes go on.
 */
export async function checkRows(ask: Ask): Promise<void> {
  const counts = async (...statements: string[]): Promise<number[]> =>
    (await ask<{ count: string }>([ONE_MOMENT, ...statements].join(";"))).map(({ count }) => Number(count));

  for (const { finding, byIndex, byTable } of await ask<Record<"finding" | "byIndex" | "byTable", string>>(
    LOST_ROWS,
  )) {
    const [indexed, stored] = await counts(THROUGH_INDEX, byIndex, THROUGH_TABLE, byTable);
    if (indexed !== stored) throw new Damage(finding);
  }
  for (const { finding, sql } of await ask<Record<"finding" | "sql", string>>(ORPHANS)) {
    const [orphans] = await counts(THROUGH_TABLE, sql);
    if (orphans) throw new Damage(finding);
  }
}

/** Rethrows, as `Damage` where PostgreSQL itself has met a broken file. */
export function rethrowAsDamage(error: unknown): never {
  throw failedWith(error, "corruptData", "corruptIndex", "missingFile")
    ? new Damage((error as Error).message)
    : error;
}
