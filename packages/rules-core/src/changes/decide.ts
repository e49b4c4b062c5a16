import { earnedHonours } from "../championship/honours";
import { checkChange } from "../checks/check-change";
import { checkSeason } from "../checks/check-season";
import type { Violation } from "../rules/violation";
import { rulesetOf } from "../rulesets";
import type { Season } from "../season/facts";
import { forgetDeparted } from "./entry-list";
import { keepRacedOrders, keepTeamsRacedFor } from "./keep-as-raced";

export interface Decision {
  /** The season to store, if there are no violations. */
  season: Season;
  violations: Violation[];
}

/** Whether a whole season, such as one read from a file, may join a league. */
export function admitSeason(season: Season): Decision {
  const violations = checkSeason(season);
  if (violations.length > 0) return { season, violations };
  const honours = season.status === "closed" ? (season.honours ?? earnedHonours(season)) : undefined;
  return { season: { ...season, honours }, violations };
}

/**
 * The one gate for every change to a season, on the server and in the browser's previews.
 * It adds what follows from the change, and finds every rule that the change would break.
 */
export function decide(before: Season, proposed: Season): Decision {
  const followed = rulesetOf(proposed).followChange?.(before, proposed) ?? proposed;
  const season = keepTeamsRacedFor(before, forgetDeparted(before, followed));

  let broken = checkSeason(season);
  if (broken.length > 0 && before.status === season.status) {
    // A fault that came from outside, such as a ban after last season was corrected, blocks nothing else.
    const standing = new Set(checkSeason(before).map(({ message }) => message));
    broken = broken.filter(({ message }) => !standing.has(message));
  }
  // A waiver that names a departing driver leaves with them, but it does cover their departure.
  const violations = [...checkChange(before, { ...season, waivers: followed.waivers }), ...broken];
  return { season: violations.length > 0 ? season : keepRacedOrders(before, season), violations };
}
