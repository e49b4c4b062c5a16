import { say } from "../messages/message";
import type { Season } from "../model/game";
import { nameKey } from "../model/names";
import { standings } from "../scoring/standings";
import { columnLetter } from "./cells";
import type { Listing, ScheduledRace } from "./listing";
import { readNumber } from "./numbers";
import type { Reader } from "./reader";
import { roleName } from "./roles";
import { rounded, samePoints } from "./scores";
import { columnsFor } from "./table";

/** The points that a sheet keeps beside its results. They are never imported, only checked against. */
export interface StatedPoints {
  column: number;
  /** By name key. */
  byDriver: Map<string, number>;
}

export function statedPoints(reader: Reader, { races, entrants }: Listing): StatedPoints | undefined {
  const { table, season } = reader;
  const [column] = columnsFor(table, "total");
  if (column === undefined) return undefined;
  const scorers =
    table.layout === "row-per-result"
      ? races.flatMap(({ friendly, cars }) => (friendly ? [] : cars))
      : entrants;
  const byDriver = totalled(
    scorers.flatMap(({ driver, standsInFor }): [string, number][] => {
      const points = readNumber(reader.text({ row: driver.at.row, column }));
      const scorer = (season.options.standInPoints === "seat" && standsInFor) || driver;
      return points === undefined ? [] : [[nameKey(scorer.value), points]];
    }),
  );
  return { column, byDriver };
}

/** Beside a row per result: what a race paid its finishers, best first, without the zeros. */
export function paidIn(reader: Reader, { cars }: ScheduledRace, { column }: StatedPoints): number[] {
  return cars
    .flatMap(({ driver }) => readNumber(reader.text({ row: driver.at.row, column })) || [])
    .sort((a, b) => b - a);
}

interface OtherTotal {
  driver: string;
  stated: number;
  scored: number;
}

/** Where the sheet's own points are neither what its races score nor the season's total. */
export function differingTotals(
  season: Season,
  races: readonly ScheduledRace[],
  { byDriver }: StatedPoints,
): OtherTotal[] {
  return standings({ ...season, options: { ...season.options, championships: "both" } }).drivers.flatMap(
    ({ name, points, roundPoints }) => {
      const stated = byDriver.get(nameKey(name));
      const scored = races.reduce((sum, { round }) => sum + (roundPoints[round - 1] ?? 0), 0);
      if (stated === undefined || samePoints(stated, scored) || samePoints(stated, points)) return [];
      return { driver: name, stated: rounded(stated), scored: rounded(scored) };
    },
  );
}

export function noteOtherTotals(
  reader: Reader,
  [first, ...others]: readonly OtherTotal[],
  { column }: StatedPoints,
): void {
  if (first)
    reader.note(
      say("sheet.note.other-totals", { column: columnLetter(column), ...first, others: others.length }),
    );
}

/** With no places, a race's rows are its order, unless its points say otherwise. */
export function checkRowsFollowPoints(
  reader: Reader,
  races: readonly ScheduledRace[],
  { byDriver }: StatedPoints,
): void {
  const finishers = races
    .flatMap(({ cars }) => cars)
    .filter(({ finish }) => finish.value.status === "finished");
  const points = finishers.map(({ driver }) => byDriver.get(nameKey(driver.value)) ?? 0);
  if (points.some((scored, index) => scored > (points[index - 1] ?? scored)))
    reader.refuse({ row: reader.table.headerRow }, say("sheet.no-column", { heading: roleName("position") }));
}

export function totalled(scores: readonly [driver: string, points: number][]): Map<string, number> {
  const totals = new Map<string, number>();
  for (const [driver, points] of scores) totals.set(driver, (totals.get(driver) ?? 0) + points);
  return totals;
}
