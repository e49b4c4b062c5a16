import { hasStarted, roundAt, withRound } from "../model/calendar";
import type { ResultEntry } from "../model/facts";
import { rulesetOf, type Season } from "../model/game";
import { keepRunningOrder } from "../model/running-order";
import { unlessNone } from "../model/same-facts";
import { findBonus } from "../scoring/classification";
import { type AsRaced, unraced, withHowItWasRaced } from "./keep-as-raced";
import { closeSeason } from "./lifecycle";

export type HonoursChoice = "keep" | "update";

/** Enters or corrects a result. A correction that names no team keeps the one on record. */
export function withResult(season: Season, n: number, entries: readonly ResultEntry[]): Season {
  const racedFor = new Map(roundAt(season, n).result?.map(({ driverId, teamId }) => [driverId, teamId]));
  const result = entries.map((entry) => ({
    ...entry,
    teamId: entry.teamId === undefined ? racedFor.get(entry.driverId) : entry.teamId,
    tied: entry.tied || undefined,
    bonuses: unlessNone(entry.bonuses?.map((name) => findBonus(season.options, name)?.name ?? name)),
  }));
  return withRound(season, n, { result });
}

/** Puts a cleared result back with the grid that it was raced from, whatever has been corrected since. */
export function withResultBack(
  season: Season,
  n: number,
  entries: readonly ResultEntry[],
  asRaced: AsRaced,
): Season {
  const entered = withResult(season, n, entries);
  if (hasStarted(roundAt(season, n)) || !rulesetOf(season).startingOrder) return entered;
  return withHowItWasRaced(keepRunningOrder(season, entered), n, asRaced);
}

/** After a correction, a closed season's champions and expulsions change only if the Director says so. */
export function withHonours(corrected: Season, choice: HonoursChoice): Season {
  return corrected.status === "closed" && choice === "update" ? closeSeason(corrected) : corrected;
}

/** Entries that mean the same if they are put back after a transfer, because each names its team. */
export function withTeamsNamed(season: Season, entries: readonly ResultEntry[]): ResultEntry[] {
  const drivers = new Map(season.drivers.map((driver) => [driver.id, driver]));
  const { fixedTeams } = rulesetOf(season);
  return entries.map((entry) => {
    const driver = drivers.get(entry.driverId);
    return entry.teamId !== undefined || fixedTeams || driver?.role
      ? entry
      : { ...entry, teamId: driver?.teamId ?? null };
  });
}

/** A race that was known only by its result has then not been raced, so its grid is worked out afresh. */
export function withoutResult(season: Season, n: number): Season {
  const { started, result } = roundAt(season, n);
  return withRound(season, n, { result: undefined, ...(result && !started && unraced(season, n)) });
}
