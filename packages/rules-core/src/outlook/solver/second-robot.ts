import type { TieBreak } from "../../model/vocabulary";
import { suffices } from "./allocation";
import { type Budget, spend } from "./budget";
import { type Contest, carsOf, type Entrant, payOf, RETIRED } from "./contest";
import { bonusPay, rulesOf } from "./ending";
import type { Goal } from "./goal";
import { finishesOf, type Layout } from "./layouts";
import { scoreOf, sum, sumOfBest, tieBreakLead } from "./score";

/** What a layout pays a second robot, with every bonus that it can take, and what it pays its first. */
export interface Split {
  own: number;
  leaders: number;
}

/** A second robot's fight with its own first, which the swap keeps ahead of it in every race. */
interface Duel {
  contest: Contest;
  goal: Goal;
  leader: Entrant;
  decided: readonly Layout[];
  budget: Budget;
}

/**
 * For each `open` race, a layout that is at least as good against the rest of the field as any from which the
 * subject can still catch its leader. Nothing, if it cannot catch it at all.
 */
export function bestAgainstField(duel: Duel, open: readonly Layout[][]): Layout[] | undefined {
  const split = (layout: Layout): Split => splitOf(layout, duel.goal.subject, duel.leader);
  const settled = duel.decided.map((layout) => [split(layout)]);
  const choices = open.map((layouts) => layouts.map(split));
  const catches = (some: Split[][]): boolean => mayCatchLeader(duel, settled.concat(some));
  if (!catches(choices)) return undefined;

  const best: Layout[] = [];
  for (const [index, layouts] of open.entries()) {
    const mayDo = (layout: Layout): boolean => catches(choices.with(index, [split(layout)]));
    const finishing = layouts.filter(({ placed }) => ![...placed.values()].includes(RETIRED));
    const layout = finishing.find(mayDo) ?? layouts.find(mayDo);
    // The points may have needed one layout here, and the tie-break another.
    if (!layout) return undefined;
    // Further down, the pair may do better to retire and let every rival retire too. So the rivals are left out.
    const alone = { ...layout.race, kind: -1, cars: [...layout.placed.keys()] };
    best.push(duel.contest.mayRetire ? { ...layout, race: alone } : layout);
  }
  return best;
}

/** Of the places where a second robot can run behind its first, leaves out each that does no better against it than one further up. */
export function withoutOutdone(
  { bestResults, mayRetire }: Contest,
  { subject }: Goal,
  layouts: Layout[],
): Layout[] {
  let leastLost = Number.POSITIVE_INFINITY;
  return layouts.filter((layout) => {
    const [car] = carsOf(layout.race, subject);
    // Retiring is no place further down: it lets every rival retire too, and so beats any finish that pays nothing.
    if (!car || layout.placed.get(car) === RETIRED) return true;
    const { own, leaders } = splitOf(layout, subject, car.leader?.entrant);
    // Where scores are dropped, the subject's may be while the leader's counts.
    const lost = bestResults ? leaders : leaders - own;
    const tells = lost < leastLost && (own > 0 || !mayRetire);
    leastLost = Math.min(leastLost, lost);
    return tells;
  });
}

/** The first robot that the subject must run behind in all of these races, if it is the same one. */
export function soleLeader(subject: Entrant, open: readonly Layout[][]): Entrant | undefined {
  const [leader, ...others] = leadersIn(subject, open);
  return others.length === 0 ? leader : undefined;
}

export function leadersIn(subject: Entrant, open: readonly Layout[][]): Set<Entrant | undefined> {
  return new Set(open.map(([layout]) => layout && carsOf(layout.race, subject)[0]?.leader?.entrant));
}

export function splitOf({ race, placed }: Layout, subject: Entrant, leader: Entrant | undefined): Split {
  const split = { own: 0, leaders: 0 };
  for (const [{ entrant }, place] of placed) {
    const pays = payOf(race, place);
    if (entrant === subject) split.own = pays + sum(race.bonuses.map((bonus) => bonusPay(bonus, place)));
    else if (entrant === leader) split.leaders = pays;
  }
  return split;
}

/** Exact on points. */
function mayCatchLeader(duel: Duel, races: Split[][]): boolean {
  const { bestResults } = duel.contest;
  const lead = bestResults ? mostLeadOnBest(duel, races, bestResults) : mostLeadOnAll(duel, races);
  return suffices(duel.goal, lead || mostTieLead(duel, races));
}

/** Each tie-break gives the subject the benefit of the doubt. */
export function mostTieLead(duel: Duel, races: Split[][]): number {
  const { tieBreaks } = rulesOf(duel.contest);
  return tieBreaks.reduce((lead, tieBreak) => lead || MOST_TIE_BREAK_LEADS[tieBreak](duel, races), 0);
}

const MOST_TIE_BREAK_LEADS: Record<TieBreak, (duel: Duel, races: Split[][]) => number> = {
  "dropped-scores": mostLeadOnAll,

  countback({ contest, goal, leader, decided }) {
    const soFar = (entrant: Entrant) => scoreOf(contest, entrant, finishesOf(decided, entrant));
    return tieBreakLead({ ...contest, countback: true }, soFar(goal.subject), soFar(leader));
  },

  "last-race"({ contest, goal, leader }) {
    const last = contest.races.find(({ n }) => n === contest.houseRules?.latestFirst[0]);
    return last && carsOf(last, goal.subject)[0]?.leader?.entrant === leader ? -1 : 1;
  },
};

function mostLeadOnAll({ goal, leader, budget }: Duel, races: Split[][]): number {
  let lead = goal.subject.banked + sum(goal.subject.droppable) - leader.banked - sum(leader.droppable);
  for (const splits of races) {
    spend(budget, splits.length);
    lead += Math.max(...splits.map(({ own, leaders }) => own - leaders));
  }
  return lead;
}

/**
 * The leader's best scores come to `counting` times the lowest of them, and whatever each has above that level.
 * Any other level gives too much. So each is tried, and at one level the races can be chosen one by one.
 */
function mostLeadOnBest({ goal, leader, budget }: Duel, races: Split[][], counting: number): number {
  const every = races.flat();
  const levels = new Set([0, ...leader.droppable, ...every.map(({ leaders }) => leaders)]);
  spend(budget, levels.size * (every.length + 4 * races.length));
  let most = Number.NEGATIVE_INFINITY;
  for (const level of levels) {
    let lead = -counting * level;
    for (const score of leader.droppable) lead -= Math.max(0, score - level);
    const gains = [...goal.subject.droppable];
    for (const splits of races) {
      let ifDropped = Number.NEGATIVE_INFINITY;
      let ifCounted = Number.NEGATIVE_INFINITY;
      for (const { own, leaders } of splits) {
        const lost = Math.max(0, leaders - level);
        ifDropped = Math.max(ifDropped, -lost);
        ifCounted = Math.max(ifCounted, own - lost);
      }
      lead += ifDropped;
      gains.push(ifCounted - ifDropped);
    }
    most = Math.max(most, lead + sumOfBest(gains, counting));
  }
  return goal.subject.banked - leader.banked + most;
}
