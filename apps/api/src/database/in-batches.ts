import { giveWay } from "../workers/give-way";

const ROWS_AT_ONCE = 25;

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
