import type { Season } from "../model/game";
import { FINISH_STATUSES } from "../model/vocabulary";
import { exactPoints, pointsList } from "../scoring/points";
import type { Answers } from "./choices";
import type { ListedCar, ListedRace, ScheduledRace } from "./listing";
import { USUAL_MULTIPLIERS } from "./usual-scoring";

export type CellMeaning = NonNullable<Answers["cells"]>;

/** What each place of a race pays, from 1st down. */
export function placeScores(season: Season, race: ScheduledRace, multiplier?: number): number[] {
  const round = season.rounds[race.round - 1];
  const times = multiplier ?? race.multiplier ?? round?.multiplier ?? 1;
  const starters = race.cars.filter(({ finish }) => finish.value.status !== "did-not-start").length;
  return pointsList(season.options, { points: race.points ?? round?.points }, starters).map((points) =>
    exactPoints(points * times),
  );
}

/** The multiplier under which these, best first, are what the first places pay, if it is not the race's already. */
export function multiplierShown(
  season: Season,
  race: ScheduledRace,
  paid: readonly number[],
): number | undefined {
  const fits = (multiplier?: number): boolean => {
    const scores = placeScores(season, race, multiplier);
    return paid.every((points, index) => samePoints(points, scores[index] ?? 0));
  };
  return paid.length < 2 || race.multiplier !== undefined || fits()
    ? undefined
    : USUAL_MULTIPLIERS.find(fits);
}

/** The place of cars that are level on `points`, where that is an equal share of what their places pay. */
export function sharedPlace(
  scores: readonly number[],
  paid: readonly number[],
  points: number,
): number | undefined {
  const [first, last] = [paid.indexOf(points), paid.lastIndexOf(points)];
  const pot = scores.slice(first, last + 1).reduce((sum, score) => sum + score, 0);
  return last > first && scores[first] !== points && samePoints(pot / (last - first + 1), points)
    ? first + 1
    : undefined;
}

/** A race's cells read as points, best first, without the zeros. */
export function scoresIn({ cars }: ListedRace): number[] {
  return cars.flatMap(({ finish }) => finish.value.points || []).sort((a, b) => b - a);
}

export function byStatus(cars: readonly ListedCar[]): ListedCar[] {
  return FINISH_STATUSES.flatMap((status) => cars.filter(({ finish }) => finish.value.status === status));
}

export function samePoints(a: number, b: number): boolean {
  return rounded(a) === rounded(b);
}

/** Sheets show points to two places at most. */
export function rounded(points: number): number {
  return Math.round(points * 100) / 100;
}
