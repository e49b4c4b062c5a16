import type { TieBreak } from "../../model/vocabulary";
import { earnsBonus } from "../../scoring/classification";
import { UNRANKED } from "../../scoring/finishing-order";
import { suffices } from "./allocation";
import { type Car, type Contest, type Entrant, type HouseRules, payOf, type Race, RETIRED } from "./contest";
import type { Answer, Goal } from "./goal";
import { type Layout, openPlaces } from "./layouts";
import { type Finish, type Score, sum, sumOfBest, tieBreakLead } from "./score";

/** One car in one race to come. */
export interface Berth {
  car: Car;
  heat: Heat;
  /** 0 while it has none. */
  place: number;
  /** A layout gave it its place. */
  fixed: boolean;
}

/** One race to come, with its places and bonuses as they are dealt so far. */
export interface Heat {
  race: Race;
  berths: Berth[];
  /** The places that no layout gave, the one that suits the goal best first. */
  open: number[];
  /** By bonus. */
  holders: (Berth | undefined)[];
}

/** An entrant with its cars, race by race. */
export interface Runner {
  entrant: Entrant;
  berths: Berth[][];
  everyBerth: Berth[];
}

export interface Total {
  runner: Runner;
  points: number;
  dropped: number;
}

/** A way for the season to end, spelt out car by car so that any house rule can score it. */
export interface Ending {
  contest: Contest;
  rules: HouseRules;
  goal: Goal;
  /** 1 where the rivals must end behind the subject, and −1 where they must end ahead. */
  sign: number;
  heats: Heat[];
  subject: Runner;
  rivals: Runner[];
  target: Total;
}

/** A contest without house rules is put in their terms. */
export function rulesOf({ houseRules, countback }: Contest): HouseRules {
  const tieBreaks: TieBreak[] = countback ? ["countback"] : [];
  return houseRules ?? { tieBreaks, scoringCars: Number.POSITIVE_INFINITY, byCar: true, latestFirst: [] };
}

export function endingOf(contest: Contest, goal: Goal, layouts: readonly Layout[]): Ending {
  const sign = goal.side === "ahead" ? 1 : -1;
  const heats = layouts.map((layout): Heat => {
    const { race, placed } = layout;
    const places = openPlaces(contest, goal, layout);
    const heat: Heat = {
      race,
      berths: [],
      open: sign > 0 ? places.reverse() : places,
      holders: race.bonuses.map(() => undefined),
    };
    heat.berths = race.cars.map((car) => ({
      car,
      heat,
      place: placed.get(car) ?? 0,
      fixed: placed.has(car),
    }));
    return heat;
  });
  const runnerOf = (entrant: Entrant): Runner => {
    const berths = heats.map((heat) => heat.berths.filter(({ car }) => car.entrant === entrant));
    return { entrant, berths, everyBerth: ([] as Berth[]).concat(...berths) };
  };
  const subject = runnerOf(goal.subject);
  // A subject that wants to be ahead takes every bonus that it can, and no rival gets one.
  if (sign > 0)
    for (const own of subject.berths)
      for (const best of bestFirst(own).slice(0, 1)) best.heat.holders.fill(best);
  return {
    contest,
    rules: rulesOf(contest),
    goal,
    sign,
    heats,
    subject,
    rivals: goal.rivals.map(runnerOf),
    target: totalOf(contest, subject),
  };
}

/** What cars in these places earn between them in a race, with no bonus. */
export function haulOf({ houseRules }: Contest, race: Race, places: readonly number[]): number {
  const scoring =
    houseRules && places.length > houseRules.scoringCars
      ? places.toSorted((a, b) => (a < b ? -1 : 1)).slice(0, houseRules.scoringCars)
      : places;
  let haul = 0;
  for (const place of scoring) haul += payOf(race, place);
  return haul;
}

export function bonusPay({ pays, within }: Race["bonuses"][number], place: number): number {
  return earnsBonus({ within }, place === RETIRED ? undefined : place) ? pays : 0;
}

/** An entrant's final points, given what it scores in each race to come. */
export function addedUp(
  { bestResults }: Contest,
  entrant: Entrant,
  scores: number[],
): { points: number; dropped: number } {
  if (!bestResults) return { points: entrant.banked + sum(scores), dropped: 0 };
  const all = entrant.droppable.concat(scores);
  const counted = sumOfBest(all, bestResults);
  return { points: entrant.banked + counted, dropped: sum(all) - counted };
}

