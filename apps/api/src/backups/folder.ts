import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { readAddress } from "../database/server-address";
import type { Settings } from "../installation/settings";
import { readBack } from "./aside";
import { passesChecksum } from "./backup-file";
import { showsLoss, type Tally } from "./losses";
import { backupName, backupsAmong, type Occasion, surplusBackups, timeOf } from "./retention";
import { writeBackup } from "./write-backup";

/** One database's automatic backups. Other processes may be adding to it and pruning it too. */
export class BackupFolder {
  readonly path: string;
  /** When each file that has passed its checksum was last modified. */
  readonly #sound = new Map<string, number>();
  #lastWritten?: { name: string; tally: Tally };

  constructor({ dataDir, databaseUrl }: Pick<Settings, "dataDir" | "databaseUrl">) {
    this.path = join(dataDir, "backups", databaseUrl ? serverFolder(databaseUrl) : "");
  }

  /** Oldest first. */
  async names(occasion?: Occasion): Promise<string[]> {
    return backupsAmong(await readdir(this.path).catch(() => []), occasion);
  }

  async newestGood(): Promise<{ file: string; at: Date } | undefined> {
    for (const name of (await this.names()).reverse())
      if (await this.#tallyIn(name)) return { file: join(this.path, name), at: timeOf(name) };
    return undefined;
  }

  /** Adds a backup unless it repeats the latest of its kind. Only once it has read back is that kind pruned. */
  async keep(occasion: Occasion, bytes: Buffer): Promise<void> {
    await mkdir(this.path, { recursive: true, mode: 0o700 });
    const good = await this.#goodNames(occasion);
    const latest = good.at(-1);
    if (latest && (await this.#read(latest)).equals(bytes)) return;
    const known = latest === this.#lastWritten?.name ? this.#lastWritten?.tally : undefined;
    const before = latest && (known ?? (await this.#tallyIn(latest)));

    // After the latest, even if the clock has been put back.
    const name = backupName(occasion, new Date(Math.max(Date.now(), latest ? +timeOf(latest) + 1 : 0)));
    const tally = await writeBackup(join(this.path, name), bytes);
    this.#lastWritten = { name, tally };

    if (before && showsLoss(before, tally))
      await rename(join(this.path, latest), join(this.path, backupName("before-loss", timeOf(latest))));
    for (const surplus of surplusBackups([...good, name], occasion)) {
      await rm(join(this.path, surplus), { force: true });
      this.#sound.delete(surplus);
    }
  }

  /** A file that has been spoilt must not take the place of a good one among those that are kept. */
  async #goodNames(occasion: Occasion): Promise<string[]> {
    const good: string[] = [];
    for (const name of await this.names(occasion)) {
      const { mtimeMs = 0 } = (await stat(join(this.path, name)).catch(() => undefined)) ?? {};
      if (this.#sound.get(name) !== mtimeMs && !(await passesChecksum(await this.#read(name)))) continue;
      this.#sound.set(name, mtimeMs);
      good.push(name);
    }
    return good;
  }

  async #tallyIn(name: string): Promise<Tally | undefined> {
    return readBack(await this.#read(name)).catch(() => undefined);
  }

  /** Nothing, if it has gone or cannot be read. */
  #read(name: string): Promise<Buffer> {
    return readFile(join(this.path, name)).catch(() => Buffer.alloc(0));
  }
}

/** Each database on a server has a folder of its own, so that none rotates out another's backups. */
function serverFolder(databaseUrl: string): string {
  const { place, database, user, schema } = readAddress(databaseUrl);
  const digest = createHash("sha256")
    .update(JSON.stringify([place, database, user, schema]))
    .digest("hex");
  return `${database.replace(/\W/g, "_")}-${digest.slice(0, 8)}`;
}
