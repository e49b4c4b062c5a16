import type { Round, Season } from "@pitboard/rules-core";
import { notFound } from "../http/problem";

/** The round that a route's `{n}` names. */
export function requireRound(season: Season, n: number): Round {
  const round = season.rounds[n - 1];
  if (!round) throw notFound("round");
  return round;
}
