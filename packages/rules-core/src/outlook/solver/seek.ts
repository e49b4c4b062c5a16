import { allocationOf, completionOf, fits } from "./allocation";
import { isPricedOut, suitsAnAuction } from "./auction";
import { setLimits } from "./bounds";
import { type Budget, partOf, spend } from "./budget";
import { type Contest, RETIRED } from "./contest";
import { asAnswer, type Ending, endingOf, meetsGoal } from "./ending";
import { type Answer, anyOf, firstToDecide, type Goal, type Means, NO, UNDECIDED } from "./goal";
import { dealGreedily } from "./greedy";
import { dealByNeed, stepsToScore } from "./house-deal";
import { hasRoom, searchEndings } from "./house-search";
import { finishesOf, type Layout, layoutsOf } from "./layouts";
import { promisingLayouts } from "./pair-runs";
import { scoreOf, sum } from "./score";
import { search } from "./search";
import { bestAgainstField, leadersIn, soleLeader, withoutOutdone } from "./second-robot";
import { tradePlaces } from "./trade";
import { untangle } from "./untangle";

const STEPS_FOR_A_CAR = 10;
const STEPS_FOR_A_GLANCE = 20_000;
const STEPS_FOR_A_FIRST_SEARCH = 100_000;

/** Is there a way for the remaining races to end that meets the goal? */
export function seek(contest: Contest, goal: Goal, budget: Budget): Answer {
  if (budget.left <= 0) return UNDECIDED;
  const choices = contest.races.map((race, index) =>
    layoutsOf(contest, goal, race, index === 0 ? goal.pins : undefined),
  );
  if (choices.some((layouts) => layouts.length === 0)) return NO;
  // A pinned robot's teammate was tried in every place.
  if (goal.pins) spend(budget, STEPS_FOR_A_CAR * sum(choices.flat().map(({ race }) => race.cars.length)));

  const telling = choices.map((layouts, index) =>
    layouts.length === 1 || (index === 0 && goal.pins) ? layouts : withoutOutdone(contest, goal, layouts),
  );
  if (telling.every((layouts, index) => layouts.length === choices[index]?.length))
    return tryEach(contest, goal, choices, budget);
  // Those that were left out can matter only to a tie-break, so they are tried only if a tie would do.
  const answer = tryEach(contest, goal, telling, budget);
  if (answer.is !== "no") return answer;
  const { houseRules } = contest;
  const onPoints = {
    ...contest,
    countback: false,
    houseRules: houseRules && { ...houseRules, tieBreaks: [] },
  };
  return tryEach(onPoints, { ...goal, outright: false }, telling, budget).is === "no"
    ? NO
    : tryEach(contest, goal, choices, budget);
}

function tryEach(contest: Contest, goal: Goal, choices: Layout[][], budget: Budget): Answer {
  const inOrder = (part: Budget): Answer => tryInOrder(contest, goal, choices, part);
  if (goal.pins || choices.every((layouts) => layouts.length === 1)) return inOrder(budget);
  const byPromise = (part: Budget): Answer => {
    const promising = promisingLayouts(contest, goal, choices, part);
    if (!promising) return NO;
    const answer = anyOf(promising, (layouts) =>
      shareOut(contest, goal, layouts, partOf(part, part.left / 2)),
    );
    return answer.is === "yes" ? answer : UNDECIDED;
  };
  return firstToDecide(budget, [
    [inOrder, 1 / 20],
    [byPromise, 1 / 2],
    [inOrder, 1],
  ]);
}

