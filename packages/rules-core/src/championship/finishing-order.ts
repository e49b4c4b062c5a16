import { ordinal } from "../language/english";
import type { ResultEntry } from "../season/facts";
import type { FinishStatus } from "../season/vocabulary";

/** Finishers, then retirements, then the rest, each as they were recorded. */
export function inFinishingOrder<Entry extends { status: FinishStatus }>(entries: readonly Entry[]): Entry[] {
  const groups: Record<FinishStatus, Entry[]> = {
    finished: [],
    retired: [],
    disqualified: [],
    "did-not-start": [],
  };
  for (const entry of entries) groups[entry.status].push(entry);
  return groups.finished.concat(groups.retired, groups.disqualified, groups["did-not-start"]);
}

/** For comparing two drivers' races: lower is better, and all who neither finished nor retired are level. */
export function finishRank(ordered: readonly ResultEntry[], driverId: string): number {
  const index = ordered.findIndex((entry) => entry.driverId === driverId);
  const status = ordered[index]?.status;
  return status === "finished" || status === "retired" ? index + 1 : ordered.length + 1;
}

/** "finished 3rd", to follow a driver's name. */
export function finishPhrase(ordered: readonly ResultEntry[], driverId: string): string {
  const status = ordered.find((entry) => entry.driverId === driverId)?.status;
  const place = ordinal(finishRank(ordered, driverId));
  if (status === "finished") return `finished ${place}`;
  if (status === "retired") return `retired, ${place} by distance`;
  return status === "disqualified" ? "was disqualified" : "did not start";
}
