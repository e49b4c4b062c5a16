import { nameKey } from "../model/names";
import { isBlankOrDash, type Rows, type Spot, textsIn } from "./cells";
import { readFinish, readStatus } from "./finishes";
import { titlesARace } from "./titles";

// A plain list's lines, taken apart into a name each and what stands beside it.

const BULLET = /^[-–•·*] /;
/** A chat's emphasis and mentions, and the dash of "1º.-". */
const DRESSING = /\*\*|~~|(?<=^|\s)[*_@](?=\p{L})|(?<=\p{L})[*_](?=\s|$)|(?<=^\d+\S?\.)-/gu;
const WORDS = /[\s:]+|(?<=^\d+[.)])(?=\p{L})|(?<=^\d+)-(?=\p{L})/u;
export const BETWEEN_CARS =
  / *(?:-?>|[→/]) *| (?:and|then|et|puis|e|poi|und|dann|y|luego|&) |(?<=\p{L}) (?=\d+[.)]? ?\p{Lu})/u;
/** "1st place" and "Did not finish". */
const LONGEST_LABEL = 4;

export interface Item {
  at: Spot;
  name: string;
  /** What stands beside the name. */
  others: string[];
  /** It shares its line, in a list where the others have one each. */
  crowded?: boolean;
}

interface Line {
  at: Spot;
  cells: string[];
  /** What is said of all on the line, in words that are no known status. */
  label?: string;
}

export function itemsIn(rows: Rows, isEntered: (name: string) => boolean): Item[] {
  const items = linesOf(rows, isEntered).map(({ at, cells, label }) => {
    const item = itemOf(at, cells, isEntered);
    return label ? { ...item, others: [...item.others, label] } : item;
  });
  const lines = new Map<number, Item[]>();
  for (const item of items.filter(({ name }) => isEntered(name)))
    lines.set(item.at.row, [...(lines.get(item.at.row) ?? []), item]);
  const alone = [...lines.values()].filter(({ length }) => length === 1).length;
  // "2. Ada & Bo" is a dead heat. With no places, "Ada & Bo" may be one.
  for (const line of [...lines.values()].filter(({ length }) => length > 1 && alone > 1)) {
    const [first, ...rest] = line;
    if (!first || rest.some(({ others }) => others.length > 0)) continue;
    const place = readFinish(first.others[0] ?? "")?.place;
    if (place) for (const item of line) item.others = [`${place}=`, ...item.others.slice(1)];
    else first.crowded = first.others.length === 0;
  }
  return items;
}

function linesOf(rows: Rows, isEntered: (name: string) => boolean): Line[] {
  const lines = rows.flatMap((_, row) => {
    const cells = textsIn(rows, row).filter((text) => !isBlankOrDash(text));
    return cells.length > 0 ? { at: { row, column: textsIn(rows, row).indexOf(cells[0] ?? "") }, cells } : [];
  });
  const listed = new Set<string>();
  return lines.flatMap(({ at, cells }): Line | Line[] => {
    if (isEntered(cells.join(", "))) {
      listed.add(nameKey(cells.join(", ")));
      return { at, cells: [cells.join(", ")] };
    }
    const nameIn = (text: string): string => itemOf(at, [text], isEntered).name;
    const isCar = (text: string): boolean => isEntered(nameIn(text));
    // "DNF: Bo, Di" holds for the line, and "Spa: Cy, Ada" is its title. Further down, "Late: Bo" says something of a car.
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
    const cars = parts.filter(isCar).map((text) => nameKey(nameIn(text)));
    const addsCars = listed.size > 0 && cars.length > 0 && !cars.some((car) => listed.has(car));
    const doubtful = labelled && label !== "" && addsCars && !readStatus(label) && !titlesARace(label);
    const status = doubtful || (labelled && readStatus(label)) ? [label] : [];
    for (const car of cars) listed.add(car);
    if (!doubtful && (status.length > 0 ? parts.filter((text) => !readFinish(text)) : cars).length < 2)
      return { at, cells };
    if (doubtful)
      return parts.map((text, index) => ({ at: { ...at, column: at.column + index }, cells: [text], label }));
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
  // What a name that is struck through means is asked, as of any unknown status.
  const others = [...cells.filter((text) => text !== written), ...(written.match(/~~/) ?? [])];
  const plainly = written.replace(BULLET, "").replace(DRESSING, "");
  const endsInADriver = (part: string): boolean =>
    part.split(" ").some((_, from, all) => isEntered(all.slice(from).join(" ")));
  const text = endsInADriver(plainly) ? plainly : plainly.replace(/(?<=\p{L}{2})[.!]$/u, "");
  if (isEntered(written)) return { at, name: written, others };
  const [, head = "", remark = ""] = /^(.+?\p{L}) [-–—] (.+)$/u.exec(text) ?? [];
  if (endsInADriver(head) && !endsInADriver(text) && !readFinish(remark)) {
    const item = itemOf(at, [head], isEntered);
    return { ...item, others: [...item.others, remark, ...others] };
  }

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
  const pictured =
    !isEntered(text) && /^\p{Extended_Pictographic}\P{L}*$/u.test(words[0] ?? "") && leavesADriver(1);
  const start = labels.find(leavesADriver) ?? labels.findLast(isAPlace) ?? labels[0] ?? Number(pictured);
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
