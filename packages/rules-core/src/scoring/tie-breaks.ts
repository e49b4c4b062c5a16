import { roundAt, wasRun } from "../model/calendar";
import type { Explanation, Reason } from "../model/explanation";
import type { Season } from "../model/game";
import { runningOrder } from "../model/running-order";
import { tieBreaksOf } from "../model/settings";
import type { TieBreak } from "../model/vocabulary";
import type { Classified } from "./classification";
import { finishOf, UNRANKED } from "./finishing-order";
import { exactPoints } from "./points";
import { most, rank } from "./ranking/rank";

/** What a driver or a team has to its name. */
export interface Tally {
  id: string;
  name: string;
  points: number;
  /** The part of `points` that the Director added or deducted. */
  adjustment: number;
  /** How often it took each place, wins first. */
  placeCounts: number[];
  /** The sum of the scores that do not count. */
  droppedPoints: number;
  /** Its best car in each round, in calendar order. */
  bestCars: (Classified | null)[];
}

export interface Placing {
  position: number;
  /** Points behind the leader. */
  gap: number;
  /** What decided the position where points did not; empty otherwise. */
  tieReasons: Explanation[];
}

interface Separator {
  compare(a: Tally, b: Tally): number;
  why(ahead: Tally, behind: Tally): Reason;
}

/** The rounds that count, the one raced last first. */
export function latestFirst(season: Season): number[] {
  return runningOrder(season)
    .filter((n) => wasRun(roundAt(season, n)))
    .reverse();
}

export function rankIn({ bestCars }: Pick<Tally, "bestCars">, n: number): number {
  return bestCars[n - 1]?.rank ?? UNRANKED;
}

/** Puts tallies in championship order, filling in each one's placing. */
export function rankTable<Row extends Tally & Placing>(tallies: readonly Row[], season: Season): Row[] {
  const tieBreaks = tieBreaksOf(season.options);
  const separators = new Map(tieBreaks.map((name) => [name, SEPARATORS[name](season)]));
  const { rows, ties } = rank<Row, "points" | TieBreak>(tallies, [
    most("points", (tally) => tally.points),
    ...[...separators].map(([name, { compare }]) => ({ name, compare })),
  ]);
  const rule = "scoring.tie-break";
  const leaderPoints = rows[0]?.item.points ?? 0;
  rows.forEach(({ item, position, behindOn }, index) => {
    item.position = position;
    item.gap = exactPoints(leaderPoints - item.points);
    const ahead = rows[index - 1]?.item;
    const separator = behindOn && behindOn !== "points" && separators.get(behindOn);
    if (!ahead || !separator) return;
    const reason: Explanation = { rule, params: separator.why(ahead, item) };
    ahead.tieReasons.push(reason);
    item.tieReasons.push(reason);
  });
  const tried = {
    afterCountback: tieBreaks.includes("countback"),
    ...(tieBreaks.some((it) => it !== "countback") && { afterOthers: true }),
  };
  for (const tie of ties) {
    const names = tie.map(({ name }) => name);
    for (const { points, position, tieReasons } of tie)
      tieReasons.push({ rule, params: { kind: "shared-position", names, points, position, ...tried } });
  }
  return rows.map(({ item }) => item);
}

const COUNTBACK: Separator = {
  compare(a, b) {
    const place = firstDifference(a, b);
    return place && timesIn(b, place) - timesIn(a, place);
  },
  why(ahead, behind) {
    const place = firstDifference(ahead, behind);
    return {
      kind: "countback",
      ...pairOf(ahead, behind),
      place,
      aheadCount: timesIn(ahead, place),
      behindCount: timesIn(behind, place),
    };
  },
};

/** The best place that one took more often than the other, or 0. */
function firstDifference({ placeCounts: a }: Tally, { placeCounts: b }: Tally): number {
  const places = Math.max(a.length, b.length);
  for (let index = 0; index < places; index++) if ((a[index] ?? 0) !== (b[index] ?? 0)) return index + 1;
  return 0;
}

function timesIn({ placeCounts }: Tally, place: number): number {
  return placeCounts[place - 1] ?? 0;
}

const SEPARATORS: Record<TieBreak, (season: Season) => Separator> = {
  countback: () => COUNTBACK,

  "last-race"(season) {
    const races = latestFirst(season);
    const parting = (a: Tally, b: Tally): number => races.find((n) => rankIn(a, n) !== rankIn(b, n)) ?? 0;
    return {
      compare(a, b) {
        const n = parting(a, b);
        return rankIn(a, n) - rankIn(b, n);
      },
      why(ahead, behind) {
        const n = parting(ahead, behind);
        const finishes = {
          aheadFinish: finishOf(ahead.bestCars[n - 1]),
          behindFinish: finishOf(behind.bestCars[n - 1]),
        };
        return {
          kind: "last-race",
          ...pairOf(ahead, behind),
          circuit: roundAt(season, n).circuit,
          ...finishes,
        };
      },
    };
  },

  "dropped-scores": () => ({
    compare: (a, b) => b.droppedPoints - a.droppedPoints,
    why: (ahead, behind) => ({
      kind: "dropped-scores",
      ...pairOf(ahead, behind),
      aheadDropped: ahead.droppedPoints,
      behindDropped: behind.droppedPoints,
    }),
  }),
};

function pairOf(ahead: Tally, behind: Tally): { ahead: string; behind: string; points: number } {
  return { ahead: ahead.name, behind: behind.name, points: ahead.points };
}
