import type { Season } from "../model/game";
import { nameKey } from "../model/names";
import { type Rows, textsIn } from "./cells";
import { readFinish } from "./finishes";
import { readRaceHeading } from "./headings";
import { readRoundNumber } from "./numbers";
import { oldestFirst } from "./seasons";
import { findHeader, HEADS_DRIVERS, understand } from "./table";
import { loneTitles, readSeasonTitle } from "./titles";

/** One season of a sheet that keeps each under the last. */
export interface SeasonBlock {
  label: string;
  /** The sheet with every other season's rows emptied, so that its own keep their numbers. */
  rows(): Rows;
}

/** The seasons under titles such as "Season 2024" and "Season 2025", oldest first. Any other sheet has none. */
export function seasonBlocks(rows: Rows, season: Season): SeasonBlock[] {
  const titles = titlesAlike(rows);
  const holdsResults = (from: number, to: number): boolean =>
    rows
      .slice(from, to)
      .some((cells) => cells.filter(Boolean).length > 1 && cells.some((cell) => readFinish(cell)?.place));
  const headerRow = findHeader(rows)?.row ?? 0;
  if (titles.length < 2 || holdsResults(headerRow + 1, titles[0]?.row ?? 0)) return [];

  const blocks = titles.map(({ label, row: title }, index) => {
    const end = titles[index + 1]?.row ?? rows.length;
    const opening = rows.slice(title + 1, end);
    const own = findHeader(opening);
    const headed = own && (own.likeness >= HEADS_DRIVERS || !textsIn(opening, own.row).some(readFinish));
    const isIn = (row: number): boolean => (title < row && row < end) || (!headed && row === headerRow);
    return { label, headed, rows: () => rows.slice(0, end).map((cells, row) => (isIn(row) ? cells : [])) };
  });
  return blocks.slice(0, 2).every((block) => startsAfresh(block, season)) ? oldestFirst(blocks) : [];
}

/** The first titles that differ only by their season. "Last year (2024)" under "Standings 2025" is just a second table. */
function titlesAlike(rows: Rows): { label: string; row: number }[] {
  const kinds = new Map<string, Map<string, { label: string; row: number }>>();
  for (const { text, at } of loneTitles(rows)) {
    const { label, pattern = "" } = readSeasonTitle(text) ?? {};
    const titles = kinds.get(pattern) ?? new Map();
    if (label && !titles.has(nameKey(label)))
      kinds.set(pattern, titles.set(nameKey(label), { label, row: at.row }));
  }
  return [...([...kinds.values()].find(({ size }) => size > 1)?.values() ?? [])];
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
