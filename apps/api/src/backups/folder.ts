import { mkdir, readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { backupName, backupsAmong, type Occasion, surplusBackups } from "./retention";
import { writeDurably } from "./write-durably";

export function backupFolder(dataDir: string): string {
  return join(dataDir, "backups");
}

/** Adds a backup unless it repeats the latest of its kind, then prunes that kind. */
export async function keepBackup(folder: string, occasion: Occasion, bytes: Buffer): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const latest = backupsAmong(await readdir(folder), occasion).at(-1);
  if (latest && bytes.equals(await readFile(join(folder, latest)))) return;
  await writeDurably(join(folder, backupName(occasion, new Date())), bytes);
  for (const file of surplusBackups(await readdir(folder), occasion)) await rm(join(folder, file));
}
