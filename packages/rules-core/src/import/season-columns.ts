import { nameKey } from "../model/names";
import { isBlankOrDash, type Rows, textsIn } from "./cells";
import { readDate } from "./dates";
import { readRaceHeading, rolesSuggestedBy } from "./headings";
import type { SeasonBlocks } from "./season-blocks";
import { oldestFirst } from "./seasons";
import { findHeader, HEADS_DRIVERS } from "./table";
import { readSeasonTitle, titlesARace } from "./titles";

/** A column with no season is every season's, as the drivers' names are. */
interface SeasonColumn {
  heading: string;
  label?: string;
}

/** The seasons of a sheet that has each one's name over its columns, or in their headings, as "Monza 2024". */
export function seasonsSideBySide(rows: Rows): SeasonBlocks | undefined {
  const header = findHeader(rows);
  if (!header || header.likeness < HEADS_DRIVERS) return undefined;
  const headings = textsIn(rows, header.row);
  const columns = [underTitles(headings, textsIn(rows, header.row - 1)), headings.map(byItsHeading)].find(
    (found) => labelsOf(found).length > 1,
  );
  if (!columns) return undefined;

  const labels = labelsOf(columns);
  const headingsOf = (label?: string): string[] =>
    columns.flatMap((column) => (column.label === label && column.heading) || []);
  const rounds = headingsOf(labels[1]).flatMap((heading) => readRaceHeading(heading).round ?? []);
  if (rounds.length > 0 && !rounds.includes(1)) return undefined;

  const blocks = labels.map((label) => {
    const isOwn = (column: number): boolean => columns[column]?.label === label;
    const kept = (cells: string[], row: number): string[] =>
      row < header.row || cells.every((cell, column) => !isOwn(column) || isBlankOrDash(cell))
        ? []
        : (row === header.row ? columns.map(({ heading }) => heading) : cells).map((cell, column) =>
            isOwn(column) || !columns[column]?.label ? cell : "",
          );
    return { label, rows: () => rows.map(kept) };
  });
  // A winter's races run over two years too.
  const startsAgain = headingsOf(labels[1]).some(
    (heading) =>
      (readRaceHeading(heading).round || rolesSuggestedBy(heading).has("driver")) &&
      headingsOf(labels[0]).some((other) => nameKey(other) === nameKey(heading)),
  );
  const doubtful = !startsAgain && labels.length === 2 && labels.every((label) => /^\d{4}$/.test(label));
  return { blocks: oldestFirst(blocks), stacked: false, doubtful };
}

function labelsOf(columns: readonly SeasonColumn[]): string[] {
  return [...new Set(columns.flatMap(({ label }) => label ?? []))];
}

function underTitles(headings: readonly string[], titles: readonly string[]): SeasonColumn[] {
  let label: string | undefined;
  return headings.map((heading, column) => {
    if (titles[column]) label = readSeasonTitle(titles[column])?.label;
    return { heading, label };
  });
}

function byItsHeading(written: string): SeasonColumn {
  const [, heading = "", label] = /^(.+?) \(?((?:19|20)\d\d)\)?$/.exec(written) ?? [];
  return label && titlesARace(heading) && !readDate(written) && !readRaceHeading(written).date
    ? { heading, label }
    : { heading: written };
}
