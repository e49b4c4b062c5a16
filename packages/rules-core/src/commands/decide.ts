import { rulesetOf, type Season } from "../model/game";
import { keepRunningOrder } from "../model/running-order";
import { tieBreaksOf } from "../model/settings";
import type { Violation } from "../model/violation";
import { earnedHonours } from "../scoring/honours";
import { checkChange } from "./checks/check-change";
import { checkSeason } from "./checks/check-season";
import { newFaults } from "./checks/new-faults";
import { forgetDeparted } from "./entry-list";
import { keepRacedOrders, keepRaceOptions, keepTeamsRacedFor } from "./keep-as-raced";
import { followPitOrder } from "./stall-turns";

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
  const { followChange, startingOrder } = rulesetOf(proposed);
  const orderMatters =
    startingOrder ||
    tieBreaksOf(proposed.options).includes("last-race") ||
    before.rounds.some(({ runOrder }) => runOrder);
  const inTurn = keepRaceOptions(before, orderMatters ? keepRunningOrder(before, proposed) : proposed);
  const followed = followChange?.(before, inTurn) ?? inTurn;
  const season = keepTeamsRacedFor(before, forgetDeparted(before, followed));

  // A fault that came from outside, such as a ban after last season was corrected, blocks nothing else.
  const broken = before.status === season.status ? newFaults(before, season) : checkSeason(season);
  // A waiver that names a departing driver leaves with them, but it does cover their departure.
  const violations = [...checkChange(before, { ...season, waivers: followed.waivers }), ...broken];
  return {
    season: violations.length > 0 ? season : followPitOrder(before, keepRacedOrders(before, season)),
    violations,
  };
}
