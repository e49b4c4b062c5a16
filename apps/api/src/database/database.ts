import { PrismaPg } from "@prisma/adapter-pg";
import type { Settings } from "../installation/settings";
import type { Connection } from "./connection";
import { type Prisma, PrismaClient } from "./generated/client";
import { statementNamer } from "./prepared-statements";
import { connectToServer } from "./server";

/**
 * Inside a transaction, query only through this. The embedded database has one connection,
 * so the outer client would wait for ever for the transaction that is waiting for it.
 */
export type Transaction = Prisma.TransactionClient;

export interface Database extends Connection {
  prisma: PrismaClient;
}

/** Connects, but does not migrate. With `mustExist`, a missing embedded database is damage, not a new site. */
export async function openDatabase(
  { databaseUrl, dataDir }: Pick<Settings, "databaseUrl" | "dataDir">,
  { mustExist = false } = {},
): Promise<Database> {
  const connection = databaseUrl
    ? await connectToServer(databaseUrl)
    : await (await import("./embedded")).connectEmbedded(dataDir, mustExist);
  const prisma = new PrismaClient({
    adapter: new PrismaPg(connection.pool, {
      schema: connection.schema,
      statementNameGenerator: statementNamer(),
    }),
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
