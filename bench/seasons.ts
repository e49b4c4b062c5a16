import type { SeasonFile } from "../packages/rules-core/src";
import { seededRandom } from "../packages/rules-core/src/testing";

const RETIREMENT_RATE = 0.1;

/** A finished season in teams of two, with countback and seeded results. */
export function seededSeasonFile(drivers: number, rounds: number, seed: number = 1): SeasonFile {
  const random = seededRandom(seed);
  const field = Array.from({ length: drivers }, (_, index) => ({
    name: `Driver ${index + 1}`,
    team: `Team ${Math.floor(index / 2) + 1}`,
  }));
  return {
    format: "pitboard-season",
    version: 1,
    name: `Season ${seed}`,
    ruleset: "open",
    drivers: field,
    rounds: Array.from({ length: rounds }, (_, index) => ({
      circuit: `Circuit ${index + 1}`,
      result: random.shuffled(field).map(({ name }) => ({
        driver: name,
        status: random.fraction() < RETIREMENT_RATE ? "retired" : "finished",
      })),
    })),
  };
}
