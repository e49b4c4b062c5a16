import { isBlankOrDash, type Rows, type Spot, textsIn } from "./cells";
import { readFinish, readStatus } from "./finishes";

// A plain list's lines, taken apart into a name each and what stands beside it.

const BULLET = /^[-–•·*] /;
/** A chat's emphasis and mentions, and the dash of "1º.-". */
const DRESSING = /\*\*|~~|(?<=^|\s)[*_@](?=\p{L})|(?<=\p{L})[*_](?=\s|$)|(?<=^\d+\S?\.)-/gu;
const WORDS = /[\s:]+|(?<=^\d+[.)])(?=\p{L})|(?<=^\d+)-(?=\p{L})/u;
const BETWEEN_CARS =
  / *(?:-?>|[→/]) *| (?:and|then|et|puis|e|poi|und|dann|y|luego|&) |(?<=\p{L}) (?=\d+[.)]? ?\p{Lu})/u;
/** "1st place" and "Did not finish". */
const LONGEST_LABEL = 4;

export interface Item {
  at: Spot;
  name: string;
  /** What stands beside the name. */
  others: string[];
}

export function itemsIn(rows: Rows, isEntered: (name: string) => boolean): Item[] {
  return linesOf(rows, isEntered).map(({ at, cells }) => itemOf(at, cells, isEntered));
}

function linesOf(rows: Rows, isEntered: (name: string) => boolean): { at: Spot; cells: string[] }[] {
  const lines = rows.flatMap((_, row) => {
    const cells = textsIn(rows, row).filter((text) => !isBlankOrDash(text));
    return cells.length > 0 ? { at: { row, column: textsIn(rows, row).indexOf(cells[0] ?? "") }, cells } : [];
  });
  return lines.flatMap(({ at, cells }) => {
    if (isEntered(cells.join(", "))) return { at, cells: [cells.join(", ")] };
    const isCar = (text: string): boolean => isEntered(itemOf(at, [text], isEntered).name);
    // "DNF: Bo, Di" holds for the line, and "Spa: Cy, Ada" is its title.
    const [, label = "", rest = cells[0] ?? ""] = /^([^:]+): (.+)$/.exec(cells[0] ?? "") ?? [];
    const labelled = !isEntered(label) && readFinish(label)?.status !== "finished";
    const parts = (labelled ? cells.with(0, rest) : cells).flatMap((text) =>
      isEntered(text)
        ? text
        : (/ [-–] /.test(text) && text.split(/ [-–] /).every(isEntered)
            ? text.split(/ [-–] /)
            : text.split(BETWEEN_CARS)
          ).flatMap((part) => namesInARow(part, isEntered) ?? part),
    );
    const status = labelled && readStatus(label) ? [label] : [];
    if ((status.length > 0 ? parts.filter((text) => !readFinish(text)) : parts.filter(isCar)).length < 2)
      return { at, cells };
    const title = labelled && label && status.length === 0 ? [{ at, cells: [label] }] : [];
    return [
      ...title,
      ...parts.map((text, index) => ({ at: { ...at, column: at.column + index }, cells: [text, ...status] })),
    ];
  });
}

/** "Cy Ada Lee Bo", where it is nothing but drivers. */
function namesInARow(text: string, isEntered: (name: string) => boolean): string[] | undefined {
  const names: string[] = [];
  for (let words = text.split(" "); words.length > 0; ) {
    const length = words.findLastIndex((_, last) => isEntered(words.slice(0, last + 1).join(" "))) + 1;
    if (length === 0) return undefined;
    names.push(words.slice(0, length).join(" "));
    words = words.slice(length);
  }
  return names;
}

function itemOf(at: Spot, cells: readonly string[], isEntered: (name: string) => boolean): Item {
  const written =
    cells.find(isEntered) ??
    cells.find(
      (text) =>
        !readFinish(text) ||
        (readFinish(text)?.place === undefined && /\s/.test(text) && !readStatus(text.replace(/ ?:$/, ""))),
    ) ??
    "";
  const others = cells.filter((text) => text !== written);
  const plainly = written.replace(BULLET, "").replace(DRESSING, "");
  const endsInADriver = plainly.split(" ").some((_, from, all) => isEntered(all.slice(from).join(" ")));
  const text = endsInADriver ? plainly : plainly.replace(/(?<=\p{L}{2})[.!]$/u, "");
  if (isEntered(written)) return { at, name: written, others };

  const words = text.split(WORDS).filter((word) => !isBlankOrDash(word));
  const bare = (part: readonly string[]): string => part.join(" ").replace(/^\((.*)\)$|^(\d+)\)$/, "$1$2");
  // A status takes in any words after it, so the label is the one that leaves a driver, or else the shortest.
  const labels = Array.from(
    { length: Math.min(LONGEST_LABEL, words.length) },
    (_, index) => index + 1,
  ).filter((length) => !isEntered(text) && readFinish(bare(words.slice(0, length))));
  const leavesADriver = (from: number): boolean =>
    words.some((_, last) => isEntered(words.slice(from, last + 1).join(" ")));
  const isAPlace = (length: number): boolean =>
    readFinish(bare(words.slice(0, length)))?.status === "finished";
  const start = labels.find(leavesADriver) ?? labels.findLast(isAPlace) ?? labels[0] ?? 0;
  const ends = [...words.keys(), words.length].filter((end) => end > start);
  const end =
    ends.findLast(
      (end) =>
        isEntered(words.slice(start, end).join(" ")) &&
        (end === words.length || /^\(/.test(words[end] ?? "") || readFinish(bare(words.slice(end)))),
    ) ??
    ends.find((end) => readFinish(bare(words.slice(end)))) ??
    words.length;
  const name = start === 0 && end === words.length ? text : words.slice(start, end).join(" ");
  return {
    at,
    name,
    others: [bare(words.slice(0, start)), bare(words.slice(end)), ...others].filter(Boolean),
  };
}
