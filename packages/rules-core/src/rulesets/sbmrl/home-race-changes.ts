import { countryName } from "../../geography/countries";
import { driverScope, type Violation } from "../../rules/violation";
import { hasStarted, roundAt } from "../../season/calendar";
import { findDriver } from "../../season/entry-list";
import type { Driver, Round, Season } from "../../season/facts";
import { closestRounds, homeRace, openRounds } from "./home-race";

export function checkHomeRaceLocks(before: Season, after: Season): Violation[] {
  return after.drivers.flatMap((driver) => {
    const was = findDriver(before, driver.id);
    const refuse = (message: string): Violation[] => [
      { rule: "sbmrl.home-race", message, ...driverScope(driver) },
    ];
    if (was?.country && was.country !== driver.country) {
      return refuse(`${driver.name}'s home country is ${countryName(was.country)} for the whole season.`);
    }
    const [from, to] = [homeRoundOf(before, was), homeRoundOf(after, driver)];
    const raced = from?.id === to?.id ? undefined : [from, to].find(wasStarted);
    return from && raced
      ? refuse(`${raced.circuit} has started, so ${driver.name}'s home race stays at ${from.circuit}.`)
      : [];
  });
}

/** Through a change of calendar, a home race never moves off a round that has started, nor onto one. */
export function holdHomeRaces(before: Season, after: Season): Season {
  const layout = ({ rounds }: Season): string =>
    JSON.stringify(
      rounds.map(({ id, circuitKey, country, cancelled }) => [id, circuitKey, country, cancelled]),
    );
  const sameCalendar = layout(before) === layout(after);

  const hold = (driver: Driver): Driver => {
    const was = findDriver(before, driver.id);
    if (!was || (sameCalendar && was.untilRound === driver.untilRound)) return driver;
    const from = homeRoundOf(before, was);
    const fromNow = after.rounds.findIndex(({ id }) => id === from?.id) + 1 || undefined;
    const { round, allowed } = homeRace(after, driver);
    if (from && hasStarted(from)) {
      return round === fromNow ? driver : { ...driver, homeRound: fromNow };
    }
    // A pick that the new calendar no longer allows is made again.
    const free = round && !allowed.includes(round) ? { ...driver, homeRound: undefined } : driver;
    const to = homeRoundOf(after, free);
    if (!wasStarted(to) || to?.id === from?.id || !from) return free;
    const toCome = openRounds(after, free).filter((n) => !hasStarted(roundAt(after, n)));
    const ownCountryRaced = to?.country === driver.country;
    const [nearest] = ownCountryRaced ? [] : closestRounds(after, free, toCome).candidates;
    return { ...free, homeRound: nearest ?? fromNow };
  };
  return { ...after, drivers: after.drivers.map(hold) };
}

function homeRoundOf(season: Season, driver: Driver | undefined): Round | undefined {
  const n = driver && homeRace(season, driver).round;
  return n ? season.rounds[n - 1] : undefined;
}

function wasStarted(round: Round | undefined): boolean {
  return round !== undefined && hasStarted(round) && !round.cancelled;
}
