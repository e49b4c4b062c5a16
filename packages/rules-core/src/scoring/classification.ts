import { roundAt } from "../model/calendar";
import { carOf, driverName } from "../model/entry-list";
import type { Explanation, RaceFinish } from "../model/explanation";
import type { Bonus, Driver, Options, ResultEntry, Round } from "../model/facts";
import { rulesetOf, type Season } from "../model/game";
import { sameName } from "../model/names";
import { type FinishStatus, type RetirementCause, STATUS_CODES } from "../model/vocabulary";
import { deadHeatsIn, inFinishingOrder, ranksOf, UNRANKED } from "./finishing-order";
import { inPoints, pointsList, unitsIn } from "./points";

/** One car's race, as it counts for the championship. */
export interface Classified {
  /** Who drove. */
  driverId: string;
  /** Whose row it goes on: the driver's, or the regular's where a stand-in scores for the seat. A guest's goes on none. */
  scorerId?: string;
  /** The team that the car raced for. */
  teamId?: string;
  status: FinishStatus;
  /** Missing for a car that has none, and for a guest who is skipped. */
  place?: number;
  /** Its place among finishers and retirements, whether or not those score. */
  rank?: number;
  /** For its place and its bonuses. */
  points: number;
  /** The same, unrounded, for adding up. */
  units: number;
  cause?: RetirementCause;
  causedBy?: string;
  /** Present when the result came from the driver's robot teammate. */
  swap?: Explanation;
  /** It shares its place. */
  deadHeat?: true;
  /** Those that it was given, each with what it paid. */
  bonuses?: { name: string; points: number }[];
  guest?: true;
  /** The regular whose car it is. */
  standsInFor?: string;
  /** It is not among the team's best cars, and so neither scores nor counts back for it. */
  spare?: true;
}

/** Round `n`'s result with places and points, after any robot swap. Empty until it has one. */
export function classify(season: Season, n: number): Classified[] {
  return classifier(season)(n);
}

/** `classify` for many rounds of one season, sharing the work that they have in common. */
export function classifier(season: Season): (n: number) => Classified[] {
  const drivers = new Map<string, Driver>();
  for (const driver of season.drivers) drivers.set(driver.id, driver);
  const { options } = season;
  const hasGuests = season.drivers.some(({ role }) => role === "guest");
  const isSkipped = skippedIn(season);

  return (n) => {
    const round = roundAt(season, n);
    const ordered = inFinishingOrder(round.result ?? []);
    const ranks = ranksOf(ordered, isSkipped);
    const deadHeats = ordered.some(({ tied }) => tied) ? deadHeatsIn(ranks) : undefined;
    const swaps = robotSwaps(season, n, ordered, ranks);
    const starters =
      options.pointsByField && ordered.filter((it) => it.status !== "did-not-start" && !isSkipped(it)).length;
    const list = pointsList(options, round, starters ?? 0);

    const cars = ordered.map((entry, index): Classified => {
      const { driverId: entered, status, cause, causedBy, teamId } = entry;
      const swap = swaps?.get(entered);
      const driverId = swap?.to ?? entered;
      const rank = ranks[index];
      const shared = deadHeats?.get(rank) ?? 1;
      const place = status === "finished" || options.retirementsScore ? rank : undefined;
      let units = 0;
      if (place && place <= list.length) {
        for (let covered = 0; covered < shared; covered++)
          units += unitsIn(round, list[place - 1 + covered]) / shared;
      }

      const owner = carOf(round, entered);
      const ownTeam = teamId === undefined ? drivers.get(owner)?.teamId : (teamId ?? undefined);
      const car: Classified = {
        driverId,
        scorerId: driverId,
        teamId: ownTeam,
        status,
        place,
        rank,
        points: 0,
        units,
        cause,
        causedBy,
        swap: swap?.why,
      };
      if (shared > 1) car.deadHeat = true;
      if (owner !== entered)
        Object.assign(car, { standsInFor: owner }, options.standInPoints === "seat" && { scorerId: owner });
      if (hasGuests && drivers.get(entered)?.role === "guest")
        Object.assign(car, { guest: true, scorerId: undefined, teamId: undefined, units: 0 });
      if (entry.bonuses?.length) payBonuses(car, entry.bonuses, options, round);
      car.points = car.units && inPoints(car.units);
      return car;
    });
    if (options.teamCars) markSpareCars(cars, options.teamCars);
    return cars;
  };
}

/** Which cars are left out when places are given. */
export function skippedIn({ drivers, options }: Season): (entry: ResultEntry) => boolean {
  const guests = drivers.filter(({ role }) => role === "guest");
  if (guests.length === 0 || options.guests === "take-places") return never;
  return ({ driverId }) => guests.some(({ id }) => id === driverId);
}

const never = (): boolean => false;

export function findBonus({ bonuses = [] }: Options, name: string): Bonus | undefined {
  return bonuses.find((bonus) => sameName(bonus.name, name));
}

/** Whether a car that finished or retired is paid a bonus. Without a place, it is within none. */
export function earnsBonus({ within }: Pick<Bonus, "within">, place: number | undefined): boolean {
  return within === undefined || (place !== undefined && place <= within);
}

function payBonuses(car: Classified, names: readonly string[], options: Options, round: Round): void {
  car.bonuses = names
    .flatMap((name) => findBonus(options, name) ?? [])
    .map((bonus) => {
      const units = car.rank && !car.guest && earnsBonus(bonus, car.place) ? unitsIn(round, bonus.points) : 0;
      car.units += units;
      return { name: bonus.name, points: inPoints(units) };
    });
}

function markSpareCars(cars: readonly Classified[], scoring: number): void {
  const home = new Map<string, number>();
  for (const car of cars) {
    if (!car.teamId) continue;
    home.set(car.teamId, (home.get(car.teamId) ?? 0) + 1);
    if (Number(home.get(car.teamId)) > scoring) car.spare = true;
  }
}

/** What a table shows for a car: its place if it finished, as "2=" in a dead heat, else DNF, DSQ or DNS. */
export function finishLabel({
  status,
  place,
  deadHeat,
}: Pick<Classified, "status" | "place" | "deadHeat">): string {
  return status === "finished" ? `${place ?? "–"}${deadHeat ? "=" : ""}` : STATUS_CODES[status];
}

type Swaps = Map<string, { to: string; why: Explanation }>;

function robotSwaps(
  season: Season,
  n: number,
  ordered: readonly ResultEntry[],
  ranks: readonly (number | undefined)[],
): Swaps | undefined {
  const pairs = rulesetOf(season).robots?.swappingPairs(season, n);
  if (!pairs?.length) return undefined;
  const finish = (id: string): RaceFinish => {
    const index = ordered.findIndex(({ driverId }) => driverId === id);
    return { status: ordered[index]?.status ?? "did-not-start", place: ranks[index] };
  };
  const swaps: Swaps = new Map();
  for (const { rule, team, first, second } of pairs) {
    const [firstHad, secondHad] = [finish(first), finish(second)];
    if ((firstHad.place ?? UNRANKED) <= (secondHad.place ?? UNRANKED)) continue;
    const why: Explanation = {
      rule,
      params: {
        kind: "robot-swap",
        team: team.name,
        first: driverName(season, first),
        second: driverName(season, second),
        firstHad,
        secondHad,
      },
    };
    swaps.set(first, { to: second, why }).set(second, { to: first, why });
  }
  return swaps;
}
