import type { Round } from "@pitboard/rules-core";
import type { Transaction } from "../database/database";
import type { PrismaClient } from "../database/generated/client";
import { insertMany } from "../database/in-batches";
import { giveWay } from "../workers/give-way";
import { resultRows } from "./round-rows";

// A round that a season already has cannot wait in a loading bay. Its first result is stored in place, and counts
// for nothing while the round names the bay.

/** It fails for a round that has a result by now, since two rows cannot hold one place. */
export async function storeWaitingResults(
  prisma: PrismaClient,
  bayId: string,
  rounds: readonly Round[],
): Promise<void> {
  for (const round of rounds) {
    await prisma.$transaction(async (tx) => {
      // The bay before the round, in the order that whoever clears it takes them.
      await tx.$executeRaw`SELECT FROM "League" WHERE id = ${bayId} FOR KEY SHARE`;
      await tx.round.update({ where: { id: round.id }, data: { bayId }, select: { id: true } });
      await insertMany(tx, "ResultEntry", [round], resultRows);
    });
    await giveWay();
  }
}

/** Makes those count that no other result has replaced meanwhile, and gives their rounds' ids. */
export async function admitWaitingResults(tx: Transaction, bayId: string): Promise<string[]> {
  const rounds = await tx.round.updateManyAndReturn({
    where: { bayId },
    data: { bayId: null },
    select: { id: true },
  });
  return rounds.map(({ id }) => id);
}

export async function discardWaitingResults(tx: Transaction, bayId: string): Promise<void> {
  // By way of the update, which waits for a save of the same round and then leaves that round alone.
  const ids = await admitWaitingResults(tx, bayId);
  if (ids.length > 0) await tx.resultEntry.deleteMany({ where: { roundId: { in: ids } } });
}
