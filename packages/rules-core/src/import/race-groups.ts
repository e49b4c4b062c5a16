import { anyOf, type Rows, textsIn } from "./cells";
import { readFinish } from "./finishes";
import { isAFigure } from "./heading-evidence";
import { headingKey, headsPoints, rolesSuggestedBy } from "./headings";
import type { NamedRole } from "./roles";
import { titlesARace } from "./titles";

export interface GroupedRaces {
  /** The two rows of headings as one, in which each race's name heads its places. */
  headings: string[];
  /** Missing where the headings are left to show which they are. */
  raceColumns?: number[];
}

/** Beside "Q" or "Grid", these head the result. */
const isTheRace = anyOf("r, race, gp, course, gara, rennen, carrera");

const heads = (role: NamedRole, text = ""): boolean => rolesSuggestedBy(text).has(role);

/** Headings such as "Grid, Pos, Pts" repeated along `row`, with a race's name above the first of each group. */
export function groupedRaces(rows: Rows, row: number): GroupedRaces | undefined {
  const [above, below] = [textsIn(rows, row - 1), textsIn(rows, row)];
  const headings = Array.from(
    { length: Math.max(above.length, below.length) },
    (_, column) => below[column] || above[column] || "",
  );
  const repeats = (text: string): boolean => text !== "" && below.indexOf(text) < below.lastIndexOf(text);
  const driver = headings.findIndex((text) => heads("driver", text));
  if (
    driver < 0 ||
    headings.some((text) => !repeats(text) && (heads("round", text) || heads("circuit", text)))
  )
    return undefined;

  /** With the race's name over each of the first columns that `test` picks under it. */
  function named(test: (text: string) => boolean, from: number): Required<GroupedRaces> | undefined {
    const raceColumns: number[] = [];
    let race = "";
    const renamed = headings.map((heading, column) => {
      race = (column >= from && above[column]) || race;
      if (!race || !test(below[column] ?? "")) return heading;
      raceColumns.push(column);
      const name = race;
      race = "";
      return name;
    });
    return raceColumns.length > 1 ? { headings: renamed, raceColumns } : undefined;
  }

  // A table of its own for each race has names where the others have places.
  if (repeats(headings[driver] ?? "")) {
    const tables = above.filter(titlesARace).length > 1 && named((text) => heads("driver", text), 0);
    return tables ? { headings: tables.headings } : undefined;
  }
  const parts = [...new Set(below.filter(repeats))].filter((text) => !readFinish(text));
  const isResult = (text: string): boolean =>
    isTheRace(headingKey(text)) && parts.includes(text) && parts.every(isAFigure);
  const placed = named((text) => heads("position", text), driver + 1) ?? named(isResult, driver + 1);
  const opening = below.flatMap((text, column) => (text === parts[0] && above[column] ? column : []));
  if (
    placed ||
    below.some(readFinish) ||
    opening.length < 2 ||
    (parts.length < 2 && !parts.some(headsPoints))
  )
    return placed;

  return {
    headings: headings.map((text, column) => {
      const start = opening.findLast((first) => first <= column && column < first + parts.length);
      if (start === undefined || !repeats(text)) return text;
      return parts.every(titlesARace) && !titlesARace(above[start] ?? "")
        ? `${text} ${above[start]}`
        : `${above[start]} ${text}`;
    }),
  };
}
