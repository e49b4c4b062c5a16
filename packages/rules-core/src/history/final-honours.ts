import { earnedHonours } from "../championship/honours";
import type { Honours, Season } from "../season/facts";

/** The champions and the expelled, once the season has closed. */
export function finalHonours(season: Season): Honours | undefined {
  return season.status === "closed" ? (season.honours ?? earnedHonours(season)) : undefined;
}
