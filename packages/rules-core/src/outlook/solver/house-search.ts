import { type Budget, spend } from "./budget";
import { payOf, type Race, RETIRED } from "./contest";
import {
  type Berth,
  bonusPay,
  type Ending,
  type Heat,
  haulOf,
  meetsGoal,
  type Runner,
  tieMarginOf,
} from "./ending";
import { keepsTheSwap, movable, stepsToScore } from "./house-deal";
import { sum } from "./score";

/** The search recurses once for each car in each race, and the call stack is finite. */
const MOST_BERTHS = 1000;

type Outcome = "found" | "failed" | "undecided";

/** Whether each rival has room, alone and beside the others, with the places and bonuses that are still free. */
export function hasRoom(ending: Ending, rivals: readonly Runner[] = ending.rivals): boolean {
  return rivals.every((rival) => fitsAtBest(ending, rival)) && shareRoom(ending, rivals);
}

/** Tries every way to give out the places and the bonuses, one rival at a time. On success the ending holds one. */
export function searchEndings(ending: Ending, budget: Budget): Outcome {
  const { heats, sign } = ending;
  clearDeal(ending);
  if (heats.flatMap(movable).length > MOST_BERTHS) return "undecided";
  const rooms = new Map(ending.rivals.map((rival) => [rival, roomOf(ending, rival)]));
  const order = ending.rivals.toSorted((a, b) => Number(rooms.get(a)) - Number(rooms.get(b)));
  const others = heats
    .flatMap(movable)
    .filter(({ car }) => !order.some(({ entrant }) => entrant === car.entrant));
  const steps = stepsToScore(ending);

  /** Each place that is free for a car, the one that the others want least first. */
  function tryPlaces(berth: Berth, goOn: () => Outcome): Outcome {
    for (const place of new Set(freePlaces(berth.heat).reverse())) {
      if (!spend(budget, steps)) return "undecided";
      berth.place = place;
      const outcome = keepsTheSwap(berth.heat) ? goOn() : "failed";
      if (outcome !== "failed") return outcome;
    }
    berth.place = 0;
    return "failed";
  }

  function place(turn: number, [berth, ...later]: Berth[]): Outcome {
    const rival = order[turn];
    if (rival && !fitsAtBest(ending, rival)) return "failed";
    if (berth) return tryPlaces(berth, () => place(turn, later));
    return rival ? award(turn, sign < 0 ? bonusesOpenTo(rival) : []) : "found";
  }

  function award(turn: number, [offer, ...later]: { berth: Berth; bonus: number }[]): Outcome {
    if (meetsGoal(ending, order[turn] as Runner)) return begin(turn + 1);
    if (!offer) return "failed";
    if (!spend(budget, steps)) return "undecided";
    offer.berth.heat.holders[offer.bonus] = offer.berth;
    const outcome = award(turn, later);
    if (outcome !== "failed") return outcome;
    offer.berth.heat.holders[offer.bonus] = undefined;
    return award(turn, later);
  }

  function begin(turn: number): Outcome {
    const waiting = order.slice(turn);
    if (!spend(budget, 2 * steps * waiting.length)) return "undecided";
    if (!hasRoom(ending, waiting)) return "failed";
    return place(turn, waiting[0] ? unplaced(waiting[0]) : others);
  }
  return begin(0);
}

/** Takes back every place and bonus that has been dealt. */
export function clearDeal({ heats, sign }: Ending): void {
  for (const heat of heats) {
    for (const berth of movable(heat)) berth.place = 0;
    if (sign < 0) heat.holders.fill(undefined);
  }
}

function unplaced({ everyBerth }: Runner): Berth[] {
  return everyBerth.filter(({ place }) => !place);
}

function freePlaces({ open, berths }: Heat): number[] {
  const free = [...open];
  for (const { place, fixed } of berths) if (place && !fixed) free.splice(free.indexOf(place), 1);
  return free;
}

function bonusesOpenTo({ everyBerth }: Runner): { berth: Berth; bonus: number }[] {
  const offers: { berth: Berth; bonus: number }[] = [];
  for (const berth of everyBerth)
    berth.heat.race.bonuses.forEach((offered, bonus) => {
      if (!berth.heat.holders[bonus] && bonusPay(offered, berth.place) > 0) offers.push({ berth, bonus });
    });
  return offers;
}

