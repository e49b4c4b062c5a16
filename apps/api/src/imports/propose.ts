import type { UploadQuery } from "@pitboard/contract";
import { type Decision, oneOf, type Season } from "@pitboard/rules-core";
import {
  importSheet,
  type Rows,
  resultTabs,
  ruleFault,
  type SheetChoices,
} from "@pitboard/rules-core/sheets";
import { refused } from "../http/problem";
import { readUpload } from "./read-upload";
import { unreadable, violationOf } from "./refusals";

/** The cells of the tab that was asked for, or else of the only one that holds results. */
export async function uploadedRows(bytes: Uint8Array, { tab }: UploadQuery): Promise<Rows> {
  const tabs = await readUpload(bytes);
  const [chosen, ...others] = tab === undefined ? resultTabs(tabs) : tabs.filter(({ name }) => name === tab);
  if (chosen && others.length === 0) return chosen.rows;
  const choices = oneOf((chosen ? [chosen, ...others] : tabs).map(({ name }) => `tab=${name}`));
  const cause = chosen ? "More than one tab holds results." : "The workbook has no such tab.";
  throw unreadable(`${cause} Send it again with ${choices}.`);
}

/** The season with the sheet in it. Refuses with every fault, tracing a broken rule to its cell where it can. */
export function withSheet(
  season: Season,
  rows: Rows,
  choices: SheetChoices | undefined,
  judge: (proposed: Season) => Decision,
): { season: Season; notes: string[] } {
  const imported = importSheet(season, rows, choices);
  if (!imported.season) throw refused(imported.faults.map(violationOf));
  const { violations } = judge(imported.season);
  if (violations.length > 0)
    throw refused(violations.map((broken) => violationOf(ruleFault(imported, broken))));
  return { season: imported.season, notes: imported.notes };
}
