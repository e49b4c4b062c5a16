import { seasonSchema } from "@pitboard/rules-core";
import type { Transaction } from "../database/database";
import { giveWay } from "../workers/give-way";
import { isLarge } from "./large-seasons";
import { loadSeasons, type StoredSeason } from "./load";
import { ROUND_PARTS, roundFacts } from "./round-rows";

const CARS_AT_ONCE = 200;

/** `loadSeasons`, except that a season large enough to hold other requests up is read a few rounds at a time. */
export async function loadWithoutStalling(tx: Transaction, ids: readonly string[]): Promise<StoredSeason[]> {
  const sizes = await tx.season.findMany({
    where: { id: { in: [...ids] } },
    select: { id: true, _count: { select: { drivers: true, rounds: true } } },
  });
  const large = sizes.filter(({ _count }) => isLarge(_count.drivers, _count.rounds)).map(({ id }) => id);
  const loaded: StoredSeason[] = [];
  for (const id of large) loaded.push(...(await inParts(tx, id)));
  const others = ids.filter((id) => !loaded.some((stored) => stored.id === id));
  return others.length > 0 ? [...loaded, ...(await loadSeasons(tx, others))] : loaded;
}

/** Nothing if a write landed between two of the parts. The season is then read in one. */
async function inParts(tx: Transaction, id: string): Promise<StoredSeason[]> {
  const [stored] = await loadSeasons(tx, [id], { bare: true });
  if (!stored) return [];
  const { rounds, drivers } = stored.season;
  const step = Math.ceil(CARS_AT_ONCE / drivers.length);
  for (let done = 0; done < rounds.length; done += step) {
    const where = { seasonId: id, number: { gt: done, lte: done + step } };
    for (const row of await tx.round.findMany({ where, include: ROUND_PARTS }))
      rounds[row.number - 1] = seasonSchema.shape.rounds.element.parse(roundFacts(row));
    await giveWay();
  }
  return (await tx.season.count({ where: { id, revision: stored.revision } })) > 0 ? [stored] : [];
}
