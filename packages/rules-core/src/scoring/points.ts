import { roundAt } from "../model/calendar";
import { fieldAt } from "../model/entry-list";
import type { Driver, Options, Round } from "../model/facts";
import type { Season } from "../model/game";

/** What a place pays is a whole number of units, which hold any five decimal places, and thirds too, exactly. */
const UNITS_IN_A_POINT = 900_000;

export function inUnits(points: number): number {
  return Math.round(points * UNITS_IN_A_POINT);
}

export function inPoints(units: number): number {
  // Shares of a dead heat leave dust, which must not decide which way a total rounds.
  return exactPoints(Math.round(units * 1e3) / 1e3 / UNITS_IN_A_POINT);
}

/** Equal totals are equal however they were reached: 0.1 + 0.2 is 0.3, and three thirds are 1. */
export function addPoints(a: number, b: number): number {
  return inPoints(inUnits(a) + inUnits(b));
}

/** Rounds away the dust that binary fractions leave. */
export function exactPoints(points: number): number {
  return Math.round(points * 1e6) / 1e6 + 0;
}

type Paying = Pick<Round, "multiplier" | "cancelled" | "friendly" | "points">;

/** A round's own list, else the one for that many starters, else the season's. */
export function pointsList(
  { points, pointsByField }: Options,
  round: Pick<Round, "points">,
  starters: number,
): readonly number[] {
  if (round.points || !pointsByField) return round.points ?? points;
  const field = Math.max(
    0,
    ...Object.keys(pointsByField)
      .map(Number)
      .filter((size) => size <= starters),
  );
  return pointsByField[field] ?? points;
}

/** What a listed figure is worth in a round, in units. */
export function unitsIn(round: Paying, listed = 0): number {
  return listed && !round.cancelled && !round.friendly ? inUnits(listed * round.multiplier) : 0;
}

/** What each scoring place of round `n` pays, if its whole field starts. */
export function placePoints(season: Season, n: number): number[] {
  const round = roundAt(season, n);
  return pointsList(season.options, round, placedField(season, n).length).map((listed) =>
    inPoints(unitsIn(round, listed)),
  );
}

/** Those of round `n`'s field who take places. */
export function placedField(season: Season, n: number): Driver[] {
  return fieldAt(season, n).filter(({ role }) => role !== "guest" || season.options.guests === "take-places");
}
