import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { sameName } from "@pitboard/rules-core";
import { unpackBackup } from "../backups/backup-file";
import { askToCatchUp } from "../backups/catch-up";
import { BackupFolder } from "../backups/folder";
import { openChecked } from "../backups/open-checked";
import { restoreBackup } from "../backups/restore";
import { upgradeDatabase } from "../backups/upgrade";
import { type Database, openDatabase } from "../database/database";
import { isFolderInUse } from "../database/folder-lock";
import { PlainError } from "../installation/plain-error";
import type { Settings } from "../installation/settings";
import { SeasonStore } from "../seasons/season-store";
import { onSiteWorker, siteFiles } from "../site/site-files";
import { writeSite } from "../site/write-site";
import { using } from "./maintenance";

export async function publish(settings: Settings, wanted: string, folder: string): Promise<string> {
  const draw = async ({ prisma }: Database): ReturnType<typeof siteFiles> => {
    const { id, name, visibility } = leagueMeant(
      await prisma.league.findMany({ where: { bayOf: null }, orderBy: { name: "asc" } }),
      wanted,
    );
    if (visibility === "private")
      console.warn(
        `Warning: ${name} is private, but a website has no sign-in. Wherever you put it, anybody with its address can read it.`,
      );
    return siteFiles(prisma, new SeasonStore(prisma), id).finally(onSiteWorker.stop);
  };
  const served = !settings.databaseUrl && (await isFolderInUse(settings.dataDir));
  const { league, files } = await (served ? onCopy : onDatabase)(settings, draw);
  const { removed } = await writeSite(folder, league.id, files);
  const tally = `${Object.keys(files).length} files${removed > 0 ? `, and removed ${removed} that it no longer has` : ""}`;
  return `Published ${league.name}: ${tally}. Open ${resolve(folder, "index.html")}`;
}

function leagueMeant<League extends Record<"id" | "slug" | "name", string>>(
  leagues: League[],
  wanted: string,
): League {
  const exact = leagues.find(({ id, slug }) => id === wanted || slug === wanted);
  const [meant, ...namesakes] = exact ? [exact] : leagues.filter(({ name }) => sameName(name, wanted));
  if (meant && namesakes.length === 0) return meant;
  if (leagues.length === 0)
    throw new PlainError("There is no league yet. Check PITBOARD_DATA_DIR or DATABASE_URL.");
  const choices = (meant ? [meant, ...namesakes] : leagues).map(({ slug, name }) => `  ${slug}  (${name})`);
  const fault = meant ? `Several leagues are called “${wanted}”.` : `There is no league “${wanted}”.`;
  throw new PlainError([`${fault} Name one of these:`, ...choices].join("\n"));
}

type Work<Outcome> = (database: Database) => Promise<Outcome>;

async function onDatabase<Outcome>(settings: Settings, work: Work<Outcome>): Promise<Outcome> {
  return using(await openChecked(settings), async (database) => {
    await upgradeDatabase(database.pool, settings);
    return work(database);
  });
}

/** Only one process can open the embedded database, so this works on a copy of what the other has just backed up. */
async function onCopy<Outcome>(settings: Settings, work: Work<Outcome>): Promise<Outcome> {
  const backup = (await askToCatchUp(settings.dataDir)) && (await new BackupFolder(settings).newestGood());
  if (!backup)
    throw new PlainError(
      `Another Pitboard is using ${settings.dataDir}, and gave no backup to publish from. Stop it and try again, or download the website from the league's Get online page.`,
    );
  const facts = await unpackBackup(await readFile(backup.file));
  const dataDir = await mkdtemp(join(tmpdir(), "pitboard-publish-"));
  try {
    return await using(await openDatabase({ dataDir }), async (copy) => {
      await restoreBackup(copy.pool, facts);
      return work(copy);
    });
  } finally {
    await rm(dataDir, { recursive: true, force: true });
  }
}
