import { readFile } from "node:fs/promises";
import { counted } from "@pitboard/rules-core";
import { newSecret } from "../access/secrets";
import { setPassword } from "../accounts/credentials";
import { unpackBackup } from "../backups/backup-file";
import { restoreBackup } from "../backups/restore";
import { takeBackup } from "../backups/take-backup";
import { upgradeDatabase } from "../backups/upgrade";
import { writeDurably } from "../backups/write-durably";
import { type Database, openDatabase } from "../database/database";
import { PlainError } from "../plain-error";
import type { Settings } from "../settings";

export async function backUp(settings: Settings, file: string): Promise<string> {
  const bytes = await withDatabase(settings, ({ pool }) => takeBackup(pool));
  if (!bytes)
    throw new PlainError("The database holds nothing to back up. Check PITBOARD_DATA_DIR or DATABASE_URL.");
  await writeDurably(file, bytes).catch(({ code }: NodeJS.ErrnoException) => {
    throw new PlainError(`Cannot write ${file} (${code}).`);
  });
  return `Backed up to ${file}`;
}

export async function restore(settings: Settings, file: string): Promise<string> {
  const bytes = await readFile(file).catch(({ code }: NodeJS.ErrnoException) => {
    throw new PlainError(`Cannot read ${file} (${code}).`);
  });
  const backup = await unpackBackup(bytes);
  return withDatabase(settings, async ({ pool, prisma }) => {
    await restoreBackup(pool, backup);
    const leagues = counted(await prisma.league.count(), "league");
    return `Restored ${leagues} with ${counted(await prisma.season.count(), "season")}. Everybody signs in again.`;
  });
}

export function resetPassword(settings: Settings, username: string): Promise<string> {
  return withDatabase(settings, async ({ pool, prisma }) => {
    await upgradeDatabase(pool, settings);
    const user = await prisma.user.findUnique({ where: { username: username.toLowerCase() } });
    if (!user) throw new PlainError(`There is no account with the username “${username}”.`);
    const { secret: password } = newSecret();
    await prisma.$transaction((tx) => setPassword(tx, user.id, password));
    return `The new password of ${user.username} is ${password}`;
  });
}

async function withDatabase<Outcome>(
  settings: Settings,
  work: (database: Database) => Promise<Outcome>,
): Promise<Outcome> {
  const database = await openDatabase(settings);
  try {
    return await work(database);
  } finally {
    await database.close();
  }
}
