import { suffices } from "./allocation";
import { type Budget, spend } from "./budget";
import { type Contest, type Entrant, payOf } from "./contest";
import { addedUp } from "./ending";
import type { Goal } from "./goal";
import { type Layout, openPlaces } from "./layouts";
import { sum } from "./score";
import { mostTieLead, type Split, soleLeader, splitOf } from "./second-robot";

/** Where a pair of robots runs in a race, and the least that this leaves to the other rivals. */
interface Leg extends Split {
  layout: Layout;
  others: number;
}

/** A leg of each race so far, with the pair's totals and the sum of what is left to the others. */
interface Run extends Split {
  legs: Leg[];
  others: number;
}

/**
 * Some ways for a second robot to catch its first that may leave the other rivals room, the roomiest first. Of those that
 * give the pair the same totals, it keeps the one that pays the others least. Nothing, if there is proved to be no way.
 */
export function promisingLayouts(
  contest: Contest,
  goal: Goal,
  choices: readonly Layout[][],
  budget: Budget,
): Layout[][] | undefined {
  const { subject, rivals } = goal;
  const leader = soleLeader(
    subject,
    choices.filter(({ length }) => length > 1),
  );
  if (!leader || !rivals.includes(leader)) return [];
  const field = rivals.filter((rival) => rival !== leader);
  const legIn = (layout: Layout): Leg => {
    const { race, placed } = layout;
    const cars = race.cars.filter((car) => !placed.has(car) && field.some((it) => it === car.entrant));
    const cheapest = openPlaces(contest, goal, layout).reverse().slice(0, cars.length);
    const others = sum(cheapest.map((place) => payOf(race, place)));
    return { layout, ...splitOf(layout, subject, leader), others };
  };
  const total = (entrant: Entrant, scores: number[]): number => addedUp(contest, entrant, scores).points;
  const runOf = (legs: Leg[]): Run => {
    const each = (part: keyof Split | "others"): number[] => legs.map((leg) => leg[part]);
    return {
      legs,
      own: total(subject, each("own")),
      leaders: total(leader, each("leaders")),
      others: sum(each("others")),
    };
  };

  const races = choices.map((layouts) => layouts.map(legIn));
  const runs = runsThatCatchUp(races, runOf, budget);
  if (!runs) return [];

  const decided = choices.filter(({ length }) => length === 1).flat();
  const tieMayDo = suffices(goal, mostTieLead({ contest, goal, leader, decided, budget }, races));
  const held = field.map((rival) => total(rival, []));
  const roomIn = ({ own, others }: Run): number => sum(held.map((points) => own - points)) - others;
  // Where a score may be dropped, two runs with the same totals are not alike, and the others need not keep all they get.
  const isExact = [subject, ...rivals].every(
    ({ droppable }) => droppable.length + races.length <= (contest.bestResults ?? Number.POSITIVE_INFINITY),
  );
  const promising = runs
    .filter(({ own, leaders }) => (own > leaders || tieMayDo) && held.every((points) => points <= own))
    .filter((run) => !isExact || roomIn(run) >= 0)
    .sort((a, b) => roomIn(b) - roomIn(a));
  if (isExact && promising.length === 0) return undefined;
  return promising.map(({ legs }) => legs.map(({ layout }) => layout));
}

/** For each pair of totals that has the second robot at least level, the run that leaves least to the others. */
function runsThatCatchUp(races: Leg[][], runOf: (legs: Leg[]) => Run, budget: Budget): Run[] | undefined {
  const gains = races.map((legs) => Math.max(...legs.map(({ own, leaders }) => own - leaders)));
  let runs = [runOf([])];
  for (const [index, legs] of races.entries()) {
    spend(budget, runs.length * legs.length * (40 + 10 * index));
    if (budget.left <= 0) return undefined;
    const toGain = sum(gains.slice(index + 1));
    const leanest = new Map<string, Run>();
    for (const run of runs.flatMap((before) => legs.map((leg) => runOf([...before.legs, leg])))) {
      if (run.own + toGain < run.leaders) continue;
      const totals = `${run.own} ${run.leaders}`;
      if (run.others < (leanest.get(totals)?.others ?? Number.POSITIVE_INFINITY)) leanest.set(totals, run);
    }
    runs = [...leanest.values()];
  }
  return runs;
}
