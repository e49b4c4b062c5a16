import { countryName } from "../../geography/countries";
import { driverScope, type Violation } from "../../rules/violation";
import { hasStarted, roundAt, roundNumbers } from "../../season/calendar";
import { findDriver } from "../../season/entry-list";
import type { Driver, Round, Season } from "../../season/facts";
import { sameFacts } from "../../season/same-facts";
import { closestRounds, homeRace } from "./home-race";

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
  const layout = ({ rounds }: Season): unknown =>
    rounds.map(({ id, circuitKey, country, cancelled }) => [id, circuitKey, country, cancelled]);
  if (sameFacts(layout(before), layout(after))) return after;
  return { ...after, drivers: after.drivers.map((driver) => hold(before, after, driver)) };
}

function hold(before: Season, after: Season, driver: Driver): Driver {
  const was = findDriver(before, driver.id);
  if (!was) return driver;
  const numberNow = (round: Round | undefined): number | undefined =>
    after.rounds.findIndex(({ id }) => id === round?.id) + 1 || undefined;
  const from = homeRoundOf(before, was);
  const { round, allowed } = homeRace(after, driver);
  if (from && hasStarted(from))
    return round === numberNow(from) ? driver : { ...driver, homeRound: numberNow(from) };

  // A pick that the new calendar no longer allows is made again.
  const free = round && !allowed.includes(round) ? { ...driver, homeRound: undefined } : driver;
  const to = homeRoundOf(after, free);
  if (!wasStarted(to)) return free;

  // It is too late to race there as at home: take the nearest round to come, or go without.
  const toCome = roundNumbers(after, (it) => !it.cancelled && !hasStarted(it));
  const mayGoAbroad = from && to?.country !== driver.country;
  const [nearest] = mayGoAbroad ? closestRounds(after, free, toCome).candidates : [];
  const forgone =
    from ??
    homeRace(before, was)
      .candidates.map((n) => roundAt(before, n))
      .find(({ id }) => id !== to?.id);
  return { ...free, homeRound: nearest ?? numberNow(forgone) };
}

function homeRoundOf(season: Season, driver: Driver | undefined): Round | undefined {
  const n = driver && homeRace(season, driver).round;
  return n ? season.rounds[n - 1] : undefined;
}

function wasStarted(round: Round | undefined): boolean {
  return round !== undefined && hasStarted(round) && !round.cancelled;
}
