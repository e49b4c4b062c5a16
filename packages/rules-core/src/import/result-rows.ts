import { roundAt, roundNumbers } from "../model/calendar";
import { isRegular, racesIn } from "../model/entry-list";
import type { Season } from "../model/game";
import { STATUS_CODES } from "../model/vocabulary";
import { type Classified, classifier } from "../scoring/classification";
import { inFinishingOrder, ranksOf } from "../scoring/finishing-order";

/** One row of a results sheet. A race with no result is one row, with no position or driver. */
export interface ResultRow {
  round: number;
  date?: string;
  circuit: string;
  position?: number | string;
  driver?: string;
  team?: string;
  points?: number;
}

/** A car as a results sheet lists it. */
export interface WrittenCar extends Pick<Classified, "driverId" | "teamId" | "status" | "points"> {
  /** Among the cars that finished or retired, guests included. */
  place?: number;
  /** In a dead heat with the car before it. */
  tied?: boolean;
}

/** Round `n` as the cars crossed the line, but with the robots swapped. */
export function writtenResult(season: Season, n: number, classify = classifier(season)): WrittenCar[] {
  const entries = inFinishingOrder(roundAt(season, n).result ?? []);
  const places = ranksOf(entries, () => false);
  return classify(n).map(({ driverId, teamId, status, points }, index) => {
    const place = places[index];
    return {
      driverId,
      teamId,
      status,
      points,
      place,
      tied: place !== undefined && place === places[index - 1],
    };
  });
}

/** "3", "DNF", or "2=" in a dead heat. Retirements have their places too where two of them share one. */
function positionOf(
  { status, place, tied }: WrittenCar,
  index: number,
  cars: readonly WrittenCar[],
): number | string | undefined {
  const written = tied || cars[index + 1]?.tied ? `${place}=` : place;
  if (status === "finished") return written;
  const numbered = place && cars.some((car) => car.status === status && car.tied);
  return numbered ? `${STATUS_CODES[status]} ${written}` : STATUS_CODES[status];
}

/** The season as a results sheet, friendlies included. */
export function resultRows(season: Season): ResultRow[] {
  const names = (list: readonly { id: string; name: string }[]): Map<string | undefined, string> =>
    new Map(list.map(({ id, name }) => [id, name]));
  const [drivers, teams] = [names(season.drivers), names(season.teams)];
  const run = roundNumbers(season, ({ result, cancelled }) => result !== undefined && !cancelled);
  const classify = classifier(season);
  const results = new Map(run.map((n) => [n, writtenResult(season, n, classify)]));

  // A regular who is in no result would be lost, and their team left a car short.
  const listed = new Set([...results.values()].flat().map(({ driverId }) => driverId));
  for (const driver of season.drivers.filter((it) => isRegular(it) && !listed.has(it.id))) {
    const firstMissed = results.get(run.find((n) => racesIn(driver, n)) ?? 0);
    firstMissed?.push({ driverId: driver.id, teamId: driver.teamId, status: "did-not-start", points: 0 });
  }

  return season.rounds.flatMap(({ date, circuit }, index): ResultRow[] => {
    const race = { round: index + 1, date, circuit };
    const rows = results.get(race.round)?.map((car, ...among) => ({
      ...race,
      position: positionOf(car, ...among),
      driver: drivers.get(car.driverId),
      team: teams.get(car.teamId),
      points: car.points,
    }));
    return rows ?? [race];
  });
}
