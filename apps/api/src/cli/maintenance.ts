import { mkdtemp, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { newSecret } from "../access/secrets";
import { setPassword } from "../accounts/credentials";
import { type Backup, unpackBackup } from "../backups/backup-file";
import { openChecked } from "../backups/open-checked";
import { restoreBackup } from "../backups/restore";
import { takeBackup } from "../backups/take-backup";
import { upgradeDatabase } from "../backups/upgrade";
import { writeBackup } from "../backups/write-backup";
import { Damage } from "../database/damage";
import type { Database } from "../database/database";
import { replaceDatabase } from "../database/database-folder";
import { PlainError } from "../installation/plain-error";
import type { Settings } from "../installation/settings";

export async function backUp(settings: Settings, file: string): Promise<string> {
  const bytes = await using(await openChecked(settings), ({ pool }) => takeBackup(pool));
  if (!bytes)
    throw new PlainError("The database holds nothing to back up. Check PITBOARD_DATA_DIR or DATABASE_URL.");
  await writeBackup(file, bytes).catch(({ code, message }: NodeJS.ErrnoException) => {
    throw new PlainError(`Cannot write ${file} (${code ?? message}).`);
  });
  return `Backed up to ${file}`;
}

export async function restore(settings: Settings, file: string): Promise<string> {
  const bytes = await readFile(file).catch(({ code }: NodeJS.ErrnoException) => {
    throw new PlainError(`Cannot read ${file} (${code}).`);
  });
  const backup = await unpackBackup(bytes);
  return fill(settings, backup).catch((error) => {
    if (error instanceof Damage) return replaceDamaged(settings, backup);
    throw error;
  });
}

async function fill(settings: Settings, backup: Backup): Promise<string> {
  return using(await openChecked(settings), async ({ pool, prisma }) => {
    await restoreBackup(pool, backup);
    const league = { bayOf: null };
    const [leagues, seasons] = [
      await prisma.league.count({ where: league }),
      await prisma.season.count({ where: { league } }),
    ];
    const some = (count: number, what: string): string => `${count} ${what}${count === 1 ? "" : "s"}`;
    return `Restored ${some(leagues, "league")} with ${some(seasons, "season")}. Everybody signs in again.`;
  });
}

/** The new database is finished to one side, so the damaged one is not so much as moved unless that succeeds. */
async function replaceDamaged(settings: Settings, backup: Backup): Promise<string> {
  const dataDir = await mkdtemp(join(settings.dataDir, "restoring-"));
  try {
    const outcome = await fill({ ...settings, dataDir }, backup);
    const aside = await replaceDatabase(settings.dataDir, dataDir);
    return aside ? `${outcome}\nThe damaged database is kept in ${aside}` : outcome;
  } finally {
    await rm(dataDir, { recursive: true, force: true });
  }
}

export async function resetPassword(settings: Settings, username: string): Promise<string> {
  return using(await openChecked(settings), async ({ pool, prisma }) => {
    await upgradeDatabase(pool, settings);
    const user = await prisma.user.findUnique({ where: { username: username.toLowerCase() } });
    if (!user) throw new PlainError(`There is no account with the username “${username}”.`);
    const { secret: password } = newSecret();
    await prisma.$transaction((tx) => setPassword(tx, user.id, password));
    return `The new password of ${user.username} is ${password}`;
  });
}

export async function using<Outcome>(
  database: Database,
  work: (database: Database) => Promise<Outcome>,
): Promise<Outcome> {
  try {
    return await work(database);
  } catch (error) {
    if (error instanceof Damage) database.distrust();
    throw error;
  } finally {
    await database.close();
  }
}
