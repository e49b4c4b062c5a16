import { type Budget, partOf } from "./budget";
import type { Car, Entrant } from "./contest";

/** Places given in advance in the next race. */
export type Pins = ReadonlyMap<Car, number>;

/** Every question of the outlook has this form: can the subject end on one side of all these rivals? */
export interface Goal {
  subject: Entrant;
  side: "ahead" | "behind";
  rivals: readonly Entrant[];
  /** Whether a shared position falls short. */
  outright: boolean;
  pins?: Pins;
  /** Units to add to what the subject's places pay, for bonuses that its finishes do not show. */
  allowance?: number;
}

/** Each remaining race's places. */
export type Completion = Map<Car, number>[];

/** What a race's places leave unsaid: who has each bonus, and who got furthest of those that retire. */
export interface Details {
  bonuses: (Car | undefined)[];
  retired: Car[];
}

export type Answer =
  { is: "yes"; completion(): Completion; details?(): Details[] } | { is: "no" } | { is: "undecided" };

export const NO: Answer = { is: "no" };
export const UNDECIDED: Answer = { is: "undecided" };

/** The first yes. Without one, a single undecided answer leaves the whole undecided. */
export function anyOf<Item>(items: Iterable<Item>, ask: (item: Item) => Answer): Answer {
  let outcome = NO;
  for (const item of items) {
    const answer = ask(item);
    if (answer.is === "yes") return answer;
    if (answer.is === "undecided") outcome = answer;
  }
  return outcome;
}

/** A way to answer a question, and its share of the budget that is left when its turn comes. */
export type Means = [ask: (budget: Budget) => Answer, share: number];

export function firstToDecide(budget: Budget, means: readonly Means[]): Answer {
  for (const [ask, share] of means) {
    const answer = ask(partOf(budget, share * budget.left));
    if (answer.is !== "undecided") return answer;
  }
  return UNDECIDED;
}
