import { SHEET_LIMITS, type Tab } from "@pitboard/rules-core/sheets";
import { zipSync } from "fflate";
import readExcelFile from "read-excel-file/universal";
import { Problem } from "../http/problem";
import { cellsUpTo, checkExtent, clipped } from "./extent";
import { unreadable } from "./refusals";
import { unpack } from "./unpack-xlsx";
import {
  farCorner,
  isWorksheet,
  mergedRanges,
  type Range,
  withErrorsAsText,
  withoutEmptyCells,
  worksheetsInTabOrder,
} from "./worksheet-xml";

export async function readXlsx(bytes: Uint8Array): Promise<Tab[]> {
  try {
    const parts = unpack(bytes);
    const worksheets = worksheetsInTabOrder(parts);
    const tabs = await readExcelFile(repacked(parts));
    if (tabs.length > SHEET_LIMITS.tabs) {
      throw unreadable(`The workbook has ${tabs.length} tabs, but the limit is ${SHEET_LIMITS.tabs}.`);
    }
    return tabs.map(({ sheet, data }, index) => {
      const rows = data.map((cells) => cells.map(cellText));
      for (const range of mergedRanges(worksheets[index] ?? "")) fillDown(rows, range);
      return { name: sheet, rows };
    });
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw unreadable(
      "The file is damaged, or is not an XLSX workbook. Save it again as XLSX or as CSV UTF-8.",
    );
  }
}

/** read-excel-file fills every gap between cells and reads an error as empty, so it gets measured, marked sheets. */
function repacked(parts: ReadonlyMap<string, string>): Uint8Array {
  let cells = 0;
  const entries = [...parts].map(([name, xml]) => {
    if (!isWorksheet(xml)) return [name, Buffer.from(xml)];
    const filled = withoutEmptyCells(xml);
    const corner = farCorner(filled);
    checkExtent(corner, cells);
    cells += cellsUpTo(corner);
    return [name, Buffer.from(withErrorsAsText(filled))];
  });
  return zipSync(Object.fromEntries(entries), { level: 0 });
}

/** A cell merged down several rows, such as a team's beside its two drivers, holds for each of them. */
function fillDown(rows: string[][], [{ row: top, column }, { row: bottom }]: Range): void {
  const text = rows[top]?.[column];
  for (let row = top + 1; text && row <= bottom && rows[row]?.[column] === ""; row++)
    rows[row]?.splice(column, 1, text);
}

function cellText(value: unknown): string {
  if (!(value instanceof Date)) return clipped(`${value ?? ""}`);
  // A spreadsheet shows a date that it cannot hold in the same way.
  return value.toJSON()?.slice(0, 10) ?? "########";
}
