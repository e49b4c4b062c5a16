import { roundAt, roundNumbers } from "../model/calendar";
import { carOf, isRegular, racesIn } from "../model/entry-list";
import type { Driver } from "../model/facts";
import type { Season } from "../model/game";
import { STATUS_CODES } from "../model/vocabulary";
import { type Classified, classifier } from "../scoring/classification";
import { inFinishingOrder, ranksOf } from "../scoring/finishing-order";
import { bonusHeading, type Part, pointsTableText, TICK } from "./house-columns";
import type { HouseRole } from "./roles";

/** One row of a results sheet. A race with no result is one row, with no position or driver. */
export interface ResultRow {
  round: number;
  date?: string;
  circuit: string;
  position?: number | string;
  driver?: string;
  team?: string;
  points?: number;
  part?: Part;
  standsInFor?: string;
  friendly?: boolean;
  /** Left out where it is 1. */
  multiplier?: number;
  /** The round's own. */
  pointsTable?: number[];
  bonuses?: string[];
}

/** A car as a results sheet lists it. */
export interface WrittenCar extends Pick<Classified, "driverId" | "teamId" | "status" | "points"> {
  /** Among the cars that finished or retired, guests included. */
  place?: number;
  /** In a dead heat with the car before it. */
  tied?: boolean;
  bonuses: string[];
}

/** Round `n` as the cars crossed the line, but with the robots swapped. */
export function writtenResult(season: Season, n: number, classify = classifier(season)): WrittenCar[] {
  const entries = inFinishingOrder(roundAt(season, n).result ?? []);
  const places = ranksOf(entries, () => false);
  return classify(n).map(({ driverId, teamId, status, points, bonuses = [] }, index) => {
    const place = places[index];
    return {
      driverId,
      teamId,
      status,
      points,
      place,
      bonuses: bonuses.map(({ name }) => name),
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

  const addNonStarter = (n: number, { id: driverId, teamId }: Driver): void => {
    const cars = results.get(n);
    if (cars?.every((car) => car.driverId !== driverId))
      cars.push({ driverId, teamId, status: "did-not-start", points: 0, bonuses: [] });
  };
  for (const n of run)
    for (const driver of season.drivers.filter(({ id }) => roundAt(season, n).away?.includes(id)))
      addNonStarter(n, driver);

  // A regular who is in no result would be lost, and their team left a car short.
  const listed = new Set(
    [...results].flatMap(([n, cars]) => cars.map(({ driverId }) => carOf(roundAt(season, n), driverId))),
  );
  for (const driver of season.drivers.filter((it) => isRegular(it) && !listed.has(it.id)))
    addNonStarter(run.find((n) => racesIn(driver, n)) ?? 0, driver);

  const roles = new Map(season.drivers.map(({ id, role }) => [id, role]));
  return season.rounds.flatMap((round, index): ResultRow[] => {
    const { date, circuit, friendly, multiplier, points: pointsTable, away, standIns } = round;
    const race = {
      round: index + 1,
      date,
      circuit,
      friendly,
      multiplier: multiplier === 1 ? undefined : multiplier,
      pointsTable,
    };
    const rows = results.get(race.round)?.map((car, ...among) => ({
      ...race,
      position: positionOf(car, ...among),
      driver: drivers.get(car.driverId),
      team: teams.get(car.teamId),
      points: car.points,
      part: away?.includes(car.driverId) ? ("away" as const) : roles.get(car.driverId),
      standsInFor: drivers.get(standIns?.[car.driverId]),
      bonuses: car.bonuses,
    }));
    return rows ?? [race];
  });
}

/** A column that house rules add. Whoever writes the sheet words its `part`s, and its heading unless it has one. */
export interface HouseColumn {
  role: HouseRole;
  heading?: string;
  cell(row: ResultRow): string | number | undefined;
}

/** Only those that the rows have a use for, so that a season by the book has none. */
export function houseColumns(season: Season, rows: readonly ResultRow[]): HouseColumn[] {
  const columns: HouseColumn[] = [
    { role: "role", cell: ({ part }) => part },
    { role: "stand-in", cell: ({ standsInFor }) => standsInFor },
    { role: "friendly", cell: ({ friendly }) => (friendly ? TICK : undefined) },
    { role: "multiplier", cell: ({ multiplier }) => multiplier },
    { role: "points-table", cell: ({ pointsTable }) => pointsTable && pointsTableText(pointsTable) },
    ...(season.options.bonuses ?? []).map(
      (bonus): HouseColumn => ({
        role: "bonus",
        heading: bonusHeading(bonus),
        cell: ({ bonuses }) => (bonuses?.includes(bonus.name) ? TICK : undefined),
      }),
    ),
  ];
  return columns.filter(({ cell }) => rows.some((row) => cell(row) !== undefined));
}
