import { say } from "../../messages/message";
import { hasStarted, roundAt, roundName, roundNumbers } from "../../model/calendar";
import { isRegular } from "../../model/entry-list";
import type { Reason } from "../../model/explanation";
import type { Driver } from "../../model/facts";
import type { HomeRace, Season } from "../../model/game";
import { findCircuit } from "../../model/places/circuits";
import { countryCentre } from "../../model/places/countries";
import { greatCircleKm } from "../../model/places/distance";
import { driverScope, type Violation } from "../../model/violation";

const rule = "sbmrl.home-race";

export function homeRace(season: Season, driver: Driver): HomeRace {
  const open = roundsOpenTo(season, driver);
  const { candidates, km } = closestRounds(season, driver, open);
  const inOwnCountry = candidates.length > 0 && km === undefined;
  const allowed = inOwnCountry ? candidates : open;
  const workedOut = candidates.length === 1 ? candidates[0] : undefined;
  const goesWithout = driver.homeHeld && !driver.homeRound;
  if (goesWithout) return { candidates, allowed, goesWithout };
  const round = hasJoinedBy(driver, driver.homeRound) ? driver.homeRound : workedOut;
  const circuit = round && season.rounds[round - 1]?.circuit;
  if (!circuit) return { candidates, allowed };

  const { name } = driver;
  let params: Reason = { kind: driver.homeHeld ? "home-held" : "home-named", name, circuit };
  if (round === workedOut && driver.country) {
    const figures = { name, circuit, country: driver.country };
    params =
      km === undefined ? { kind: "home-country", ...figures } : { kind: "home-nearest", ...figures, km };
  }
  return { round, reason: { rule, params }, candidates, allowed };
}

/** The rounds that could be a home race. One who leaves early may miss theirs: it never moves back onto a raced round. */
function roundsOpenTo(season: Season, driver: Driver): number[] {
  return roundNumbers(season, (round) => !round.cancelled).filter((n) => hasJoinedBy(driver, n));
}

export function hasJoinedBy({ fromRound = 1 }: Driver, n: number | undefined): boolean {
  return n !== undefined && n >= fromRound;
}

/** The rounds in the driver's country or, with their distance, in the country of the nearest round. */
export function closestRounds(
  season: Season,
  driver: Driver,
  open: number[],
): { candidates: number[]; km?: number } {
  const home = countryCentre(driver.country);
  if (!home) return { candidates: [] };
  const hostedBy = (countries: (string | undefined)[]): number[] =>
    open.filter((n) => countries.includes(roundAt(season, n).country));
  const own = hostedBy([driver.country]);
  if (own.length > 0) return { candidates: own };

  const away = open.flatMap((n) => {
    const { circuitKey, country } = roundAt(season, n);
    const at = findCircuit(circuitKey)?.at ?? countryCentre(country);
    return at ? [{ country, km: greatCircleKm(home, at) }] : [];
  });
  const nearest = Math.min(...away.map(({ km }) => km));
  const countries = away.filter(({ km }) => km === nearest).map(({ country }) => country);
  return { candidates: hostedBy(countries), km: Math.round(nearest) };
}

export function missingHomeRaces(season: Season): Violation[] {
  return season.drivers.flatMap((driver, index) => {
    if (!isRegular(driver)) return [];
    const { round, candidates, allowed, goesWithout } = homeRace(season, driver);
    const where = { path: `drivers[${index}]`, ...driverScope(driver) };
    if (!driver.country)
      return [
        { rule: "season.incomplete", message: say("sbmrl.missing.country", { name: driver.name }), ...where },
      ];
    if (round || goesWithout || allowed.length === 0) return [];
    const choices = { oneOf: candidates.map((n) => roundName(season, n)) };
    return [
      {
        rule: "season.incomplete",
        message: say("sbmrl.missing.homeRace", { name: driver.name, count: candidates.length, choices }),
        ...where,
      },
    ];
  });
}

export function checkHomeRaces(season: Season): Violation[] {
  return season.drivers.flatMap((driver, index) => {
    const named = driver.homeRound;
    const round = named && season.rounds[named - 1];
    if (!round || round.cancelled || hasStarted(round) || !hasJoinedBy(driver, named)) return [];
    const { allowed } = homeRace(season, driver);
    if (allowed.includes(named)) return [];
    const choices = { oneOf: allowed.map((n) => roundName(season, n)) };
    const message = say("sbmrl.refused.homeRace", {
      name: driver.name,
      round: roundName(season, named),
      count: allowed.length,
      choices,
    });
    return [{ rule, message, path: `drivers[${index}].homeRound`, ...driverScope(driver) }];
  });
}
