import { isTotalsOnly, previousRace, wasRun } from "../model/calendar";
import type { Season } from "../model/game";
import { type Classified, classifier } from "./classification";
import { addPoints, inPoints, inUnits } from "./points";
import { type Placing, rankTable, type Tally } from "./tie-breaks";

export interface StandingsRow extends Tally, Placing {
  /** The points from each round, in calendar order; null where it did not take part. */
  roundPoints: (number | null)[];
  /** The same unrounded, and 0 where it did not. */
  roundUnits: number[];
  /** The rounds whose points do not count, where only the best results do. */
  droppedRounds: number[];
}

export interface DriverRow extends StandingsRow {
  /** The driver's race in each round, in calendar order. */
  results: (Classified | null)[];
}

export interface Standings {
  drivers: DriverRow[];
  teams: StandingsRow[];
}

export type Championship = keyof Standings;

export function isContested(season: Season, championship: Championship): boolean {
  const titles = isTotalsOnly(season) ? "drivers" : (season.options.championships ?? "both");
  return titles === "both" || titles === championship;
}

/** Both tables as they stood after round `after`. A title that is not contested has an empty one. */
export function standings(season: Season, after: number = season.rounds.length): Standings {
  const { drivers, teams } = tallies(season, after);
  // A reserve has a row only once they have started a race.
  const listed = drivers.filter(
    ({ results }, index) =>
      !season.drivers[index]?.role || results.some((car) => car && car.status !== "did-not-start"),
  );
  const ranked = isContested(season, "drivers") ? rankTable(listed, season) : [];
  return {
    drivers: isTotalsOnly(season) ? asFinallyPlaced(season, ranked) : ranked,
    teams: isContested(season, "teams") ? rankTable(teams, season) : [],
  };
}

/** With no races to count back on, those level on points stand as the final table had them. */
function asFinallyPlaced({ adjustments }: Season, rows: readonly DriverRow[]): DriverRow[] {
  const places = new Map(
    adjustments.flatMap(({ driverId, finalPlace }) => (finalPlace ? [[driverId, finalPlace]] : [])),
  );
  const order = (a: DriverRow, b: DriverRow): number =>
    b.points - a.points || (places.get(a.id) ?? rows.length) - (places.get(b.id) ?? rows.length);
  return rows.toSorted(order).map((row) => ({
    ...row,
    position: rows.filter((other) => order(other, row) < 0).length + 1,
    tieReasons: [],
  }));
}

/** What every driver and team has after round `after`, in the order of the entry list and not yet placed. */
export function tallies(season: Season, after: number = season.rounds.length): Standings {
  const { bestResults, teamBestResults } = season.options;
  const blankRow = blankRows(season);
  const teams = new Map<string | undefined, StandingsRow>();
  for (const team of season.teams) teams.set(team.id, blankRow(team));
  // With the usual team's row at hand, most cars take one look-up.
  const drivers = new Map<string | undefined, { row: StandingsRow; teamId?: string; team?: StandingsRow }>();
  for (const driver of season.drivers) {
    const row = blankRow(driver);
    drivers.set(driver.id, { row, teamId: driver.teamId, team: teams.get(driver.teamId) });
  }
  const classify = classifier(season);

  season.rounds.forEach((round, index) => {
    if (index >= after || !wasRun(round)) return;
    for (const car of classify(index + 1)) {
      const driver = drivers.get(car.scorerId);
      if (driver) credit(driver.row, index, car);
      const team = driver?.teamId === car.teamId ? driver?.team : teams.get(car.teamId);
      if (team && !car.spare) credit(team, index, car);
    }
  });
  for (const { driverId, teamId, round = 0, points } of season.adjustments) {
    const row = driverId ? drivers.get(driverId)?.row : teams.get(teamId);
    if (row && round <= after) row.adjustment = addPoints(row.adjustment, points);
  }
  for (const { row } of drivers.values()) addUp(row, bestResults);
  for (const row of teams.values()) addUp(row, teamBestResults);
  return {
    drivers: [...drivers.values()].map(({ row }) => Object.assign(row, { results: row.bestCars })),
    teams: [...teams.values()],
  };
}

/** Places gained by id in the last race up to round `after`; nothing until there is a table to compare with. */
export function movement(
  season: Season,
  after: number = season.rounds.length,
): Record<Championship, Map<string, number>> {
  const latest = previousRace(season, after + 1);
  const comparable = latest !== undefined && previousRace(season, latest) !== undefined;
  if (!comparable) return { drivers: new Map(), teams: new Map() };
  return placesGained(standings(season, latest - 1), standings(season, after));
}

export function placesGained(before: Standings, after: Standings): Record<Championship, Map<string, number>> {
  const gains = (championship: Championship): Map<string, number> => {
    const was = new Map(before[championship].map(({ id, position }) => [id, position]));
    return new Map(after[championship].map(({ id, position }) => [id, (was.get(id) ?? position) - position]));
  };
  return { drivers: gains("drivers"), teams: gains("teams") };
}

/** Makes the season's empty rows. Copying a list is several times quicker than filling one. */
function blankRows({ rounds, drivers }: Season): (entrant: { id: string; name: string }) => StandingsRow {
  const noPlaces = drivers.map(() => 0);
  const noUnits = rounds.map(() => 0);
  const noRaces = rounds.map(() => null);
  return ({ id, name }) => ({
    id,
    name,
    position: 0,
    points: 0,
    gap: 0,
    adjustment: 0,
    droppedPoints: 0,
    placeCounts: noPlaces.slice(),
    bestCars: noRaces.slice(),
    roundPoints: noRaces.slice(),
    roundUnits: noUnits.slice(),
    droppedRounds: [],
    tieReasons: [],
  });
}

/** Cars come in finishing order, so a row's first is its best. */
function credit(row: StandingsRow, index: number, car: Classified): void {
  if (row.bestCars[index] === null) {
    row.bestCars[index] = car;
    row.roundPoints[index] = car.points;
    if (car.units) row.roundUnits[index] = car.units;
  } else if (car.units) {
    const units = (row.roundUnits[index] ?? 0) + car.units;
    row.roundUnits[index] = units;
    row.roundPoints[index] = inPoints(units);
  }
  if (car.place) row.placeCounts[car.place - 1] = (row.placeCounts[car.place - 1] ?? 0) + 1;
}

function addUp(row: StandingsRow, best: number | undefined): void {
  let total = 0;
  let dropped = 0;
  for (const units of row.roundUnits) total += units;
  if (best) {
    const scores = row.roundUnits.flatMap((units, index) => (units ? [{ round: index + 1, units }] : []));
    for (const { round, units } of scores.sort((a, b) => b.units - a.units).slice(best)) {
      dropped += units;
      row.droppedRounds.push(round);
    }
  }
  row.droppedPoints = dropped && inPoints(dropped);
  row.points = inPoints(total - dropped + inUnits(row.adjustment));
}
