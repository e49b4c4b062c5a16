import type { RaceFinish } from "../model/explanation";
import type { ResultEntry } from "../model/facts";
import type { FinishStatus } from "../model/vocabulary";

const BEHIND_FINISHERS = ["retired", "disqualified", "did-not-start"] as const;

/** Finishers, then retirements, then the rest, each as they were recorded. */
export function inFinishingOrder<Entry extends { status: FinishStatus }>(entries: readonly Entry[]): Entry[] {
  const finishers: Entry[] = [];
  const others: Entry[] = [];
  for (const entry of entries) (entry.status === "finished" ? finishers : others).push(entry);
  for (const status of BEHIND_FINISHERS)
    for (const entry of others) if (entry.status === status) finishers.push(entry);
  return finishers;
}

/** The rank of a car that neither finished nor retired. They are all level, behind the rest. */
export const UNRANKED = Number.MAX_SAFE_INTEGER;

/** Each entry's rank among finishers and retirements. A dead heat holds across a guest who is skipped. */
export function ranksOf(
  ordered: readonly ResultEntry[],
  isSkipped: (entry: ResultEntry) => boolean,
): (number | undefined)[] {
  let ranked = 0;
  let rank = 1;
  return ordered.map((entry) => {
    if (!entry.tied) rank = ranked + 1;
    if (isSkipped(entry) || (entry.status !== "finished" && entry.status !== "retired")) return undefined;
    ranked++;
    return rank;
  });
}

/** How many cars share each rank that more than one has. */
export function deadHeatsIn(ranks: readonly (number | undefined)[]): Map<number | undefined, number> {
  const sizes = new Map<number | undefined, number>();
  let previous: number | undefined;
  for (const rank of ranks) {
    if (rank && rank === previous) sizes.set(rank, (sizes.get(rank) ?? 1) + 1);
    previous = rank ?? previous;
  }
  return sizes;
}

export function finishOf(car: { status: FinishStatus; rank?: number } | null | undefined): RaceFinish {
  return { status: car?.status ?? "did-not-start", place: car?.rank };
}
