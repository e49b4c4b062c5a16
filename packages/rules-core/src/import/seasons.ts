import { say } from "../messages/message";
import { nameKey, yearInName } from "../model/names";
import { quoted } from "./cells";
import { readDate } from "./dates";
import { LOOSE, rolesSuggestedBy } from "./headings";
import { SHEET_LIMITS } from "./limits";
import { readRoundNumber } from "./numbers";
import { optionsFor } from "./questions";
import type { Reader } from "./reader";
import type { ColumnRole } from "./roles";
import { columnsFor } from "./table";

const USUAL_SEASON_MS = 366 * 86_400_000;

interface SheetSeason {
  /** Its value in the Season column, or else its year. */
  label: string;
  rows: number[];
}

/** The seasons of a sheet whose rounds start again, oldest first. Any other sheet has none to tell apart. */
function seasonsAmong(reader: Reader, rows: readonly number[]): SheetSeason[] {
  const { table } = reader;
  const textsOf = (role: ColumnRole): string[] => {
    const [column = -1] = columnsFor(table, role);
    const texts: string[] = [];
    for (const row of rows) texts.push(reader.text({ row, column }) || (texts.at(-1) ?? ""));
    return texts;
  };
  const [numbers, dates] = [textsOf("round"), textsOf("date")];
  const labels =
    columnsFor(table, "season").length > 0 || numbers.some(Boolean) ? textsOf("season") : yearsOf(dates);
  const seasons = new Map<string, SheetSeason>();
  for (const [index, row] of rows.entries()) {
    const label = labels[index] ?? "";
    const season = seasons.get(nameKey(label)) ?? { label, rows: [] };
    season.rows.push(row);
    seasons.set(nameKey(label), season);
  }
  if (seasons.size < 2 || seasons.has("")) return [];

  // What could not come twice in one season.
  const marks =
    table.layout === "row-per-driver"
      ? textsOf("driver").map(nameKey)
      : numbers.some(Boolean)
        ? numbers.map(readRoundNumber)
        : textsOf("circuit").map((circuit, index) => `${nameKey(circuit)} ${dates[index]}`);
  const firstSeen = new Map(
    marks.map((mark, index) => [mark, nameKey(labels[index] ?? "")] as const).reverse(),
  );
  const startsAgain = marks.some(
    (mark, index) => mark && firstSeen.get(mark) !== nameKey(labels[index] ?? ""),
  );
  const listed = [...seasons.values()];
  if (!startsAgain && table.layout !== "totals") {
    const column = table.columns.find(({ role }) => role === "season");
    const saysSeason = column !== undefined && rolesSuggestedBy(column.heading).get("season") !== LOOSE;
    const runsOn = numbers.some(Boolean);
    // A winter's rounds run on into a second year.
    if (!saysSeason && runsOn && listed.length === 2) return [];
    if ((runsOn || !saysSeason) && askWhetherSeasons(reader, listed) !== "several") return [];
  }

  return oldestFirst(
    listed,
    listed.map(({ rows: [row = 0] }) => dayIn(dates[rows.indexOf(row)] ?? "")),
  );
}

function dayIn(cell: string): string | undefined {
  const date = readDate(cell);
  return date && !date.yearless ? (date["day-first"] ?? date["month-first"]) : undefined;
}

/** Each date's year, where they run on for longer than a season usually does. */
function yearsOf(dates: readonly string[]): string[] {
  const days = new Map([...new Set(dates)].map((cell) => [cell, dayIn(cell)]));
  const inOrder = [...days.values()].filter(Boolean).sort();
  const span = Date.parse(inOrder.at(-1) ?? "") - Date.parse(inOrder[0] ?? "");
  return span > USUAL_SEASON_MS ? dates.map((cell) => days.get(cell)?.slice(0, 4) ?? "") : [];
}

/** By the number in each one's label, then by first race, and else as they are listed. */
export function oldestFirst<Labelled extends { label: string }>(
  seasons: readonly Labelled[],
  days: readonly (string | undefined)[] = [],
): Labelled[] {
  const numbers = seasons.map(({ label }) => yearInName(label) ?? Number(/\d+/.exec(label)?.[0]));
  const byNumber = (a: number, b: number): number =>
    numbers.some(Number.isNaN) ? 0 : Number(numbers[a]) - Number(numbers[b]);
  const byDay = (a: number, b: number): number =>
    days.every(Boolean) ? `${days[a]}`.localeCompare(`${days[b]}`) : 0;
  return [...seasons.keys()]
    .sort((a, b) => byNumber(a, b) || byDay(a, b))
    .flatMap((index) => seasons[index] ?? []);
}

/** The rows of the season that is asked for, or all of them where the sheet has only one. */
export function rowsOfOneSeason(reader: Reader, rows: number[]): number[] {
  const seasons = seasonsAmong(reader, rows);
  if (seasons.length === 0) return rows;
  return askWhichSeason(reader, seasons, columnsFor(reader.table, "season")[0])?.rows ?? [];
}

/** Of columns that each hold a season's totals, the one that is asked for. */
export function columnOfOneSeason(reader: Reader, columns: readonly number[]): number | undefined {
  const seasons = columns.map((column) => ({
    column,
    label: reader.text({ row: reader.table.headerRow, column }),
  }));
  return askWhichSeason(reader, oldestFirst(seasons), columns[0])?.column;
}

export function askWhetherSeasons(reader: Reader, parts: readonly { label: string }[]): string | undefined {
  return reader.ask({}, say("sheet.ask.seasons", { labels: parts.map(({ label }) => quoted(label)) }), {
    key: "seasons",
    options: optionsFor("seasons", ["several", "one"]),
  });
}

export function askWhichSeason<Labelled extends { label: string }>(
  reader: Reader,
  seasons: readonly Labelled[],
  column?: number,
): Labelled | undefined {
  if (seasons.length > SHEET_LIMITS.seasons) {
    reader.refuse({}, say("sheet.too-many-seasons", { count: seasons.length, limit: SHEET_LIMITS.seasons }));
    return undefined;
  }
  const options = seasons.map(({ label }) => ({ answer: label, label }));
  const at = column === undefined ? {} : { row: reader.table.headerRow, column };
  const chosen = reader.ask(at, say("sheet.ask.season"), { key: "season", options });
  return seasons.find(({ label }) => label === chosen);
}
