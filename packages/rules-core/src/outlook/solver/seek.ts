import { allocationOf, completionOf, fits } from "./allocation";
import { setLimits } from "./bounds";
import { type Budget, partOf, spend } from "./budget";
import { type Contest, carsOf, type Entrant, type Race } from "./contest";
import { type Answer, anyOf, type Goal, NO, UNDECIDED } from "./goal";
import { dealGreedily } from "./greedy";
import { type Layout, layoutsOf } from "./layouts";
import { sum } from "./score";
import { search } from "./search";
import { mayCatchLeader } from "./second-robot";
import { tradePlaces } from "./trade";
import { untangle } from "./untangle";

const STEPS_FOR_A_CAR = 10;
const STEPS_FOR_A_FIRST_SEARCH = 100_000;

/** Is there a way for the remaining races to end that meets the goal? */
export function seek(contest: Contest, goal: Goal, budget: Budget): Answer {
  if (budget.left <= 0) return UNDECIDED;
  const choices = contest.races.map((race, index) =>
    layoutsOf(contest, goal, race, index === 0 ? goal.pins : undefined),
  );
  if (choices.some((layouts) => layouts.length === 0)) return NO;

  const tryLayouts = (decided: Layout[], open: Layout[][], skip: number): Answer => {
    const [layouts, ...later] = open;
    if (!layouts) return shareOut(contest, goal, decided, budget);
    if (!spend(budget, STEPS_FOR_A_CAR * contest.races.length)) return UNDECIDED;
    const nextRaceIsOpen = goal.pins && layouts === choices[0];
    if (!nextRaceIsOpen && isHopeless(contest, goal, decided, open, budget)) return NO;
    // The order of two races of one kind makes no difference, so only one order is tried.
    const repeats = !nextRaceIsOpen && later[0]?.[0]?.race.kind === layouts[0]?.race.kind;
    return anyOf([...layouts.entries()].slice(skip), ([index, layout]) =>
      tryLayouts([...decided, layout], later, repeats ? index : 0),
    );
  };
  const settled = choices.filter((layouts) => layouts.length === 1).flat();
  return tryLayouts(
    settled,
    choices.filter((layouts) => layouts.length > 1),
    0,
  );
}

/** Cuts short the choices of a second robot that has its own first among its rivals. */
function isHopeless(
  contest: Contest,
  goal: Goal,
  decided: Layout[],
  open: Layout[][],
  budget: Budget,
): boolean {
  const leaderIn = (race: Race): Entrant | undefined => carsOf(race, goal.subject)[0]?.leader?.entrant;
  const atTheFront = open.flatMap((layouts) => layouts.slice(0, 1));
  const leaders = new Set(atTheFront.map(({ race }) => leaderIn(race)));
  const [leader] = leaders;
  if (leader && leaders.size === 1 && !mayCatchLeader(contest, goal, leader, decided, open.length))
    return true;
  const rivals = goal.rivals.filter((rival) => !leaders.has(rival));
  return shareOut(contest, { ...goal, rivals }, [...decided, ...atTheFront], budget).is === "no";
}

/** Cheapest means first: bounds, a greedy deal, a short search, trades, and then the search in full. */
function shareOut(contest: Contest, goal: Goal, layouts: readonly Layout[], budget: Budget): Answer {
  const cars = sum(layouts.map(({ race }) => race.cars.length));
  if (!spend(budget, STEPS_FOR_A_CAR * (cars + goal.rivals.length))) return UNDECIDED;
  const inCalendarOrder = layouts.toSorted((a, b) => a.race.n - b.race.n);
  const allocation = allocationOf(contest, goal, inCalendarOrder);
  if (!allocation.claimants.every((claimant) => fits(allocation, claimant))) return NO;

  if (!setLimits(allocation)) return NO;

  const yes: Answer = { is: "yes", completion: () => completionOf(allocation) };
  if (dealGreedily(allocation, budget)) return yes;

  let outcome = search(allocation, partOf(budget, STEPS_FOR_A_FIRST_SEARCH));
  if (outcome === "undecided") {
    if (tradePlaces(allocation, partOf(budget, budget.left / 4))) return yes;
    outcome = search(allocation, budget);
  }
  if (outcome !== "found") return outcome === "failed" ? NO : UNDECIDED;
  allocation.pools.forEach(untangle);
  return yes;
}
