import { type Contest, type Entrant, payOf, type Race } from "./contest";

const FEW = 32;

/** One car's result in a race to come. */
export interface Finish {
  place: number;
  points: number;
}

/** Where an entrant ends the season, given its finishes in the races to come. */
export interface Score {
  entrant: Entrant;
  finishes: readonly Finish[];
  points: number;
}

export function finishIn(race: Race, place: number): Finish {
  return { place, points: payOf(race, place) };
}

export function scoreOf({ bestResults }: Contest, entrant: Entrant, finishes: readonly Finish[]): Score {
  let points = entrant.banked;
  if (bestResults) {
    const scores = entrant.droppable.slice();
    for (const finish of finishes) scores.push(finish.points);
    points += sumOfBest(scores, bestResults);
  } else for (const finish of finishes) points += finish.points;
  return { entrant, finishes, points };
}

/** Reorders `scores`. The searches spend most of their time here, and on a season's few scores this beats `sort`. */
export function sumOfBest(scores: number[], counting: number): number {
  if (scores.length > FEW) return sum(scores.sort((a, b) => b - a).slice(0, counting));
  let total = sum(scores);
  for (let last = scores.length - 1; last >= counting; last--) {
    let worst = last;
    for (let index = 0; index < last; index++)
      if ((scores[index] as number) < (scores[worst] as number)) worst = index;
    const dropped = scores[worst] as number;
    total -= dropped;
    scores[worst] = scores[last] as number;
    scores[last] = dropped;
  }
  return total;
}

export function scoresBestFirst(entrant: Entrant, finishes: readonly Finish[]): number[] {
  return entrant.droppable.concat(finishes.map(({ points }) => points)).sort((a, b) => b - a);
}

/** Positive when `a` ends ahead of `b`, and 0 when they share a position. */
export function lead(contest: Contest, a: Score, b: Score): number {
  return a.points - b.points || tieBreakLead(contest, a, b);
}

/** `lead` between two who are level on points. */
export function tieBreakLead({ countback }: Contest, a: Score, b: Score): number {
  if (!countback) return 0;
  for (let place = 1; place <= a.entrant.placeCounts.length; place++) {
    const more = timesIn(place, a) - timesIn(place, b);
    if (more !== 0) return more;
  }
  return 0;
}

function timesIn(place: number, { entrant, finishes }: Score): number {
  let times = entrant.placeCounts[place - 1] ?? 0;
  for (const finish of finishes) if (finish.place === place) times++;
  return times;
}

export function sum(numbers: readonly number[]): number {
  let total = 0;
  for (let index = 0; index < numbers.length; index++) total += numbers[index] as number;
  return total;
}
