import type { Options, Round } from "../season/facts";

/** Sums of fractions must compare as equal when they are: 0.1 + 0.2 is 0.3. */
export function exactPoints(points: number): number {
  return Math.round(points * 1e6) / 1e6 + 0;
}

export function pointsFor(
  options: Options,
  round: Pick<Round, "multiplier" | "cancelled">,
  place: number,
): number {
  const listed = options.points[place - 1];
  return listed && !round.cancelled ? exactPoints(listed * round.multiplier) : 0;
}
