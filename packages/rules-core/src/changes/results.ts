import { rulesetOf } from "../rulesets";
import { roundAt, withRound } from "../season/calendar";
import type { ResultEntry, Season } from "../season/facts";

/** Enters or corrects a result. A correction that names no team keeps the one on record. */
export function withResult(season: Season, n: number, entries: readonly ResultEntry[]): Season {
  const racedFor = new Map(roundAt(season, n).result?.map(({ driverId, teamId }) => [driverId, teamId]));
  const result = entries.map((entry) =>
    entry.teamId === undefined ? { ...entry, teamId: racedFor.get(entry.driverId) } : entry,
  );
  return withRound(season, n, { result });
}

/** A race that was known only by its result has then not been raced, so its grid is worked out afresh. */
export function withoutResult(season: Season, n: number): Season {
  const neverStarted = !roundAt(season, n).started && rulesetOf(season).startingOrder;
  return withRound(season, n, {
    result: undefined,
    ...(neverStarted && { grid: undefined, pitOrder: undefined }),
  });
}
