import { type Car, type Contest, carsOf, type Entrant, type Race, RETIRED } from "./contest";
import type { Goal, Pins } from "./goal";
import { type Finish, finishIn } from "./score";

/** A race in which the subject's cars and the pinned ones have their places, and the rest are open. */
export interface Layout {
  race: Race;
  placed: Pins;
}

/**
 * The layouts of a race that are worth trying, best for the subject first. There is usually just one:
 * moving the subject to the front only pushes rivals back, and moving it to the back only lifts them.
 */
export function layoutsOf(contest: Contest, goal: Goal, race: Race, pins: Pins = new Map()): Layout[] {
  return withPartners(contest, race, pins)
    .flatMap((placed) => withSubject(contest, goal, race, placed))
    .filter((placed) => canBeFilled(race, placed))
    .map((placed) => ({ race, placed }));
}

export function finishesOf(layouts: readonly Layout[], entrant: Entrant): Finish[] {
  const finishes: Finish[] = [];
  for (const { race, placed } of layouts) {
    for (const [car, place] of placed) if (car.entrant === entrant) finishes.push(finishIn(race, place));
  }
  return finishes;
}

/** The places left for the other cars, from the front. Where the rivals are better off retired, they retire. */
export function openPlaces(contest: Contest, { side }: Goal, { race, placed }: Layout): number[] {
  const open = freePlaces(race, placed).slice(0, race.cars.length - placed.size);
  if (side === "behind" || !contest.mayRetire) return open;
  const last = Math.max(0, ...[...placed.values()].filter((place) => place !== RETIRED));
  return open.map((place) => (place < last ? place : RETIRED));
}

export function placesIn({ mayRetire }: Contest, race: Race): number[] {
  return [...race.cars.map((_, index) => index + 1), ...(mayRetire ? [RETIRED] : [])];
}

/** A pinned robot limits where its teammate can be, so the teammate is tried in every place on its side. */
function withPartners(contest: Contest, race: Race, pins: Pins): Pins[] {
  const partner = [...pins.keys()]
    .map((car) => car.leader ?? car.follower)
    .find((car) => car && !pins.has(car));
  if (!partner) return [pins];
  const own = pins.get((partner.leader ?? partner.follower) as Car) as number;
  return placesIn(contest, race)
    .filter((place) => (partner.leader ? place >= own : place <= own))
    .flatMap((place) => withPartners(contest, race, new Map(pins).set(partner, place)));
}

function withSubject(contest: Contest, goal: Goal, race: Race, placed: Pins): Pins[] {
  const cars = carsOf(race, goal.subject).filter((car) => !placed.has(car));
  if (cars.length === 0) return [placed];
  const free = freePlaces(race, placed);
  const seat = (group: readonly Car[], places: readonly number[]): Pins =>
    new Map([...placed, ...group.map((car, index) => [car, places[index] ?? RETIRED] as const)]);

  if (goal.side === "behind") return [seat(cars, contest.mayRetire ? [] : free.slice(-cars.length))];
  const leader = cars[0]?.leader;
  if (!leader) return [seat(cars, free)];

  const pair = [leader, ...cars];
  if (!goal.rivals.some((rival) => rival === leader.entrant)) return [seat(pair, free)];
  // A second robot that has to beat its own first gains on the field at the front, and loses least at the back.
  const noseToTail = free.slice(1).map((_, index) => seat(pair, free.slice(index)));
  return contest.mayRetire ? noseToTail.toSpliced(1, 0, seat(pair, [])) : noseToTail;
}

function canBeFilled(race: Race, placed: Pins): boolean {
  const taken: number[] = [];
  for (const [{ leader }, place] of placed) {
    if (taken.includes(place) || (leader && (placed.get(leader) ?? 0) > place)) return false;
    if (place !== RETIRED) taken.push(place);
  }
  const retirements = placed.size - taken.length;
  return Math.max(0, ...taken) <= race.cars.length - retirements;
}

function freePlaces(race: Race, placed: Pins): number[] {
  const taken = new Set(placed.values());
  return race.cars.map((_, index) => index + 1).filter((place) => !taken.has(place));
}