export function totalOf(contest: Contest, runner: Runner): Total {
  const scores: number[] = [];
  for (const own of runner.berths) {
    const [first] = own;
    if (!first) continue;
    const { race, holders } = first.heat;
    let score =
      own.length === 1
        ? payOf(race, first.place)
        : haulOf(
            contest,
            race,
            own.map(({ place }) => place),
          );
    for (let index = 0; index < holders.length; index++) {
      const holder = holders[index];
      const bonus = race.bonuses[index];
      if (bonus && holder?.car.entrant === runner.entrant) score += bonusPay(bonus, holder.place);
    }
    scores.push(score);
  }
  const { points, dropped } = addedUp(contest, runner.entrant, scores);
  return { runner, points, dropped };
}

/** How far a rival is on the right side of the subject. A tie-break counts for less than any unit. */
export function marginOf(ending: Ending, rival: Runner): number {
  const total = totalOf(ending.contest, rival);
  return ending.sign * (ending.target.points - total.points) || tieMarginOf(ending, rival, total);
}

/** What the margin would be if the two were level on points. */
export function tieMarginOf(ending: Ending, rival: Runner, total = totalOf(ending.contest, rival)): number {
  let lead = 0;
  for (const tieBreak of ending.rules.tieBreaks)
    lead ||= TIE_BREAK_LEADS[tieBreak](ending, ending.target, total);
  return (ending.sign * Math.sign(lead)) / 2;
}

export function meetsGoal(ending: Ending, rival: Runner): boolean {
  return suffices(ending.goal, marginOf(ending, rival));
}

export function asAnswer(ending: Ending): Answer {
  const { heats } = ending;
  return {
    is: "yes",
    completion: () => heats.map(({ berths }) => new Map(berths.map(({ car, place }) => [car, place]))),
    details: () =>
      heats.map(({ berths, holders }) => ({
        bonuses: holders.map((holder) => holder?.car),
        retired: berths
          .filter(({ place }) => place === RETIRED)
          .sort((a, b) => rankOf(ending, a) - rankOf(ending, b))
          .map(({ car }) => car),
      })),
  };
}

const TIE_BREAK_LEADS: Record<TieBreak, (ending: Ending, a: Total, b: Total) => number> = {
  "dropped-scores": (_, a, b) => a.dropped - b.dropped,

  countback: ({ contest, rules }, a, b) =>
    tieBreakLead({ ...contest, countback: true }, asScore(rules, a), asScore(rules, b)),

  "last-race"(ending, a, b) {
    for (const n of ending.rules.latestFirst) {
      const lead = bestRankIn(ending, b.runner, n) - bestRankIn(ending, a.runner, n);
      if (lead) return lead;
    }
    return 0;
  },
};

function asScore({ scoringCars }: HouseRules, { runner: { entrant, berths }, points }: Total): Score {
  const finishes: Finish[] = [];
  for (const own of berths)
    for (const { place } of own.length > scoringCars ? bestFirst(own).slice(0, scoringCars) : own)
      finishes.push({ place, points: 0 });
  return { entrant, points, finishes };
}

function bestRankIn(ending: Ending, { entrant, berths }: Runner, n: number): number {
  const own = berths[ending.heats.findIndex(({ race }) => race.n === n)];
  if (!own) return entrant.ranks[n - 1] ?? UNRANKED;
  return own.reduce((best, berth) => Math.min(best, rankOf(ending, berth)), UNRANKED);
}

/** Retirements come in any order, so they come in the one that suits the subject. Only its first robot must be ahead. */
function rankOf({ goal, sign }: Ending, { car, place, heat }: Berth): number {
  if (place !== RETIRED) return place;
  const others = heat.berths.length + 3;
  if (car.entrant === goal.subject) return others - sign;
  return car.follower?.entrant === goal.subject ? others - 2 : others;
}

function bestFirst(berths: Berth[]): Berth[] {
  return berths.length > 1 ? berths.toSorted((a, b) => (a.place < b.place ? -1 : 1)) : berths;
}
