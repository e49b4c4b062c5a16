import { type Message, say } from "../messages/message";
import type { Season } from "../model/game";
import { circuitNamed } from "../model/places/circuits";
import { columnLetter, isBlankOrDash, quoted, type Rows, type Spot, textAt, textsIn } from "./cells";
import type { SheetChoices } from "./choices";
import { type ColumnReading, guessRoles, PERHAPS_A_RACE } from "./column-roles";
import { readFinish, readStatus } from "./finishes";
import { headsACalendar, LOOSE, type RaceHeading, readRaceHeading, rolesSuggestedBy } from "./headings";
import { houseRoleOf } from "./house-columns";
import { answerTo, columnTopic } from "./questions";
import { holdsScores, type SampledColumn } from "./race-columns";
import { groupedRaces } from "./race-groups";
import { COLUMN_ROLES, type ColumnRole } from "./roles";
import { withoutSideTable } from "./side-table";
import { loneTitles, opensAList, paysAsRacesDo, type Title, titleAbove, titlesARace } from "./titles";
import { turnedRoles } from "./turned-tables";

export type Column = SampledColumn & ColumnReading;

/** Where a sheet's table is, and what each of its columns holds. */
export interface Table {
  /** A plain list has no headings, and so no columns. */
  layout: "row-per-result" | "row-per-driver" | "row-per-race" | "row-per-place" | "totals" | "plain-list";
  headerRow: number;
  /** Each race has a table of its own, under a title that names it. */
  titled?: boolean;
  /** A race's title, over points that may be the season's totals. */
  doubtfulTitle?: Title;
  /** One of several seasons' tables, each under the last. */
  stacked?: boolean;
  columns: Column[];
}

const ROWS_SEARCHED = 40;
const VALUES_SAMPLED = 30;

/** The least likeness of a row that heads the drivers among other columns. */
export const HEADS_DRIVERS = 3;

/** `season` lends its circuits and its points, by which a race's column is known. */
export function understand(
  rows: Rows,
  choices: SheetChoices = {},
  season?: Season,
  stacked = false,
): Table | undefined {
  const header = findHeader(rows);
  if (!header) return undefined;
  const oneRace = choices.round !== undefined;
  const headless = choices.headerRow === undefined && header.likeness < HEADS_DRIVERS;
  if (oneRace && headless) return { layout: "plain-list", headerRow: -1, columns: [] };
  if (headless && listsRacesPlainly(rows))
    return { layout: "plain-list", headerRow: -1, titled: true, columns: [] };
  const headerRow = choices.headerRow ?? (groupedRaces(rows, header.row + 1) ? header.row + 1 : header.row);

  const grouped = groupedRaces(rows, headerRow);
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const firstRow = firstRowOfValues(rows, headerRow);
  // A title fills one cell, and says nothing of the column below it.
  const furtherHeadings = [headerRow - 1, headerRow + 1, headerRow + 2].filter(
    (row) => row < firstRow && !(grouped && row < headerRow) && textsIn(rows, row).filter(Boolean).length > 1,
  );
  const found = Array.from({ length: width }, (_, column) => ({
    heading: grouped?.headings[column] ?? textAt(rows, { row: headerRow, column }),
    beside: furtherHeadings.map((row) => textAt(rows, { row, column })),
    samples: sample(rows, { row: firstRow, column }),
  }));
  const own = grouped ? found : withoutSideTable(found);
  const guesses = turnedRoles(own) ?? guessRoles(own, { raceColumns: grouped?.raceColumns, season, oneRace });
  const columns = found.map((column, index): Column => {
    const role = COLUMN_ROLES.find(
      (role) => role === answerTo(choices, columnTopic(index, { headerRow, stacked })),
    );
    return {
      ...column,
      role: "ignored",
      ...(guesses[index] ?? { why: "other-table" }),
      // Of the columns under one race's name, not all can be taken for races.
      ...(grouped && guesses[index]?.presumed && holdsScores(column) && PERHAPS_A_RACE),
      ...(role && { role, why: "chosen", presumed: false }),
    };
  });
  const title = oneRace ? undefined : raceTitle(rows, headerRow, columns);
  const points = columns.find(({ role }) => role === "total");
  const doubtfulTitle =
    layoutOf(columns, false) === "totals" && points && !paysAsRacesDo(points, season) ? title : undefined;
  const titled = title !== undefined && (!doubtfulTitle || choices.table === "race");
  const layout = layoutOf(columns, oneRace || titled);
  return {
    layout,
    headerRow,
    titled,
    doubtfulTitle,
    stacked,
    columns: columns.map((column) => withHouseRole(column, layout, season)),
  };
}

/** The title over or just under the headings, where it is all that tells which race the places are of. */
function raceTitle(rows: Rows, headerRow: number, columns: readonly Column[]): Title | undefined {
  const has = (...roles: ColumnRole[]): boolean => columns.some(({ role }) => roles.includes(role));
  if (!has("position", "total") || has("race", "cars", "round", "circuit")) return undefined;
  const above = titleAbove(rows, headerRow);
  const { round, circuit = "" } = readRaceHeading(above?.text ?? "");
  if (round || circuitNamed(circuit)) return above;
  return loneTitles(rows.slice(0, headerRow + 3)).find(
    ({ at, text }) => at.row > headerRow && titlesARace(text),
  );
}

