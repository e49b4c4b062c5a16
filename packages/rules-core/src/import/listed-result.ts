import type { Message } from "../messages/message";
import type { ResultEntry } from "../model/facts";
import type { Season } from "../model/game";
import { sameName } from "../model/names";
import type { SheetChoices } from "./choices";
import { faultWords, type SheetFault } from "./faults";
import { importSheet } from "./import-sheet";

export interface ListedResult {
  /** Once nothing is open, wrong or missing. */
  entries?: ResultEntry[];
  /** Answered or not. */
  questions: SheetFault[];
  /** What only a change to the list can mend. */
  faults: Message[];
  /** Those whom the season must have before the list can be its result. */
  strangers: string[];
  notes: Message[];
}

/** A list has no columns to point to. */
function byItsRow(fault: SheetFault): SheetFault {
  return { ...fault, column: undefined };
}

/** A pasted list of drivers as round `n`'s result. */
export function listedResult(
  season: Season,
  n: number,
  list: string,
  answers: SheetChoices = {},
): ListedResult {
  const isAName = (text: string): boolean => season.drivers.some(({ name }) => sameName(name, text));
  const rows = list
    .split(/\r\n?|\n/)
    .map((line) => line.split(/[\t|;]/).flatMap((cell) => (isAName(cell) ? cell : cell.split(","))));
  const { faults, questions, notes, season: imported } = importSheet(season, rows, { ...answers, round: n });
  const strangers = imported?.drivers.slice(season.drivers.length).map(({ name }) => name) ?? [];
  return {
    entries: strangers.length === 0 ? imported?.rounds[n - 1]?.result : undefined,
    // The round is the page's, and an offer of a house rule belongs to an import.
    questions: questions
      .filter(({ question }) => question?.key !== "round" && !question?.optional)
      .map(byItsRow),
    faults: faults
      .filter(({ question }) => !question)
      .map(byItsRow)
      .map(faultWords),
    strangers,
    notes,
  };
}
