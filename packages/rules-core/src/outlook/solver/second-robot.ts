import { suffices } from "./allocation";
import type { Contest, Entrant } from "./contest";
import type { Goal } from "./goal";
import { finishesOf, type Layout } from "./layouts";
import { scoreOf, scoresBestFirst, tieBreakLead } from "./score";

/**
 * False when the subject cannot catch `leader`, given the `decided` races and `swapped` more in which
 * the swap keeps it behind. In those it can gain only by pushing out worse old scores than the leader does.
 */
export function mayCatchLeader(
  contest: Contest,
  goal: Goal,
  leader: Entrant,
  decided: readonly Layout[],
  swapped: number,
): boolean {
  const second = scoreOf(contest, goal.subject, finishesOf(decided, goal.subject));
  const first = scoreOf(contest, leader, finishesOf(decided, leader));
  let margin = second.points - first.points;

  const { bestResults } = contest;
  if (bestResults) {
    const own = scoresBestFirst(goal.subject, second.finishes);
    scoresBestFirst(leader, first.finishes).forEach((score, index) => {
      const mayBeDropped = index < bestResults && index >= bestResults - swapped;
      if (mayBeDropped) margin += Math.max(0, score - (own[index] ?? 0));
    });
  }
  return suffices(goal, margin || tieBreakLead(contest, second, first));
}
