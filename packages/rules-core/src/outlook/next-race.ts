import { inPoints } from "../championship/points";
import { counted, ordinal } from "../language/english";
import { canMiss, canTake, type Fight } from "./questions";
import { type Car, carsOf, type Entrant, type Race, RETIRED } from "./solver/contest";
import type { Answer, Pins } from "./solver/goal";
import { placesIn } from "./solver/layouts";
import { finishIn, sum } from "./solver/score";

/** A big team in a big field has too many ways to finish to try them all. */
const MOST_WAYS = 5000;

/** One thing that an entrant can do in the next race: a driver's place, or a team's haul of points. */
interface Showing {
  /** "3rd or better", "31 points or more". */
  words: string;
  /** Each way to do it. */
  ways: Pins[];
}

/** What settles a title in the next race, and what keeps it alive. */
interface TitleNeeds {
  toClinch?: string;
  toStayIn?: string;
}

export function titleNeeds(fight: Fight, entrant: Entrant, isTeam: boolean, shareOnly: boolean): TitleNeeds {
  const { name } = entrant;
  const showings = (isTeam ? haulsOf : placesOf)(fight, entrant);
  const sure = (outright: boolean): number =>
    countWhile(showings, ({ ways }) =>
      ways.every((pins) => canMiss(fight, entrant, { pins, outright }).is === "no"),
    );
  const needs: TitleNeeds = {};

  const share = sure(false);
  const alone = share > 0 ? sure(true) : 0;
  const [forShare, forTitle] = [showings[share - 1], showings[alone - 1]];
  const regardless = "whatever the others do";
  if (forTitle && forShare && share > alone) {
    const lesser = share < showings.length ? `, and has at least a share with ${forShare.words}` : "";
    needs.toClinch = `${name} is champion with ${forTitle.words}, ${regardless}${lesser}.`;
  } else if (forTitle) needs.toClinch = `${name} is champion with ${forTitle.words}, ${regardless}.`;
  else if (forShare && share < showings.length) {
    needs.toClinch = `${name} has at least a share of the title with ${forShare.words}, ${regardless}.`;
  }

  // Only a proven "no" may go into the sentence, so the count starts from the worst showing.
  const fatal = countWhile(showings.toReversed(), ({ ways }) =>
    ways.every((pins) => canTake(fight, entrant, { pins }).is === "no"),
  );
  const lifeline = fatal > 0 ? showings.at(-1 - fatal) : undefined;
  if (lifeline)
    needs.toStayIn = `${name} needs ${lifeline.words} to ${shareOnly ? "keep a chance of a share" : "stay in the fight"}.`;
  return needs;
}

export function safetyNeeds(fight: Fight, entrant: Entrant): string | undefined {
  const showings = placesOf(fight, entrant);
  const endsLast = (pins: Pins): Answer => canTake(fight, entrant, { pins });
  const enough =
    showings[countWhile(showings, ({ ways }) => ways.every((pins) => endsLast(pins).is === "no")) - 1];
  return enough && `${entrant.name} is safe with ${enough.words}, whatever the others do.`;
}

/** How many items pass before the first that does not. */
function countWhile<Item>(items: readonly Item[], passes: (item: Item) => boolean): number {
  const failed = items.findIndex((item) => !passes(item));
  return failed < 0 ? items.length : failed;
}

/** Best first. */
function placesOf({ contest }: Fight, entrant: Entrant): Showing[] {
  const [race] = contest.races;
  const [car] = race ? carsOf(race, entrant) : [];
  if (!race || !car) return [];
  const last = race.cars.length;
  // The swap keeps a second robot from winning, and a first from being last where every car has a place.
  const impossible = car.leader ? 1 : car.follower && !contest.mayRetire ? last : undefined;
  return placesIn(contest, race)
    .filter((place) => place !== impossible)
    .map((place) => ({
      words: placeOrBetter(place, last),
      ways: [new Map([[car, place]])],
    }));
}

function placeOrBetter(place: number, last: number): string {
  if (place === 1) return "a win";
  if (place === RETIRED) return "any result";
  return place === last ? "any finish" : `${ordinal(place)} or better`;
}

/** Best first. */
function haulsOf({ contest }: Fight, entrant: Entrant): Showing[] {
  const [race] = contest.races;
  const cars = race ? carsOf(race, entrant) : [];
  if (!race || cars.length === 0 || race.cars.length ** cars.length > MOST_WAYS) return [];
  const hauls = new Map<number, Pins[]>();
  for (const pins of waysToFinish(race, cars, placesIn(contest, race))) {
    const haul = sum([...pins.values()].map((place) => finishIn(race, place).points));
    hauls.set(haul, [...(hauls.get(haul) ?? []), pins]);
  }
  return [...hauls]
    .sort(([a], [b]) => b - a)
    .map(([haul, ways], index) => ({
      words: `${counted(inPoints(haul), "point")}${index > 0 ? " or more" : ""} in the next race`,
      ways,
    }));
}

function waysToFinish(race: Race, cars: readonly Car[], places: readonly number[]): Pins[] {
  const [car, ...others] = cars;
  if (!car) return [new Map()];
  return places.flatMap((place, index) =>
    waysToFinish(race, others, places.slice(place === RETIRED ? index : index + 1)).map((pins) =>
      new Map(pins).set(car, place),
    ),
  );
}
