import { randomUUID } from "node:crypto";
import { type Season, sameFacts, seasonOf } from "@pitboard/rules-core";
import type { Transaction } from "../database/database";
import type { PrismaClient } from "../database/generated/client";
import type { Context, Services } from "../http/handlers";
import { eraseLeague } from "../writes/erase-league";
import { type Write, writeLeague } from "../writes/write-path";
import { knownEntrants, recogniseAll } from "./identities";
import { isBulky, onSeasonWorker } from "./large-seasons";
import { createSeason } from "./save";
import { discardWaitingResults } from "./waiting-results";

// Storing thousands of results takes seconds, and one transaction would hold the league's lock, and the embedded
// database's one connection, for all of them. So they are stored first, a few at a time, in a hidden league: the bay.
// The write itself then only moves them across, all or none.

const NONE = { none: {} };

export interface Bay {
  tx: PrismaClient;
  leagueId: string;
  bayId: string;
}

/** Moves the bay's new drivers and teams into the league, and gives what was loaded, if that still holds good. */
export type Unload<Loaded> = (write: Write) => Promise<Loaded | undefined>;

/** Runs `load` with no lock held, and then `deliver`, which writes with or without what was loaded. */
export async function throughBay<Loaded, Outcome>(
  context: Context,
  leagueId: string,
  load: (bay: Bay) => Promise<Loaded | undefined>,
  deliver: (unload: Unload<Loaded>) => Promise<Outcome>,
): Promise<Outcome> {
  const { prisma } = context.database;
  const bayId = randomUUID();
  const known = await knownEntrants({ tx: prisma, leagueId });
  try {
    const loaded = await prisma.league
      .create({ data: { id: bayId, name: "", visibility: "private", bayOf: leagueId } })
      .then(() => load({ tx: prisma, leagueId, bayId }))
      // Whatever is wrong, the write meets it again, and gives the answer that it would for a small season.
      .catch(() => undefined);
    return await deliver(async (write) => {
      const { tx } = write;
      if (!loaded || !(await lockBay(tx, bayId)) || !sameFacts(known, await knownEntrants(write)))
        return undefined;
      const across = { where: { leagueId: bayId }, data: { leagueId } };
      await tx.driver.updateMany(across);
      await tx.team.updateMany(across);
      return loaded;
    });
  } finally {
    await clearAbandoned(context, { id: bayId });
  }
}

/** `writeLeague`, for a write that adds these seasons. `work` is given the ids of any that are stored already. */
export async function receiveSeasons<Outcome>(
  context: Context,
  leagueId: string,
  seasons: readonly Season[],
  work: (write: Write, storedIds: readonly string[]) => Promise<Outcome>,
): Promise<Outcome> {
  const deliver = (unload?: Unload<string[]>): Promise<Outcome> =>
    writeLeague(context, leagueId, async (write) => work(write, (await unload?.(write)) ?? []));
  return isBulky(seasons)
    ? throughBay(context, leagueId, (bay) => loadAll(bay, seasons), deliver)
    : deliver();
}

async function loadAll(bay: Bay, seasons: readonly Season[]): Promise<string[] | undefined> {
  const ids: string[] = [];
  for (const season of seasons) {
    const identities = await recogniseAll(bay, undefined, season);
    const admitted = await onSeasonWorker("admit", { facts: season, identities });
    if (!admitted) return undefined;
    ids.push(await createSeason(bay.tx, bay.bayId, seasonOf(admitted)));
  }
  return ids;
}

/** What cannot be cleared now, as on a full disk, does no harm until the next start. */
export async function clearAbandoned({ database, log }: Services, which?: { id: string }): Promise<void> {
  await database.prisma
    .$transaction((tx) => clearBays(tx, which))
    .catch((error) => log.warn({ err: error }, "A season that was not added could not be cleared away"));
}

/** Throws away what was being loaded, which nobody has been told is saved. A request that still wants it starts over. */
export async function clearBays(tx: Transaction, which: { id?: string; bayOf?: string } = {}): Promise<void> {
  for (const { id } of await tx.league.findMany({ where: { bayOf: { not: null }, ...which } })) {
    if (!(await lockBay(tx, id))) continue;
    await discardWaitingResults(tx, id);
    // One that was unloaded is empty, and erasing it would search every table.
    const empty = await tx.league.deleteMany({ where: { id, seasons: NONE, drivers: NONE, teams: NONE } });
    if (empty.count === 0) await eraseLeague(tx, id);
  }
}

/** Whether it is still there. Nothing more can be loaded into it until the transaction ends. */
async function lockBay(tx: Transaction, id: string): Promise<boolean> {
  const found = await tx.$executeRaw`SELECT FROM "League" WHERE id = ${id} FOR UPDATE`;
  await tx.$executeRaw`SELECT FROM "Season" WHERE "leagueId" = ${id} FOR UPDATE`;
  await tx.$executeRaw`SELECT FROM "Round" JOIN "Season" ON "Season".id = "seasonId" WHERE "leagueId" = ${id} FOR UPDATE`;
  return found > 0;
}
