import { giveWay } from "../workers/give-way";
import type { Transaction } from "./database";
import { Prisma } from "./generated/client";

const ROWS_AT_ONCE = 25;
const PLAIN_ROWS_AT_ONCE = 200;

/** Prisma plans a statement on the thread that answers requests, in a time that grows with its rows. */
export async function insertInBatches<Row>(
  table: { createMany(given: { data: NoInfer<Row>[] }): PromiseLike<unknown> },
  rows: readonly Row[],
): Promise<void> {
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    if (start > 0) await giveWay();
    await table.createMany({ data: rows.slice(start, start + ROWS_AT_ONCE) });
  }
}

/** A row with every column named, since plain SQL fills in no default. */
export type Given<Row> = {
  [Column in keyof Row]: Row[Column] | (null extends Row[Column] ? undefined : never);
};

/** For thousands of rows, which plain SQL takes as one value: Prisma spends far longer on them than the database. */
export async function insertMany<Source>(
  tx: Transaction,
  table: Prisma.ModelName,
  sources: readonly Source[],
  rowsOf: (source: Source) => object[],
): Promise<void> {
  const name = Prisma.raw(`"${table}"`);
  const rows: object[] = [];
  for (const [index, source] of sources.entries()) {
    rows.push(...rowsOf(source));
    const more = index < sources.length - 1;
    if (rows.length < (more ? PLAIN_ROWS_AT_ONCE : 1)) continue;
    await tx.$executeRaw`INSERT INTO ${name}
      SELECT * FROM json_populate_recordset(NULL::${name}, ${JSON.stringify(rows.splice(0))}::text::json)`;
    if (more) await giveWay();
  }
}