function fitsAtBest(ending: Ending, rival: Runner): boolean {
  return atBest(ending, rival, meetsGoal);
}

export function tieMarginAtBest(ending: Ending, rival: Runner): number {
  return atBest(ending, rival, tieMarginOf);
}

/** Judges a rival that has the pick of what is free, whatever that leaves the others. */
function atBest<Verdict>(
  ending: Ending,
  rival: Runner,
  judge: (ending: Ending, rival: Runner) => Verdict,
): Verdict {
  const waiting = unplaced(rival);
  for (const berth of waiting) berth.place = freePlaces(berth.heat)[0] ?? RETIRED;
  const lent = ending.sign < 0 ? bonusesOpenTo(rival) : [];
  for (const { berth, bonus } of lent) berth.heat.holders[bonus] = berth;
  const verdict = judge(ending, rival);
  for (const { berth, bonus } of lent) berth.heat.holders[bonus] = undefined;
  for (const berth of waiting) berth.place = 0;
  return verdict;
}

/** The most that a rival may score in the races to come or, as a negative, the least that it must. */
function roomOf({ contest, sign, target, heats }: Ending, { entrant }: Runner): number {
  const { bestResults } = contest;
  const held = entrant.droppable.toSorted((a, b) => b - a);
  const gap = (counting: number): number =>
    target.points - entrant.banked - sum(held.slice(0, (bestResults ?? 0) - counting));
  if (!bestResults) return sign * gap(0);
  const counts = Array.from({ length: Math.min(heats.length, bestResults) + 1 }, (_, counting) => counting);
  // The best `counting` of the new scores push out as many old ones, and are at least the average of them all.
  if (sign > 0)
    return Math.min(...counts.slice(1).map((counting) => (gap(counting) * heats.length) / counting));
  return -Math.max(0, gap(0) > 0 ? gap(1) : 0);
}

/** The tightest rival, the tightest two and so on must have room between them for what they cannot avoid. */
function shareRoom(ending: Ending, rivals: readonly Runner[]): boolean {
  const { heats, sign, rules } = ending;
  const free = heats.map(freePlaces);
  const tightestFirst = rivals
    .map((rival) => ({ rival, room: roomOf(ending, rival) }))
    .sort((a, b) => a.room - b.room);
  const scoringOpen = heats.map((): number[] => []);
  let room =
    sign < 0
      ? sum(
          heats.flatMap(({ race, holders }) =>
            race.bonuses.map(({ pays }, index) => (holders[index] ? 0 : pays)),
          ),
        )
      : 0;

  return tightestFirst.every(({ rival, room: own }) => {
    room += own;
    const forced = heats.map(({ race }, index) => {
      const berths = rival.berths[index] ?? [];
      const settled = berths.filter(({ fixed }) => fixed).map(({ place }) => place);
      if (settled.length > 0) room -= sign * haulOf(ending.contest, race, settled);
      // Beside a car that has its place, what the others add is not known, and is taken to suit the goal.
      else if (berths.length > 0) scoringOpen[index]?.push(berths.length);
      return sureToCount(race, free[index] ?? [], scoringOpen[index] ?? [], rules.scoringCars);
    });
    return room - sign * sum(forced) >= 0;
  });
}

/** What is sure to count of the `free` places that suit the goal best, once entrants with so many cars each have taken them. */
function sureToCount(
  race: Race,
  free: readonly number[],
  sizes: readonly number[],
  scoringCars: number,
): number {
  const [size = 0] = sizes;
  const alike = sizes.every((other) => other === size);
  const slots = alike ? size * sizes.length : sum(sizes.map((cars) => Math.min(cars, scoringCars)));
  let pay = 0;
  for (let slot = 0; slot < slots; slot++)
    // Teammates do best to run nose to tail, so that as many dear places as can be go to cars that do not score.
    if (!alike || slot % size >= size - scoringCars) pay += payOf(race, free[slot] ?? RETIRED);
  return pay;
}
