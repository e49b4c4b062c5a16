import { circuitNamed } from "../geography/circuits";
import { isBlankOrDash, isSpreadsheetError, type Rows, type Spot, textAt } from "./cells";
import type { ColumnRole, SheetChoices } from "./choices";
import { readDate } from "./dates";
import { readFinish } from "./finishes";
import {
  couldNameARace,
  LOOSE,
  NAMED_ROLES,
  type NamedRole,
  readRaceHeading,
  rolesSuggestedBy,
} from "./headings";
import { readRoundNumber } from "./numbers";

export interface Column {
  heading: string;
  role: ColumnRole;
  /** Its first few values. */
  samples: string[];
}

/** Where a sheet's table is, and what each of its columns holds. */
export interface Table {
  layout: "row-per-result" | "row-per-driver";
  headerRow: number;
  columns: Column[];
}

type Unassigned = Omit<Column, "role">;

const ROWS_SEARCHED = 40;
const VALUES_SAMPLED = 30;

export function understand(rows: Rows, choices: SheetChoices = {}): Table | undefined {
  const headerRow = choices.headerRow ?? findHeader(rows)?.row;
  if (headerRow === undefined) return undefined;
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const firstRow = firstRowOfValues(rows, headerRow);
  const found = Array.from({ length: width }, (_, column) => ({
    heading: textAt(rows, { row: headerRow, column }),
    samples: sample(rows, { row: firstRow, column }),
  }));
  const roles = choices.columns ?? guessRoles(found);
  const columns = found.map((column, index) => ({ ...column, role: roles[index] ?? "ignored" }));
  const hasRaces = columns.some(({ role }) => role === "race");
  return { layout: hasRaces ? "row-per-driver" : "row-per-result", headerRow, columns };
}

export function columnsFor({ columns }: Table, role: ColumnRole): number[] {
  return columns.flatMap((column, index) => (column.role === role ? [index] : []));
}

/** The row near the top that is most like a row of headings, and how like one it is. */
export function findHeader(rows: Rows): { row: number; likeness: number } | undefined {
  let best: { row: number; likeness: number } | undefined;
  let searched = 0;
  for (const [row, cells] of rows.entries()) {
    const texts = cells.map((_, column) => textAt(rows, { row, column })).filter(Boolean);
    if (texts.length === 0) continue;
    const likeness = headerLikeness(texts);
    if (!best || likeness > best.likeness) best = { row, likeness };
    if (++searched === ROWS_SEARCHED) break;
  }
  return best;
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

function guessRoles(columns: readonly Unassigned[]): ColumnRole[] {
  const fits = columns.map(fitsOf);
  const roles = columns.map((): ColumnRole => "ignored");
  for (const role of NAMED_ROLES) {
    const free = fits.map((fit, index) => (roles[index] === "ignored" ? fit.get(role) : undefined));
    const best = Math.min(...free.filter((fit) => fit !== undefined));
    // Columns that fit equally all take the role, so that the person is asked which it is.
    for (const [index, fit] of free.entries()) if (fit === best) roles[index] = role;
  }

  const plainlyListsRaces = fits.some((fit) => (fit.get("round") ?? fit.get("circuit") ?? LOOSE) < LOOSE);
  const listsRaces = roles.includes("position") && (roles.includes("round") || roles.includes("circuit"));
  return plainlyListsRaces || listsRaces ? roles : (rolesWithRaces(columns, roles) ?? roles);
}

/** "Race" is the round where it holds numbers, and the circuit where it holds names. */
function fitsOf({ heading, samples }: Unassigned): ReadonlyMap<NamedRole, number> {
  const fits = new Map(rolesSuggestedBy(heading));
  if (fits.has("round") && fits.has("circuit")) {
    fits.delete(mostly(samples, readRoundNumber) ? "circuit" : "round");
  }
  if (fits.get("date") === LOOSE && !mostly(samples, readDate)) fits.delete("date");
  return fits;
}

/** The roles for a row per driver, if the columns fit that layout. */
function rolesWithRaces(columns: readonly Unassigned[], named: ColumnRole[]): ColumnRole[] | undefined {
  // Anything that starts with a digit counts, so that a race written oddly is refused and not passed over.
  const holdsFinishes = ({ samples }: Unassigned): boolean =>
    mostly(samples, (text) => /^\d/.test(text) || readFinish(text) || isSpreadsheetError(text));
  const driver = named.includes("driver")
    ? named.indexOf("driver")
    : columns.findIndex((column) => !column.heading && !holdsFinishes(column));
  const isRace = (column: Unassigned, index: number): boolean =>
    holdsFinishes(column) &&
    (column.heading ? couldNameARace(column.heading) : index > driver && column.samples.length > 0);
  const firstRun = columns.findIndex((column, index) => isRace(column, index) && column.samples.length > 0);
  if (driver < 0 || firstRun < 0) return undefined;

  return columns.map((column, index): ColumnRole => {
    const role = index === driver ? "driver" : named[index];
    if (role === "driver" || role === "team") return role;
    // An empty column is a race with no result, unless it stands among the drivers' details.
    return isRace(column, index) && (index >= firstRun || isNumberedOrKnown(column.heading))
      ? "race"
      : "ignored";
  });
}

function isNumberedOrKnown(heading: string): boolean {
  const { round, circuit = "" } = readRaceHeading(heading);
  return round !== undefined || circuitNamed(circuit) !== undefined;
}

function mostly(samples: readonly string[], test: (text: string) => unknown): boolean {
  return samples.filter((text) => test(text)).length * 2 >= samples.length;
}
