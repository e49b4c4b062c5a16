import { type Budget, partOf } from "./solver/budget";
import type { Contest, Entrant } from "./solver/contest";
import { type Answer, anyOf, type Goal, type Pins } from "./solver/goal";
import { seek } from "./solver/seek";

/** No question gets more than this part of what is left, so that a hard one cannot starve the rest. */
const LARGEST_SHARE = 1 / 8;

/** A fight for one end of a table. */
export interface Fight {
  contest: Contest;
  /** "ahead" in the fight for the title, and "behind" where last place is at stake. */
  side: Goal["side"];
  /** Those who are in it, the nearest to that end first. */
  entrants: readonly Entrant[];
  budget: Budget;
}

interface Terms {
  pins?: Pins;
  outright?: boolean;
}

/** Can the subject end first (or last)? Sharing the position will do, unless it must be `outright`. */
export function canTake(fight: Fight, subject: Entrant, { pins, outright = false }: Terms = {}): Answer {
  const { contest, side } = fight;
  return seek(contest, { subject, side, rivals: rivalsOf(fight, subject), outright, pins }, allowance(fight));
}

/** Can the subject fail to end first (or last)? If it must be `outright`, sharing the position is failing. */
export function canMiss(fight: Fight, subject: Entrant, { pins, outright = false }: Terms = {}): Answer {
  return anyOf(rivalsOf(fight, subject), (rival) => {
    const [ahead, behind] = fight.side === "ahead" ? [rival, subject] : [subject, rival];
    const goal: Goal = { subject: ahead, side: "ahead", rivals: [behind], outright: !outright, pins };
    return seek(fight.contest, goal, allowance(fight));
  });
}

export function rivalsOf({ entrants }: Fight, subject: Entrant): Entrant[] {
  return entrants.filter((entrant) => entrant !== subject);
}

function allowance({ budget }: Fight): Budget {
  return partOf(budget, budget.left * LARGEST_SHARE);
}
