import type { Season, Words } from "@pitboard/rules-core";
import writeExcelFile, { type Cell, type CellObject } from "write-excel-file/node";
import { type Value, type WorkbookTable, workbookTables } from "./workbook-tables";

const DATE_FORMAT = "yyyy-mm-dd";
const HEADING = { fontWeight: "bold", textColor: "#ffffff", backgroundColor: "#1c2127" } as const;
const DROPPED = {
  format: "\\(General\\)",
  textDecoration: { strikethrough: true },
  textColor: "#6b7280",
} as const;
const WIDTH = { padding: 3, most: 50 };

export function workbook(season: Season, words: Words): Promise<Buffer> {
  const sheets = workbookTables(season, words).map((table) => {
    const layouts = table.headings.map((_, column) => layoutOf(table, column));
    const row = (values: readonly Value[], style?: typeof HEADING): Cell[] =>
      values.map((value, column) =>
        // write-excel-file refuses a format on an empty text.
        value === undefined || value === ""
          ? null
          : { ...typed(value), align: layouts[column]?.align, ...style },
      );
    return {
      sheet: table.name,
      data: [row(table.headings, HEADING), ...table.rows.map((values) => row(values))],
      columns: layouts.map(({ width }) => ({ width })),
      stickyRowsCount: 1,
      stickyColumnsCount: table.frozenColumns,
    };
  });
  return writeExcelFile(sheets).toBuffer();
}

function layoutOf(
  { headings, rows }: WorkbookTable,
  column: number,
): { width: number; align: "left" | "center" } {
  const values = [headings[column], ...rows.map((row) => row[column])].map((value) =>
    typeof value === "object" && "dropped" in value ? value.dropped : value,
  );
  const lengthOf = (value: Value): number => (value instanceof Date ? DATE_FORMAT : `${value ?? ""}`).length;
  const longest = values.reduce((most: number, value) => Math.max(most, lengthOf(value)), 0);
  return {
    width: Math.min(WIDTH.most, longest + WIDTH.padding),
    align: values.some((value) => typeof value === "number") ? "center" : "left",
  };
}

function typed(value: NonNullable<Value>): CellObject {
  if (value instanceof Date) return { value, format: DATE_FORMAT };
  if (typeof value === "number") return { value };
  if (typeof value === "object") return { value: value.dropped, ...DROPPED };
  // The text format keeps "=1+1" a name even when its cell is edited.
  return { value: escaped(value), format: "@" };
}

/**
 * XLSX reads "_x0041_" as "A" unless its underscore is escaped in the same way. write-excel-file keys
 * a plain object by text, and so would break the file on a name such as "constructor".
 */
function escaped(text: string): string {
  const code = (character: string): string =>
    `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`;
  return text.replace(text in {} ? /^./ : /_(?=x[0-9a-f]{4}_)/gi, code);
}
