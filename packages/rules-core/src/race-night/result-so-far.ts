import { type Standings, standings } from "../championship/standings";
import { withResult } from "../changes/results";
import { roundAt } from "../season/calendar";
import type { ResultEntry } from "../season/facts";
import type { Race } from "./race";

/** The result if the race ended now: what result entry opens with. */
export function resultSoFar(race: Race): ResultEntry[] {
  return race.cars.map(({ id, out }) =>
    out ? { driverId: id, status: "retired", ...out } : { driverId: id, status: "finished" },
  );
}

/** The championship if the race ended now; as it is, once the race has its result. */
export function standingsSoFar(race: Race): Standings {
  const { season, n } = race;
  return standings(roundAt(season, n).result ? season : withResult(season, n, resultSoFar(race)), n);
}
