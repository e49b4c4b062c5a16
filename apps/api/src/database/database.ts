import { PrismaPg } from "@prisma/adapter-pg";
import type { Settings } from "../settings";
import type { Connection } from "./connection";
import { connectEmbedded } from "./embedded";
import { type Prisma, PrismaClient } from "./generated/client";
import { connectToServer } from "./server";

/**
 * Inside a transaction, query only through this. The embedded database has one connection,
 * so the outer client would wait for ever for the transaction that is waiting for it.
 */
export type Transaction = Prisma.TransactionClient;

export interface Database extends Connection {
  prisma: PrismaClient;
}

/** Connects, but does not migrate. */
export async function openDatabase({
  databaseUrl,
  dataDir,
}: Pick<Settings, "databaseUrl" | "dataDir">): Promise<Database> {
  const connection = databaseUrl ? await connectToServer(databaseUrl) : await connectEmbedded(dataDir);
  const prisma = new PrismaClient({
    adapter: new PrismaPg(connection.pool),
    transactionOptions: { maxWait: 60_000, timeout: 120_000 },
  });
  return {
    ...connection,
    prisma,
    async close() {
      await prisma.$disconnect();
      await connection.close();
    },
  };
}
