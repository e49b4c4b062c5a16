import { allOf } from "../../language/english";
import type { RuleId } from "../../rules/catalogue";
import { driverScope, roundPath, type Violation } from "../../rules/violation";
import { unwaived } from "../../rules/waivers";
import { hasStarted, roundAt } from "../../season/calendar";
import { findDriver } from "../../season/entry-list";
import type { Driver, Round, Season, Setup } from "../../season/facts";
import { sameFacts } from "../../season/same-facts";
import { setupText, setupTotal } from "../../season/setups";
import { WEAR_CATEGORIES } from "../../season/vocabulary";
import type { Setups } from "../ruleset";
import { homeRace } from "./home-race";

const STANDARD: Setup = { tyres: 6, brakes: 3, gearbox: 3, body: 3, engine: 3, suspension: 2 };
const WEAR_POINTS = { away: 20, home: 21 };
const MINIMUM = 1;

function isAbsent(round: Round, driver: Driver): boolean {
  return round.absentia.includes(driver.teamId ?? "");
}

function allowance(season: Season, n: number, driver: Driver): number {
  const atHome = homeRace(season, driver).round === n && !isAbsent(roundAt(season, n), driver);
  return atHome ? WEAR_POINTS.home : WEAR_POINTS.away;
}

function check(season: Season, n: number, driver: Driver, setup: Setup): Violation[] {
  return checkAgainst(roundAt(season, n), n, driver, setup, homeRace(season, driver).round);
}

function checkAgainst(
  round: Round,
  n: number,
  driver: Driver,
  setup: Setup,
  homeRound?: number,
): Violation[] {
  const { name } = driver;
  const violations: Violation[] = [];
  const refuse = (rule: RuleId, message: string): void => {
    violations.push({ rule, message, path: roundPath(n, "setups"), ...driverScope(driver, n) });
  };

  const absent = isAbsent(round, driver);
  if (absent && !sameFacts(setup, STANDARD)) {
    refuse(
      "sbmrl.absentia",
      `${name}'s team is absent from ${round.circuit}, so the car runs on ${setupText(STANDARD)}.`,
    );
  }

  const empty = WEAR_CATEGORIES.filter((category) => setup[category] < MINIMUM);
  if (empty.length > 0) {
    refuse(
      "sbmrl.wear-minimum",
      `${name} needs at least ${MINIMUM} wear point in ${allOf(empty)} at ${round.circuit}.`,
    );
  }

  const total = setupTotal(setup);
  const atHome = homeRound === n && !absent;
  const excess = total - (atHome ? WEAR_POINTS.home : WEAR_POINTS.away);
  if (excess !== 0) {
    let allowed = `a setup at ${round.circuit} has ${WEAR_POINTS.away}`;
    if (atHome) allowed = `${round.circuit} is their home race, which has ${WEAR_POINTS.home}`;
    else if (total === WEAR_POINTS.home && !absent) allowed = `${round.circuit} is not their home race`;
    const fix = excess > 0 ? `remove ${excess}` : `add ${-excess}`;
    refuse("sbmrl.wear-total", `${name} has ${total} wear points, but ${allowed}: ${fix}.`);
  }
  return violations;
}

export function checkSetups(season: Season): Violation[] {
  return season.drivers.flatMap((driver) => {
    const homeRound = homeRace(season, driver).round;
    return season.rounds.flatMap((round, index) => {
      const setup = round.setups[driver.id];
      return setup && !round.cancelled ? checkAgainst(round, index + 1, driver, setup, homeRound) : [];
    });
  });
}

export function checkSetupLocks(before: Season, after: Season): Violation[] {
  return after.rounds.flatMap((round, index) => {
    const was = before.rounds.find(({ id }) => id === round.id);
    if (!was || !hasStarted(was) || was.setups === round.setups) return [];
    return after.drivers
      .filter(({ id }) => !sameFacts(was.setups[id], round.setups[id]))
      .map((driver) => ({
        rule: "sbmrl.wear-minimum",
        message: `${round.circuit} has started, so ${driver.name}'s setup is fixed.`,
        ...driverScope(driver, index + 1),
      }));
  });
}

/** A setup declared early is withdrawn when an absence or a moved home race makes it illegal. */
export function dropOutdatedSetups(before: Season, after: Season): Season {
  const rounds = after.rounds.map((round, index) => {
    const was = before.rounds.find(({ id }) => id === round.id);
    if (!was || hasStarted(round) || round.cancelled) return round;
    const standing = Object.entries(round.setups).filter(([driverId, setup]) => {
      const driver = findDriver(after, driverId);
      if (!driver || setup !== was.setups[driverId]) return true;
      return unwaived(after, check(after, index + 1, driver, setup)).length === 0;
    });
    return standing.length === Object.keys(round.setups).length
      ? round
      : { ...round, setups: Object.fromEntries(standing) };
  });
  return { ...after, rounds };
}

export const setups: Setups = {
  rule: "sbmrl.wear-total",
  standard: STANDARD,
  minimum: MINIMUM,
  allowance,
  check,
};