/** "Round 1: Monza", and under it "1. Ada". */
function listsRacesPlainly(rows: Rows): boolean {
  const lines = loneTitles(rows.slice(0, ROWS_SEARCHED)).map(({ text }) => text);
  return lines.some((text, index) => titlesARace(text) && opensAList(lines[index + 1]));
}

/** A row per driver can say who is a guest or a reserve, and only a row per result can say the rest. */
function withHouseRole(column: Column, layout: Table["layout"], season?: Season): Column {
  const free = column.role === "ignored" && column.why !== "chosen" && column.why !== "asked";
  const role = free ? houseRoleOf(column, season) : undefined;
  const fits = layout === "row-per-result" || (layout === "row-per-driver" && role === "role");
  return role && fits ? { ...column, role, perhaps: undefined } : column;
}

function layoutOf(columns: readonly Column[], oneRace: boolean): Table["layout"] {
  const has = (...roles: ColumnRole[]): boolean => columns.some(({ role }) => roles.includes(role));
  if (has("cars")) return "row-per-race";
  if (has("race"))
    return (has("position") ||
      columns.every(({ role, samples }) => role === "race" || samples.length === 0)) &&
      !has("driver") &&
      !columns.some((column) => column.role === "race" && holdsScores(column))
      ? "row-per-place"
      : "row-per-driver";
  const retires = columns.some(({ role, samples }) => role === "position" && samples.some(readStatus));
  return has("total") && !has("round", "circuit", "date", "status") && !oneRace && !retires
    ? "totals"
    : "row-per-result";
}

/** Each column that holds something and is not read, with the reason. One that is in question has none yet. */
export function ignoredColumns({ columns }: Table): Message[] {
  return columns.flatMap(({ role, why = "text", heading, samples }, index) =>
    role === "ignored" && why !== "asked" && samples.length > 0
      ? say("sheet.ignored", {
          column: columnLetter(index),
          heading: quoted(heading) || undefined,
          why: say(`sheet.why.${why}`),
        })
      : [],
  );
}

export function columnsFor({ columns }: Table, role: ColumnRole): number[] {
  return columns.flatMap((column, index) => (column.role === role ? [index] : []));
}

/** With no Round column, each circuit is written as "R1 Monza". */
export function numbersItsCircuits(table: Table): boolean {
  const { samples = [] } = table.columns.find(({ role }) => role === "circuit") ?? {};
  const isNumbered = ({ round, circuit }: RaceHeading): boolean => Boolean(round && circuit);
  return (
    columnsFor(table, "round").length === 0 &&
    samples.length > 0 &&
    samples.map(readRaceHeading).every(isNumbered)
  );
}

/** The row near the top that is most like a row of headings, and how like one it is. */
export function findHeader(rows: Rows): { row: number; likeness: number } | undefined {
  let best: { row: number; likeness: number } | undefined;
  let [searched, results] = [0, 0];
  for (const row of rows.keys()) {
    const texts = textsIn(rows, row).filter(Boolean);
    if (texts.length === 0) continue;
    const likeness = headerLikeness(texts);
    if (!best || likeness > best.likeness) [best, results] = [{ row, likeness }, 0];
    else if (texts.length > 1 && texts.some(readFinish)) results++;
    // Under a table of races, fuller headings are a second table's.
    if (results === 2 && best.likeness >= HEADS_DRIVERS && headsRaces(textsIn(rows, best.row))) break;
    if (++searched === ROWS_SEARCHED) break;
  }
  return best;
}

/** A calendar alone has no results. */
function headsRaces(headings: readonly string[]): boolean {
  return (
    !headings.every((heading) => !heading || headsACalendar(heading)) &&
    headings.some((heading) => titlesARace(heading) || Number(rolesSuggestedBy(heading).get("round")) < LOOSE)
  );
}

/** A title is one cell, and a line such as "Date, 4 March" is two: a table's headings outweigh both. */
function headerLikeness(texts: readonly string[]): number {
  if (texts.length < 2) return 0;
  const fits = texts.map(rolesSuggestedBy).filter(({ size }) => size > 0);
  const driverFit = Math.min(...fits.map((roles) => roles.get("driver") ?? Number.POSITIVE_INFINITY));
  const namesDrivers = driverFit < LOOSE || (driverFit === LOOSE && texts.length > 2);
  // Of two rows that both head the drivers, the fuller one names the races and the other only groups them.
  return 1 + fits.length + (namesDrivers ? 2 + texts.length / 1000 : 0);
}

/** A row or two under the headings may be further headings, such as each race's circuit and date. */
function firstRowOfValues(rows: Rows, headerRow: number): number {
  const below = rows.slice(headerRow + 1, headerRow + 4);
  const skipped = below.findIndex((cells) => cells.some((cell) => readFinish(cell.trim())));
  return headerRow + 1 + Math.max(0, skipped);
}

function sample(rows: Rows, { row: firstRow, column }: Spot): string[] {
  const samples: string[] = [];
  for (let row = firstRow; row < rows.length && samples.length < VALUES_SAMPLED; row++) {
    const text = textAt(rows, { row, column });
    if (!isBlankOrDash(text)) samples.push(text);
  }
  return samples;
}
