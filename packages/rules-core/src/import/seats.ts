import { carOf, isRegular, lineUp } from "../model/entry-list";
import type { Driver, ResultEntry } from "../model/facts";
import { rulesetOf, type Season } from "../model/game";

interface Stint {
  driver: Driver;
  first: number;
  last: number;
}

/**
 * Where teams have a set number of cars, a newcomer to a full team has replaced whoever stopped racing.
 * A team whose results fit no such story is left as it is, for its ruleset to refuse.
 */
export function withReplacements(season: Season, newcomers: ReadonlySet<string>): Season {
  const cars = rulesetOf(season).fixedTeams?.cars;
  if (!cars) return season;
  const seated = season.teams.flatMap((team) => {
    const drivers = lineUp(season, team.id).filter(isRegular);
    if (drivers.length <= cars || !drivers.some(({ id }) => newcomers.has(id))) return [];
    const seatBy = (counts: (entry: ResultEntry) => boolean): Driver[] | undefined =>
      seat(
        drivers.map((driver) => stintOf(season, driver, newcomers.has(driver.id), counts)),
        cars,
      );
    // Some sheets mark a driver DNS in every round that they were not with the team.
    return seatBy(() => true) ?? seatBy(({ status }) => status !== "did-not-start") ?? [];
  });
  return {
    ...season,
    drivers: season.drivers.map((driver) => seated.find(({ id }) => id === driver.id) ?? driver),
  };
}

function stintOf(
  season: Season,
  driver: Driver,
  isNew: boolean,
  counts: (entry: ResultEntry) => boolean,
): Stint {
  const raced = season.rounds.flatMap((round, index) =>
    round.away?.includes(driver.id) ||
    round.result?.some((entry) =>
      entry.driverId === driver.id ? counts(entry) : carOf(round, entry.driverId) === driver.id,
    )
      ? [index + 1]
      : [],
  );
  const first = isNew ? (raced[0] ?? 1) : (driver.fromRound ?? 1);
  return { driver, first, last: driver.untilRound ?? raced.at(-1) ?? first };
}

function seat(stints: readonly Stint[], cars: number): Driver[] | undefined {
  const arrivals = stints.toSorted((a, b) => a.first - b.first);
  const seats = arrivals.slice(0, cars);
  const replaced: Driver[] = [];
  for (const arriving of arrivals.slice(cars)) {
    const leaving = seats.sort((a, b) => a.last - b.last).shift();
    if (!leaving || leaving.last >= arriving.first) return undefined;
    replaced.push({ ...leaving.driver, untilRound: arriving.first - 1 });
    seats.push({ ...arriving, driver: { ...arriving.driver, fromRound: arriving.first } });
  }
  return [...replaced, ...seats.map(({ driver }) => driver)];
}
