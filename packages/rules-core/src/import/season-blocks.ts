import type { Season } from "../model/game";
import { nameKey, wordsOf } from "../model/names";
import { isRemark } from "./body";
import { type Rows, textsIn } from "./cells";
import { readFinish } from "./finishes";
import { isAFigure } from "./heading-evidence";
import { headsPoints, headsTotal, readRaceHeading } from "./headings";
import { readRoundNumber } from "./numbers";
import { oldestFirst } from "./seasons";
import { findHeader, HEADS_DRIVERS, understand } from "./table";
import { loneTitles, readSeasonTitle, titleOn, titlesARace } from "./titles";

/** One season of a sheet that keeps each under or beside the last. */
export interface SeasonBlock {
  label: string;
  /** The sheet with every other season's cells emptied, so that its own keep their places. */
  rows(): Rows;
}

export interface SeasonBlocks {
  /** Oldest first. */
  blocks: SeasonBlock[];
  stacked: boolean;
  /** They could as well be parts of one season. */
  doubtful: boolean;
}

interface BlockTitle {
  label: string;
  row: number;
  /** It stands in the corner of its table, where "Driver" would. */
  cornered?: boolean;
}

/** The seasons under titles such as "Season 2024" and "Season 2025". */
export function stackedSeasons(rows: Rows, season: Season): SeasonBlocks | undefined {
  const numbered = titlesAlike(rows);
  const titles = numbered.length > 1 ? numbered : namesAlike(rows);
  const holdsResults = (from: number, to: number): boolean => rows.slice(from, to).some(hasAPlace);
  const headerRow = findHeader(rows)?.row ?? 0;
  if (titles.length < 2 || holdsResults(headerRow + 1, titles[0]?.row ?? 0)) return undefined;

  const blocks = titles.map(({ label, row: title, cornered }, index) => {
    const end = titles[index + 1]?.row ?? rows.length;
    const opening = rows.slice(title + 1, end);
    const own = findHeader(opening);
    const headed =
      cornered || (own && (own.likeness >= HEADS_DRIVERS || !textsIn(opening, own.row).some(readFinish)));
    const kept = (cells: string[], row: number): string[] =>
      cornered && row === title
        ? cells.with(titleOn(rows, row).at.column, "Driver")
        : (title < row && row < end) || (!headed && row === headerRow)
          ? cells
          : [];
    return { label, headed, rows: () => rows.slice(0, end).map(kept) };
  });
  return blocks.slice(0, 2).every((block) => startsAfresh(block, season))
    ? { blocks: oldestFirst(blocks), stacked: true, doubtful: titles !== numbered }
    : undefined;
}

function headsDrivers(rows: Rows, row: number): boolean {
  return Number(findHeader(rows.slice(row, row + 1))?.likeness) >= HEADS_DRIVERS;
}

function hasAPlace(cells: readonly string[] = []): boolean {
  return cells.filter(Boolean).length > 1 && cells.some((cell) => readFinish(cell)?.place);
}

/** The first titles that begin alike, up to their season. "Last year (2024)" under "Standings 2025" is just a second table. */
function titlesAlike(rows: Rows): BlockTitle[] {
  const kinds = new Map<string, Map<string, BlockTitle & { remark: string }>>();
  for (const [row, cells] of rows.entries()) {
    const [cornered, { length }] = [isCornered(rows, row), cells.filter((cell) => cell.trim())];
    if (!cornered && length !== 1 && !(length === 2 && headsDrivers(rows, row + 1))) continue;
    const title = readSeasonTitle(cornered ? (cells.find(Boolean) ?? "") : titleOn(rows, row).text);
    if (!title) continue;
    const { label, opening, remark } = title;
    const titles = kinds.get(opening) ?? new Map<string, BlockTitle & { remark: string }>();
    const [first] = titles.values();
    // "2026 dates to follow" is a note.
    const isTitle =
      remark === (first?.remark ?? "") || cornered || rows.slice(row + 1, row + 6).some(hasAPlace);
    if (isTitle && !titles.has(nameKey(label)))
      kinds.set(opening, titles.set(nameKey(label), { label, row, cornered, remark }));
  }
  return [...([...kinds.values()].find(({ size }) => size > 1)?.values() ?? [])];
}

/** "2024, Monza, Spa", over a driver's name and places. */
function isCornered(rows: Rows, row: number): boolean {
  const column = rows[row]?.findIndex(Boolean) ?? -1;
  if (!readSeasonTitle(rows[row]?.[column] ?? "")) return false;
  const headings = textsIn(rows, row).slice(column + 1);
  const below = rows[row + 1]?.[column] ?? "";
  return (
    !headings.some(readFinish) &&
    headings.some((text) => titlesARace(text) || headsPoints(text) || headsTotal(text)) &&
    /\p{L}/u.test(below) &&
    !readSeasonTitle(below) &&
    hasAPlace(rows[row + 1])
  );
}

/** "Spring league" and "Autumn league", each over its own headings. */
function namesAlike(rows: Rows): BlockTitle[] {
  const titles = loneTitles(rows).filter(
    ({ text, at }) =>
      headsDrivers(rows, at.row + 1) &&
      textsIn(rows, at.row + 1).some(titlesARace) &&
      !(titlesARace(text) || isRemark(text) || isAFigure(text)),
  );
  const alike = wordsOf(titles[0]?.text ?? "").some((word) =>
    titles.every(({ text }) => wordsOf(text).includes(word)),
  );
  return alike && new Set(titles.map(({ text }) => nameKey(text))).size === titles.length
    ? titles.map(({ text, at }) => ({ label: text, row: at.row }))
    : [];
}

/** A winter's season may have a title for each of its years, and its rounds then run on. */
function startsAfresh(
  { rows, headed }: Pick<SeasonBlock, "rows"> & { headed?: boolean },
  season: Season,
): boolean {
  const table = understand(rows(), {}, season);
  const rounds = (table?.columns ?? []).flatMap(({ role, heading, samples }) =>
    role === "round"
      ? samples.flatMap((text) => readRoundNumber(text) ?? [])
      : role === "race"
        ? (readRaceHeading(heading).round ?? [])
        : [],
  );
  return rounds.length > 0 ? rounds.includes(1) : Boolean(headed) || table?.layout !== "row-per-result";
}
