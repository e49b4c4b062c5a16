import { asSeenBy, type Player, SPECTATOR } from "@pitboard/rules-core";
import { LRUCache } from "lru-cache";
import type { Transaction } from "../database/database";
import type { PrismaClient } from "../database/generated/client";
import type { SeasonContext } from "../http/handlers";
import { notFound } from "../http/problem";
import { CHRONOLOGY, oldestFirst } from "./chronology";
import type { StoredSeason } from "./load";
import { loadWithoutStalling } from "./load-in-parts";

export type { StoredSeason };

interface Wanted {
  id: string;
  /** The revision that the database has just reported. A copy of any other is not used. */
  revision: number;
}

/**
 * Seasons as the rules see them. What it gives is shared between requests: never change it.
 * Only `readWithin` gives sealed setups whoever asks, so no route that reads can let one slip.
 */
export class SeasonStore {
  readonly #prisma: PrismaClient;
  readonly #copies = new LRUCache<string, StoredSeason>({
    maxSize: 100_000,
    sizeCalculation: ({ season }) => 100 + season.drivers.length * season.rounds.length,
  });
  readonly #loading = new Map<string, Promise<StoredSeason[]>>();

  constructor(prisma: PrismaClient) {
    this.#prisma = prisma;
  }

  /** With the sealed setups of this player, and of no other. */
  async read(wanted: Wanted, player: Player = SPECTATOR): Promise<StoredSeason> {
    const stored = this.#copyOf(wanted) ?? (await this.#loadOnce(wanted))[0];
    if (!stored) throw notFound("season");
    return seenBy(stored, player);
  }

  /** In the order asked for, with a number of queries that does not grow with the list. */
  async readMany(wanted: readonly Wanted[]): Promise<StoredSeason[]> {
    const found = new Map(wanted.map((one) => [one.id, this.#copyOf(one)]));
    const missing = wanted.filter(({ id }) => !found.get(id)).map(({ id }) => id);
    if (missing.length > 0) for (const stored of await this.#load(missing)) found.set(stored.id, stored);
    return [...found.values()].flatMap((stored) => (stored ? seenBy(stored, SPECTATOR) : []));
  }

  /** Every season of a league, oldest first. */
  async readLeague(leagueId: string): Promise<StoredSeason[]> {
    return this.readMany(
      oldestFirst(await this.#prisma.season.findMany({ where: { leagueId }, ...CHRONOLOGY })),
    );
  }

  /** Ahead of a write, which would otherwise load it with the league locked. */
  async prepare(wanted: Wanted): Promise<void> {
    if ((this.#copies.get(wanted.id)?.revision ?? -1) < wanted.revision) await this.#loadOnce(wanted);
  }

  /** For the write path. Nothing read here is kept, since the transaction may yet roll back. */
  async readWithin(tx: Transaction, id: string): Promise<StoredSeason> {
    const row = await tx.season.findUnique({ where: { id }, select: { id: true, revision: true } });
    const stored = row && (this.#copyOf(row) ?? (await loadWithoutStalling(tx, [id]))[0]);
    if (!stored) throw notFound("season");
    return stored;
  }

  /** After a committed write that raised the revision and changed nothing held here, such as a tap. */
  keep(stored: StoredSeason): void {
    this.#copies.set(stored.id, stored);
  }

  #copyOf({ id, revision }: Wanted): StoredSeason | undefined {
    const copy = this.#copies.get(id);
    return copy?.revision === revision ? copy : undefined;
  }

  /** After a write, every open screen asks at once; one load serves them all. */
  #loadOnce({ id, revision }: Wanted): Promise<StoredSeason[]> {
    const key = `${id} ${revision}`;
    const loading = this.#loading.get(key) ?? this.#load([id]).finally(() => this.#loading.delete(key));
    this.#loading.set(key, loading);
    return loading;
  }

  async #load(ids: string[]): Promise<StoredSeason[]> {
    const loaded = await loadWithoutStalling(this.#prisma, ids);
    for (const stored of loaded) this.#copies.set(stored.id, stored);
    return loaded;
  }
}

/** Works something out once for each revision of a season, and forgets it with that revision. */
export function oncePerRevision<Value>(
  workOut: (stored: StoredSeason) => Value,
): (stored: StoredSeason) => Value {
  const values = new WeakMap<StoredSeason, Value>();
  return (stored) => {
    if (!values.has(stored)) values.set(stored, workOut(stored));
    return values.get(stored) as Value;
  };
}

const copiesSeen = oncePerRevision(() => new Map<string, StoredSeason>());

/** Each audience has a copy of its own, and so its own entry in whatever is kept `oncePerRevision`. */
function seenBy(stored: StoredSeason, player: Player): StoredSeason {
  if (!stored.season.sealedSetups) return stored;
  const [copies, key] = [copiesSeen(stored), [...player.teamIds, ...player.driverIds].join()];
  const copy = copies.get(key) ?? { ...stored, ...asSeenBy(stored.season, player) };
  copies.set(key, copy);
  return copy;
}

/** The route's season with the caller's own sealed setups. It asks who is calling only if that matters. */
export async function readAsCaller({ seasons, scope, caller }: SeasonContext): Promise<StoredSeason> {
  const stored = await seasons.read(scope.season);
  return stored.season.sealedSetups ? seasons.read(scope.season, (await caller()).rights) : stored;
}

declare module "../http/handlers" {
  interface Services {
    seasons: SeasonStore;
  }
}