function tryInOrder(contest: Contest, goal: Goal, choices: Layout[][], budget: Budget): Answer {
  const isOnlyWay = choices.every((layouts) => layouts.length === 1);
  const tryLayouts = (decided: Layout[], open: Layout[][], skip: number): Answer => {
    const [layouts, ...later] = open;
    // Among many ways to lay the races out, a close one must not use up what an easy one needs.
    if (!layouts)
      return shareOut(contest, goal, decided, isOnlyWay ? budget : partOf(budget, budget.left / 8));
    if (!spend(budget, STEPS_FOR_A_CAR * contest.races.length)) return UNDECIDED;
    const nextRaceIsOpen = goal.pins && layouts === choices[0];
    if (!nextRaceIsOpen && isHopeless(contest, goal, decided, open, budget)) return NO;
    // The order of two races of one kind makes no difference, so only one order is tried.
    const repeats =
      !nextRaceIsOpen &&
      !contest.houseRules?.tieBreaks.includes("last-race") &&
      later[0]?.[0]?.race.kind === layouts[0]?.race.kind;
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
  const leader = soleLeader(goal.subject, open);
  const best = leader
    ? bestAgainstField({ contest, goal, leader, decided, budget }, open)
    : open.flatMap((layouts) => layouts.slice(0, 1));
  if (!best) return true;
  const leaders = leadersIn(goal.subject, open);
  const rivals = goal.rivals.filter((rival) => !leaders.has(rival));
  return (
    shareOut(contest, { ...goal, rivals }, [...decided, ...best], partOf(budget, STEPS_FOR_A_GLANCE)).is ===
    "no"
  );
}

function shareOut(contest: Contest, goal: Goal, layouts: readonly Layout[], budget: Budget): Answer {
  const inCalendarOrder = layouts.toSorted((a, b) => a.race.n - b.race.n);
  const { houseRules } = contest;
  if (!houseRules) return shareByCounting(contest, goal, inCalendarOrder, budget);

  const ending = endingOf(contest, goal, inCalendarOrder);
  if (!spend(budget, stepsToScore(ending) * (6 + 3 * goal.rivals.length))) return UNDECIDED;
  if (!hasRoom(ending)) return NO;
  const byPrice = (part: Budget): Answer => (isPricedOut(ending, part) ? NO : UNDECIDED);
  const byCount = (part: Budget): Answer =>
    houseRules.byCar ? countFirst(ending, inCalendarOrder, part) : UNDECIDED;
  const byCar = (part: Budget): Answer => shareCarByCar(ending, part);
  // Most questions fall to a short try. Most of the rest are a close "no", which prices prove and a search seldom does.
  const first: Means[] = suitsAnAuction(ending, partOf(budget, budget.left / 2))
    ? [
        [byCount, 1 / 20],
        [byCar, 1 / 100],
        [byPrice, 1 / 2],
        [byCount, 1],
      ]
    : [
        [byCount, 1],
        [byCar, 1 / 100],
      ];
  return firstToDecide(budget, [...first, [byCar, 1 / 10], [byCar, 1]]);
}

function shareCarByCar(ending: Ending, budget: Budget): Answer {
  const outcome = dealByNeed(ending, partOf(budget, budget.left / 2))
    ? "found"
    : searchEndings(ending, budget);
  if (outcome === "undecided") return UNDECIDED;
  return outcome === "found" ? asAnswer(ending) : NO;
}

/**
 * Asks the quick search, which knows neither bonuses nor most tie-breaks. Its "no" holds if it was given every benefit
 * of the doubt, and its "yes" if the house rules score that ending the same way.
 */
function countFirst(ending: Ending, layouts: readonly Layout[], budget: Budget): Answer {
  const { contest, goal, sign, heats, rivals, target } = ending;
  const earned = target.points - scoreOf(contest, goal.subject, finishesOf(layouts, goal.subject)).points;
  const onOffer = sign < 0 ? sum(heats.flatMap(({ race }) => race.bonuses.map(({ pays }) => pays))) : 0;
  const ask = (allowance: number, outright: boolean): Answer =>
    shareByCounting(contest, { ...goal, allowance, outright }, layouts, partOf(budget, budget.left / 4));
  const holds = (answer: Answer): boolean => {
    if (answer.is !== "yes") return false;
    const completion = answer.completion();
    heats.forEach(({ berths }, index) => {
      for (const berth of berths) berth.place = completion[index]?.get(berth.car) ?? RETIRED;
    });
    return rivals.every((rival) => meetsGoal(ending, rival));
  };

  const level = ask(earned, false);
  if (level.is === "no") return onOffer === 0 || ask(earned - onOffer, false).is === "no" ? NO : UNDECIDED;
  return holds(level) || holds(ask(earned, true)) ? asAnswer(ending) : UNDECIDED;
}

/** Cheapest means first: bounds, a greedy deal, a short search and prices, then trades and the search in longer turns. */
function shareByCounting(contest: Contest, goal: Goal, layouts: readonly Layout[], budget: Budget): Answer {
  const cars = sum(layouts.map(({ race }) => race.cars.length));
  if (!spend(budget, STEPS_FOR_A_CAR * (cars + goal.rivals.length))) return UNDECIDED;
  const allocation = allocationOf(contest, goal, layouts);
  if (!allocation.claimants.every((claimant) => fits(allocation, claimant))) return NO;

  if (!setLimits(allocation)) return NO;

  const yes: Answer = { is: "yes", completion: () => completionOf(allocation) };
  if (dealGreedily(allocation, budget)) return yes;

  const bySearch = (part: Budget): Answer => {
    const outcome = search(allocation, part);
    if (outcome !== "found") return outcome === "failed" ? NO : UNDECIDED;
    allocation.pools.forEach(untangle);
    return yes;
  };
  const byTrade = (part: Budget): Answer => (tradePlaces(allocation, part) ? yes : UNDECIDED);
  // Under house rules, `shareOut` holds the auction.
  const byPrice = (part: Budget): Answer =>
    !contest.houseRules && isPricedOut(endingOf(contest, goal, layouts), part) ? NO : UNDECIDED;
  return firstToDecide(budget, [
    [(part) => bySearch(partOf(part, STEPS_FOR_A_FIRST_SEARCH)), 1],
    [byPrice, 1 / 4],
    [byTrade, 1 / 40],
    [bySearch, 1 / 8],
    [byTrade, 1 / 4],
    [bySearch, 1],
  ]);
}
