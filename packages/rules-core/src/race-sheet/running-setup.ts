import { rulesetOf } from "../rulesets";
import { roundAt, wasRun } from "../season/calendar";
import type { Season, Setup } from "../season/facts";

/** The setup that a car races on: the one declared, else the ruleset's default. */
export function runningSetup(season: Season, n: number, driverId: string): Setup | undefined {
  return roundAt(season, n).setups[driverId] ?? rulesetOf(season).setups?.standard;
}

/** The last setup that the driver declared for a race before round `n`. */
export function lastDeclaredSetup(season: Season, n: number, driverId: string): Setup | undefined {
  return season.rounds.slice(0, n - 1).findLast((round) => wasRun(round) && round.setups[driverId])?.setups[
    driverId
  ];
}
