import type { Season } from "@pitboard/rules-core";
import { resultRows } from "@pitboard/rules-core/sheets";
import Papa from "papaparse";
import { LOOKS_LIKE_A_FORMULA } from "./formula-guard";

const HEADINGS = ["Round", "Date", "Circuit", "Position", "Driver", "Team"];

/** Excel reads a file as UTF-8 only after a byte-order mark, and ignores the mark if a `sep=` line follows. */
export function resultsCsv(season: Season): string {
  const rows = resultRows(season).map((row) => [
    row.round,
    row.date,
    row.circuit,
    row.position,
    row.driver,
    row.team,
  ]);
  const table = Papa.unparse([HEADINGS, ...rows], {
    escapeFormulae: LOOKS_LIKE_A_FORMULA,
    // Where the list separator is a semicolon, Excel would start a new cell there.
    quotes: (value) => typeof value === "string" && value.includes(";"),
  });
  return `${Papa.BYTE_ORDER_MARK}${table}\r\n`;
}
