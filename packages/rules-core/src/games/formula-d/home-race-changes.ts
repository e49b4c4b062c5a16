import { type Message, say } from "../../messages/message";
import { hasStarted, roundAt } from "../../model/calendar";
import { findDriver } from "../../model/entry-list";
import type { Driver, Round } from "../../model/facts";
import type { Season } from "../../model/game";
import { sameFacts } from "../../model/same-facts";
import { driverScope, type Violation } from "../../model/violation";
import { closestRounds, hasJoinedBy, homeRace } from "./home-race";

export function checkHomeRaceLocks(before: Season, after: Season): Violation[] {
  return after.drivers.flatMap((driver) => {
    const was = findDriver(before, driver.id);
    const refuse = (message: Message): Violation[] => [
      { rule: "sbmrl.home-race", message, ...driverScope(driver) },
    ];
    if (was?.country && was.country !== driver.country) {
      return refuse(
        say("sbmrl.refused.homeCountry", { name: driver.name, country: { country: was.country } }),
      );
    }
    if (driver.homeRound && driver.homeRound !== was?.homeRound && !hasJoinedBy(driver, driver.homeRound)) {
      const picked = after.rounds[driver.homeRound - 1]?.id !== before.rounds[(was?.homeRound ?? 0) - 1]?.id;
      if (picked)
        return refuse(
          say("sbmrl.refused.homeBeforeJoining", { name: driver.name, fromRound: driver.fromRound }),
        );
    }
    const [from, to] = [homeRoundOf(before, was), homeRoundOf(after, driver)];
    const raced = from?.id === to?.id ? undefined : [from, to].find(wasStarted);
    return from && raced
      ? refuse(
          say("sbmrl.refused.homeStarted", { name: driver.name, raced: raced.circuit, home: from.circuit }),
        )
      : [];
  });
}

/**
 * Through a change of calendar, a home race never moves off a round that has started, nor onto one.
 * Each change starts again from what people chose, so that taking one back puts the home race back.
 */
export function holdHomeRaces(before: Season, after: Season): Season {
  const layout = ({ rounds }: Season): unknown =>
    rounds.map(({ id, circuitKey, country, cancelled }) => [id, circuitKey, country, cancelled]);
  const sameCalendar = sameFacts(layout(before), layout(after));

  const drivers = after.drivers.map((driver) => {
    const was = findDriver(before, driver.id);
    if (!was) return choosing(driver, driver.homeRound);
    if (!sameCalendar) return hold(before, after, was, driver);
    const choseAgain = was.homeRound !== driver.homeRound || was.country !== driver.country;
    if (choseAgain) return choosing(driver, driver.homeRound);
    // An entry list is sent whole, by programs that need not know of these two.
    return { ...driver, homeHeld: was.homeHeld, homePick: was.homePick };
  });
  return sameFacts(drivers, after.drivers) ? after : { ...after, drivers };
}

function choosing(driver: Driver, homeRound: number | undefined): Driver {
  return { ...driver, homeRound, homeHeld: undefined, homePick: undefined };
}

function hold(before: Season, after: Season, was: Driver, driver: Driver): Driver {
  const numberNow = (round: Round | undefined): number | undefined =>
    after.rounds.findIndex(({ id }) => id === round?.id) + 1 || undefined;
  const from = homeRoundOf(before, was);
  const pick = driver.homePick ?? (driver.homeHeld ? undefined : driver.homeRound);

  // A pick waits while the calendar does not allow it. One that stood without being allowed was waived.
  const waived = !was.homeHeld && was.homeRound && !homeRace(before, was).allowed.includes(was.homeRound);
  const stands = !pick || waived || homeRace(after, driver).allowed.includes(pick);
  const free = stands ? choosing(driver, pick) : { ...choosing(driver, undefined), homePick: pick };
  const heldAt = (n: number | undefined): Driver => ({
    ...driver,
    homeRound: n,
    homeHeld: true,
    homePick: pick,
  });

  const to = homeRoundOf(after, free);
  if (to?.id === from?.id) return free;
  if (from && hasStarted(from)) return heldAt(numberNow(from));
  return wasStarted(to) ? heldAt(secondBest(after, driver, pick)) : free;
}

/**
 * For a driver whose home round by the rule was raced as an away one: the nearest round to come.
 * If their country has had its only race, or no round is left, they go without.
 */
function secondBest(season: Season, driver: Driver, pick: number | undefined): number | undefined {
  const toCome = homeRace(season, driver).allowed.filter((n) => !hasStarted(roundAt(season, n)));
  return pick && toCome.includes(pick) ? pick : closestRounds(season, driver, toCome).candidates[0];
}

function homeRoundOf(season: Season, driver: Driver | undefined): Round | undefined {
  const n = driver && homeRace(season, driver).round;
  return n ? season.rounds[n - 1] : undefined;
}

function wasStarted(round: Round | undefined): boolean {
  return round !== undefined && hasStarted(round) && !round.cancelled;
}
