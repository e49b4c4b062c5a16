import { circuitNamed, say } from "@pitboard/rules-core";
import {
  findHeader,
  HEADS_DRIVERS,
  headsACalendar,
  isAFigure,
  isRemark,
  type Rows,
  readFinish,
  readSeasonTitle,
  rolesSuggestedBy,
} from "@pitboard/rules-core/import";
import { unreadable } from "./refusals";

// Columns that were lined up by eye, where the number of tabs or spaces between two cells means nothing.

interface Span {
  text: string;
  start: number;
  end: number;
}

const WORDS = /\S+/g;
/** Words with single spaces between them. */
const PHRASES = /\S+( \S+)*/g;
const TAB_WIDTHS = [8, 4];
const LINES_SEARCHED = 40;

function spansOf(line: string, pattern: RegExp): Span[] {
  return [...line.matchAll(pattern)].map(({ 0: text, index: start }) => ({
    text,
    start,
    end: start + text.length,
  }));
}

const textsOf = (spans: readonly Span[]): string[] => spans.map(({ text }) => text);
const filled = (cells: readonly string[]): string[] => cells.filter((cell) => cell.trim());

/** Rows that were split at every tab, put right if their cells are not under their headings. */
export function withTabsLinedUp(rows: Rows): Rows {
  const headedAgain = (start: number): boolean =>
    start === 0 ||
    rows.slice(start + 1, start + 4).some((cells) => filled(cells).length > 1 && !cells.some(readFinish));
  const starts = seasonStarts(rows.map(filled)).filter(headedAgain);
  return starts.flatMap((start, index) => blockLinedUp(rows.slice(start, starts[index + 1]), start));
}

/** Under each season's title the columns may be others. */
function seasonStarts(rows: Rows): number[] {
  const titles = rows.flatMap(([text = "", another], row) => (!another && readSeasonTitle(text) ? row : []));
  return [0, ...titles.slice(1)];
}

/** "Circuit, Ada, Bo" */
function headsARowPerRace(headings: readonly string[]): boolean {
  return filled(headings).length > 2 && headsACalendar(headings[0] ?? "");
}

function blockLinedUp(rows: Rows, firstRow: number): Rows {
  const header = findHeader(rows);
  if (!header) return rows;
  const [corner = "", ...races] = rows[header.row] ?? [];
  if (header.likeness >= HEADS_DRIVERS || headsARowPerRace([corner, ...races]))
    return linedUp(rows, header.row, firstRow);
  if (corner !== "") return rows;
  const lined = linedUp(rows.with(header.row, [CORNER, ...races]), header.row, firstRow);
  return lined.with(header.row, (lined[header.row] ?? []).with(0, ""));
}

/** Holds the place of the heading that the drivers' names often go without. */
const CORNER = "·";

function linedUp(rows: Rows, headerRow: number, firstRow: number): Rows {
  const headings = rows[headerRow] ?? [];
  const count = filled(headings).length;
  const body = rows.slice(headerRow + 1).filter((cells) => filled(cells).length > 1);
  const driver = headings.findIndex((text) => rolesSuggestedBy(text).has("driver"));
  const strays = (cells: string[]): boolean =>
    cells.some(
      (cell, column) =>
        column > driver && !headings[column] && cell && (readFinish(cell) || filled(cells).length === count),
    );
  // A spreadsheet copies every row at one width. More cells than headings are a second row of headings, or remarks.
  const fromASpreadsheet =
    body.every(({ length }) => length === headings.length) ||
    body.some((cells) => filled(cells).length > count);
  if (fromASpreadsheet || !body.some(strays)) return rows;
  if (body.every((cells) => filled(cells).length === count)) return rows.map(filled);

  for (const width of TAB_WIDTHS) {
    const stops = stopsOf(headings, width);
    const placed = (cells: string[]): string[] => {
      const own = stopsOf(cells, width);
      return stops.map((stop) => filled(cells)[own.indexOf(stop)] ?? "");
    };
    if (body.every((cells) => stopsOf(cells, width).every((stop) => stops.includes(stop))))
      return rows.map((cells, row) => (row < headerRow ? cells : placed(cells)));
  }
  throw unreadable(say("upload.not-lined-up"), {
    row: firstRow + rows.indexOf(body.find((cells) => filled(cells).length < count) ?? []),
  });
}

/** Where each filled cell starts on the screen. */
function stopsOf(cells: readonly string[], width: number): number[] {
  let at = 0;
  return cells.flatMap((cell) => {
    const start = at;
    at = (Math.floor((at + cell.length) / width) + 1) * width;
    return cell ? start : [];
  });
}

/** Lines whose columns are set apart by spaces. Nothing where no such line heads the drivers. */
export function readSpaced(text: string): Rows | undefined {
  const lines = text.replaceAll("\u00A0", " ").split("\n");
  const starts = seasonStarts(lines.map((line) => textsOf(spansOf(line, PHRASES))));
  const blocks = starts.map((start, index) => readBlock(lines.slice(start, starts[index + 1]), start));
  if (blocks.every((rows) => rows !== undefined)) return blocks.flat();
  return starts.length > 1 ? readBlock(lines, 0) : undefined;
}

