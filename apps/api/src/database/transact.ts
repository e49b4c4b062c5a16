import type { Transaction } from "./database";
import type { PrismaClient } from "./generated/client";

/** The work was done and its COMMIT failed. If only the answer to that was lost, the work is stored. */
export class Unconfirmed extends Error {}

export async function transact<Outcome>(
  prisma: PrismaClient,
  work: (tx: Transaction) => Promise<Outcome>,
): Promise<Outcome> {
  let done = false;
  try {
    return await prisma.$transaction(async (tx) => {
      const outcome = await work(tx);
      done = true;
      return outcome;
    });
  } catch (cause) {
    throw done ? new Unconfirmed("A commit failed", { cause }) : cause;
  }
}
