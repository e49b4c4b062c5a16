import { randomUUID } from "node:crypto";
import { type Season, sameFacts, seasonOf } from "@pitboard/rules-core";
import type { Transaction } from "../database/database";
import type { Context, Services } from "../http/handlers";
import { eraseLeague } from "../writes/erase-league";
import { type Write, writeLeague } from "../writes/write-path";
import { knownEntrants, recogniseAll } from "./identities";
import { isBulky, onSeasonWorker } from "./large-seasons";
import { createSeason } from "./save";

// Storing thousands of results takes seconds, and one transaction would hold the league's lock, and the embedded
// database's one connection, for all of them. So they are stored first, a few at a time, in a hidden league: the bay.
// The write itself then only moves them across, all or none.

interface Loaded {
  seasonIds: string[];
  /** The drivers and teams that the seasons' names were matched against. */
  known: unknown;
}

/** `writeLeague`, for a write that adds these seasons. `work` is given the ids of any that are stored already. */
export async function receiveSeasons<Outcome>(
  context: Context,
  leagueId: string,
  seasons: readonly Season[],
  work: (write: Write, storedIds: readonly string[]) => Promise<Outcome>,
): Promise<Outcome> {
  if (!isBulky(seasons)) return writeLeague(context, leagueId, (write) => work(write, []));
  const { prisma } = context.database;
  const bayId = randomUUID();
  try {
    // Whatever is wrong, the write meets it again, and gives the answer that it would for a small season.
    const loaded = await load(prisma, leagueId, bayId, seasons).catch(() => undefined);
    return await writeLeague(context, leagueId, async (write) => {
      if (!loaded || !(await isStillGood(write, bayId, loaded))) return work(write, []);
      const across = { where: { leagueId: bayId }, data: { leagueId } };
      await write.tx.driver.updateMany(across);
      await write.tx.team.updateMany(across);
      const outcome = await work(write, loaded.seasonIds);
      await write.tx.league.deleteMany({ where: { id: bayId, seasons: { none: {} } } });
      return outcome;
    });
  } finally {
    await clearAbandoned(context, { id: bayId });
  }
}

async function load(
  prisma: Transaction,
  leagueId: string,
  bayId: string,
  seasons: readonly Season[],
): Promise<Loaded> {
  const known = await knownEntrants({ tx: prisma, leagueId });
  await prisma.league.create({ data: { id: bayId, name: "", visibility: "private", bayOf: leagueId } });
  const seasonIds: string[] = [];
  for (const season of seasons) {
    const identities = await recogniseAll({ tx: prisma, leagueId, bayId }, undefined, season);
    const admitted = await onSeasonWorker("admit", { facts: season, identities });
    if (!admitted) throw new Error("The rules refuse it");
    seasonIds.push(await createSeason(prisma, bayId, seasonOf(admitted)));
  }
  return { seasonIds, known };
}

async function isStillGood(write: Write, bayId: string, { known }: Loaded): Promise<boolean> {
  return (await lockBay(write.tx, bayId)) && sameFacts(known, await knownEntrants(write));
}

/** What cannot be cleared now, as on a full disk, does no harm until the next start. */
export async function clearAbandoned({ database, log }: Services, which?: { id: string }): Promise<void> {
  await database.prisma
    .$transaction((tx) => clearBays(tx, which))
    .catch((error) => log.warn({ err: error }, "A season that was not added could not be cleared away"));
}

/** Throws away what was being loaded, which nobody has been told is saved. A request that still wants it starts over. */
export async function clearBays(tx: Transaction, which: { id?: string; bayOf?: string } = {}): Promise<void> {
  for (const { id } of await tx.league.findMany({ where: { bayOf: { not: null }, ...which } }))
    if (await lockBay(tx, id)) await eraseLeague(tx, id);
}

/** Whether it is still there. Nothing more can be loaded into it until the transaction ends. */
async function lockBay(tx: Transaction, id: string): Promise<boolean> {
  const found = await tx.$executeRaw`SELECT FROM "League" WHERE id = ${id} FOR UPDATE`;
  await tx.$executeRaw`SELECT FROM "Season" WHERE "leagueId" = ${id} FOR UPDATE`;
  await tx.$executeRaw`SELECT FROM "Round" JOIN "Season" ON "Season".id = "seasonId" WHERE "leagueId" = ${id} FOR UPDATE`;
  return found > 0;
}