function readBlock(lines: readonly string[], firstRow: number): Rows | undefined {
  const opening = lines.slice(0, LINES_SEARCHED);
  const phrased = opening.map((line) => textsOf(spansOf(line, PHRASES)));
  const spaced = findHeader(phrased);
  const wide = spaced && (spaced.likeness >= HEADS_DRIVERS || headsARowPerRace(phrased[spaced.row] ?? []));
  const firstThat = (heads: typeof headsOnlyRaces): number =>
    opening.findIndex((line, row) =>
      heads(line, lines.slice(row + 1, row + 3).find((it) => it.trim()) ?? ""),
    );
  const headed = wide ? spaced.row : firstThat(headsWithSingleSpaces);
  const headerRow = headed < 0 ? firstThat(headsOnlyRaces) : headed;
  if (headerRow < 0) return undefined;

  const [header = "", ...body] = lines.slice(headerRow);
  const corner = headed < 0 ? [{ text: "", start: 0, end: 1 }] : [];
  const phrases = [...corner, ...spansOf(header, PHRASES)];
  const isTight = (line: string): boolean => {
    const cells = spansOf(line, PHRASES);
    return (
      holdsAResult(line) &&
      (cells.length > phrases.length ||
        cells.some(
          ({ text }) => text.includes(" ") && !readFinish(text) && text.split(" ").every(readFinish),
        ))
    );
  };
  const heads = (wide || headed < 0) && !body.some(isTight) ? phrases : [...corner, ...headingsAmong(header)];

  const padded = [header, ...body].some((line) => spansOf(line, PHRASES).length > 1);
  const rows = lines.map((line, row) => {
    if (row < headerRow || !line.trim()) return [line.trim()];
    const cells = row === headerRow ? textsOf(heads) : cellsUnder(heads, line, padded);
    if (!cells) throw unreadable(say("upload.not-lined-up"), { row: firstRow + row });
    return cells;
  });
  // A word with nothing under it may be a race to come, or the second half of the heading before it.
  const halves = heads.some(
    ({ text, start }, column) =>
      !phrases.some((phrase) => phrase.start === start) &&
      !circuitNamed(text.replace(/ \(.*/, "")) &&
      !/^\S*\d/.test(text) &&
      rolesSuggestedBy(text).size === 0 &&
      !rows.slice(headerRow + 1).some((cells) => cells[column]),
  );
  if (halves) throw unreadable(say("upload.not-lined-up"), { row: firstRow + headerRow });
  return rows;
}

/** A heading to a word, but for "Watkins Glen", "Spa (x2)" and "R1 Monza". */
function headingsAmong(header: string): Span[] {
  const heads: Span[] = [];
  for (const word of spansOf(header, WORDS)) {
    const last = heads.at(-1);
    const text = header.slice(last?.start, word.end);
    if (last && (circuitNamed(text) || word.text.startsWith("(")))
      Object.assign(last, { text, end: word.end });
    else heads.push(word);
  }
  return heads.flatMap((head, index) => {
    const numbers = (at: number): boolean =>
      /^(R|Rd|GP|M)\d+$/i.test(heads[at]?.text ?? "") && namesACircuit(heads[at + 1]);
    if (numbers(index - 1)) return [];
    const end = (numbers(index) && heads[index + 1]?.end) || head.end;
    return { ...head, end, text: header.slice(head.start, end) };
  });
}

function namesACircuit(head?: Span): boolean {
  return head !== undefined && /^\D+( \(|$)/.test(head.text) && !isAFigure(head.text);
}

function holdsAResult(line: string): boolean {
  return line.trim().split(/\s+/).some(readFinish);
}

/** The races' names, set in far enough to leave room for the drivers'. */
function headsOnlyRaces(line: string, next: string): boolean {
  const [name, ...cells] = textsOf(spansOf(next, PHRASES));
  return (
    /^ {3,}\S/.test(line) &&
    !holdsAResult(line) &&
    /^\S/.test(next) &&
    !readFinish(name ?? "") &&
    cells.some(readFinish)
  );
}

function headsWithSingleSpaces(line: string, next: string): boolean {
  const words = line.trim().split(" ");
  const heads = (cells: string[]): boolean => (findHeader([cells])?.likeness ?? 0) >= HEADS_DRIVERS;
  return heads(words) && holdsAResult(next) && !heads(next.trim().split(" "));
}

function cellsUnder(heads: readonly Span[], line: string, padded: boolean): string[] | undefined {
  const [phrases, words] = [spansOf(line, PHRASES), spansOf(line, WORDS)];
  if (phrases.length === heads.length) return textsOf(phrases);
  const driver = Math.max(
    0,
    heads.findIndex(({ text }) => !text || rolesSuggestedBy(text).has("driver")),
  );
  if (phrases.length === 1 && (!holdsAResult(line) || isRemark(line.trim().replace(/( \S*\d\S*)+$/, ""))))
    return heads.map((_, column) => (column === driver ? line.trim() : ""));

  const placed = padded || words.length === 1 ? byPosition(heads, words) : undefined;
  // With single spaces only the count tells, and the words to spare are the driver's name.
  const spare = words.length - heads.length;
  if (placed || spare < 0) return placed;
  const name = textsOf(words.slice(driver, driver + spare + 1));
  return name.slice(1).some(readFinish)
    ? undefined
    : textsOf(words).toSpliced(driver, spare + 1, name.join(" "));
}

/** Each word is under one heading, or carries on from the word before. */
function byPosition(heads: readonly Span[], words: readonly Span[]): string[] | undefined {
  const cells = heads.map((): string[] => []);
  let column = -1;
  for (const [index, word] of words.entries()) {
    const [over, another] = heads.flatMap((head, at) =>
      (at === 0 || head.start < word.end) && word.start < head.end ? at : [],
    );
    const carriesOn = word.start - (words[index - 1]?.end ?? -2) === 1;
    if (another !== undefined || (!carriesOn && (over === undefined || over === column))) return undefined;
    column = over ?? column;
    cells[column]?.push(word.text);
  }
  return cells.map((texts) => texts.join(" "));
}
