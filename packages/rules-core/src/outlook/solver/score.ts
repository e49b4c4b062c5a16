import type { Contest, Entrant, Race } from "./contest";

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
  return { place, points: race.pays[place - 1] ?? 0 };
}

export function scoreOf({ bestResults }: Contest, entrant: Entrant, finishes: readonly Finish[]): Score {
  let points = entrant.banked;
  if (bestResults) points += sum(scoresBestFirst(entrant, finishes).slice(0, bestResults));
  else for (const finish of finishes) points += finish.points;
  return { entrant, finishes, points };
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
  const leads = a.entrant.placeCounts.map((count, index) => count - (b.entrant.placeCounts[index] ?? 0));
  const tally = ({ finishes }: Score, change: number): void => {
    for (const { place } of finishes)
      if (place <= leads.length) leads[place - 1] = (leads[place - 1] ?? 0) + change;
  };
  tally(a, 1);
  tally(b, -1);
  return leads.find((count) => count !== 0) ?? 0;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
