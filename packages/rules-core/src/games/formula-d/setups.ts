import { type Message, say } from "../../messages/message";
import { isInAbsentia } from "../../model/absences";
import { hasStarted, roundAt } from "../../model/calendar";
import { findDriver } from "../../model/entry-list";
import type { Driver, Setup } from "../../model/facts";
import type { Season, Setups } from "../../model/game";
import { sameFacts, unlessEmpty } from "../../model/same-facts";
import { isSealed, setupTotal, setupWords } from "../../model/setups";
import { driverScope, type RuleId, roundPath, type Violation } from "../../model/violation";
import { WEAR_CATEGORIES } from "../../model/vocabulary";
import { unwaived } from "../../model/waivers";
import { homeRace } from "./home-race";
import { type HouseRules, houseRulesAt } from "./house-rules";

export function setupsUnder({ standardSetup, wearMinimum, wearMaximum, counters }: HouseRules): Setups {
  return {
    rule: "sbmrl.wear-total",
    standard: standardSetup,
    minimum: wearMinimum,
    maximum: wearMaximum,
    counters,
    allowance,
    check,
  };
}

function allowance(season: Season, n: number, driver: Driver): number {
  const { wearPoints, homeBonus } = houseRulesAt(season, n);
  const atHome = homeBonus > 0 && homeRace(season, driver).round === n && !isInAbsentia(season, n, driver.id);
  return wearPoints + (atHome ? homeBonus : 0);
}

function check(season: Season, n: number, driver: Driver, setup: Setup): Violation[] {
  return checkAgainst(season, n, driver, setup, homeRace(season, driver).round);
}

function checkAgainst(
  season: Season,
  n: number,
  driver: Driver,
  setup: Setup,
  homeRound?: number,
): Violation[] {
  const { wearPoints, homeBonus, wearMinimum: minimum, wearMaximum, standardSetup } = houseRulesAt(season, n);
  const [{ name }, { circuit }] = [driver, roundAt(season, n)];
  const violations: Violation[] = [];
  const refuse = (rule: RuleId, message: Message): void => {
    violations.push({ rule, message, path: roundPath(n, "setups"), ...driverScope(driver, n) });
  };

  const absent = isInAbsentia(season, n, driver.id);
  if (absent && sameFacts(setup, standardSetup)) return [];
  if (absent)
    refuse(
      "sbmrl.absentia",
      say("sbmrl.refused.absentSetup", { name, setup: setupWords(standardSetup), circuit }),
    );

  const categories = WEAR_CATEGORIES.filter((category) => setup[category] < minimum).map((category) =>
    say(`wear.${category}`),
  );
  if (categories.length > 0)
    refuse("sbmrl.wear-minimum", say("sbmrl.refused.wearMinimum", { name, minimum, categories, circuit }));
  for (const category of WEAR_CATEGORIES) {
    const maximum = wearMaximum[category] ?? Number.POSITIVE_INFINITY;
    if (setup[category] > maximum)
      refuse(
        "sbmrl.wear-maximum",
        say("sbmrl.refused.wearMaximum", {
          name,
          points: setup[category],
          category: say(`wear.${category}`),
          circuit,
          maximum,
        }),
      );
  }

  const total = setupTotal(setup);
  const atHome = homeBonus > 0 && homeRound === n && !absent;
  const allowed = wearPoints + (atHome ? homeBonus : 0);
  if (total !== allowed) {
    const wrongly = homeBonus > 0 && total === wearPoints + homeBonus && !absent ? "notHome" : "away";
    const where = atHome ? "home" : wrongly;
    refuse(
      "sbmrl.wear-total",
      say("sbmrl.refused.wearTotal", {
        name,
        total,
        where,
        allowed,
        over: total > allowed,
        difference: Math.abs(total - allowed),
        circuit,
      }),
    );
  }
  return violations;
}

/** Some seasons on record gave a late joiner no home race. That may stand, but cannot be declared anew. */
function goesWithout(season: Season, n: number, { fromRound = 1 }: Driver, setup: Setup): boolean {
  return fromRound > 1 && setupTotal(setup) === houseRulesAt(season, n).wearPoints;
}

export function checkSetups(season: Season): Violation[] {
  return season.drivers.flatMap((driver) => {
    const homeRound = homeRace(season, driver).round;
    return season.rounds.flatMap((round, index) => {
      const [n, setup] = [index + 1, round.setups[driver.id]];
      if (!setup || round.cancelled) return [];
      const faults = checkAgainst(
        season,
        n,
        driver,
        setup,
        goesWithout(season, n, driver, setup) ? undefined : homeRound,
      );
      if (!isSealed(season, round)) return faults;
      // Whoever changes the season may be told this, so it quotes no figure. The form gives its own team those.
      const message = say("sbmrl.refused.sealedSetup", { name: driver.name, circuit: round.circuit });
      return faults.map((fault) => ({ ...fault, message }));
    });
  });
}

export function checkSetupLocks(before: Season, after: Season): Violation[] {
  return after.rounds.flatMap((round, index) => {
    const was = before.rounds.find(({ id }) => id === round.id);
    if (!was || was.setups === round.setups) return [];
    const declaring = after.drivers.filter(({ id }) => !sameFacts(was.setups[id], round.setups[id]));
    if (!hasStarted(was)) {
      return declaring.flatMap((driver) => {
        const setup = round.setups[driver.id];
        if (!setup || round.cancelled || !goesWithout(after, index + 1, driver, setup)) return [];
        const atHome = check(after, index + 1, driver, setup);
        return atHome.filter(({ rule }) => rule === "sbmrl.wear-total");
      });
    }
    return declaring.map((driver) => ({
      rule: "sbmrl.wear-minimum",
      message: say("sbmrl.refused.setupFixed", { name: driver.name, circuit: round.circuit }),
      ...driverScope(driver, index + 1),
    }));
  });
}

/** A setup declared early is withdrawn for as long as an absence, a moved home race or a house rule makes it illegal. */
export function followSetups(before: Season, after: Season): Season {
  const rounds = after.rounds.map((round, index) => {
    const was = before.rounds.find(({ id }) => id === round.id);
    if (!was || hasStarted(round)) return round;
    const declared = Object.entries({ ...round.withdrawnSetups, ...round.setups });
    const illegal = declared.filter(([driverId, setup]) => {
      const driver = findDriver(after, driverId);
      // One that is declared just now is refused instead.
      const isNew = setup === round.setups[driverId] && !sameFacts(setup, was.setups[driverId]);
      return driver && !isNew && unwaived(after, check(after, index + 1, driver, setup)).length > 0;
    });
    const sorted = {
      ...round,
      setups: Object.fromEntries(declared.filter((entry) => !illegal.includes(entry))),
      withdrawnSetups: unlessEmpty(Object.fromEntries(illegal)),
    };
    return sameFacts(sorted, round) ? round : sorted;
  });
  return { ...after, rounds };
}
