import { type CellObject, read, utils, type WorkBook, type WorkSheet } from "@e965/xlsx";
import { say } from "@pitboard/rules-core";
import { type Rows, SHEET_LIMITS, type Spot, type Tab, UNCALCULATED } from "@pitboard/rules-core/import";
import { zipSync } from "fflate";
import { cellsUpTo, checkExtent, clipped } from "./extent";
import { measuredTabs, type TabName } from "./open-document";
import { Unreadable, unreadable } from "./refusals";
import { unpack } from "./unpack";

/** A formula that was never worked out shows only as a stub, which is SheetJS's word for an empty cell. */
const READING = { cellDates: true, cellHTML: false, sheetStubs: true, nodim: true } as const;

type FilledCell = Spot & { text: string };

/** An XLSX or OpenDocument workbook. */
export function readZipped(bytes: Uint8Array): Tab[] {
  return orRefused(() => {
    // SheetJS would trust the sizes that the archive claims, so it gets parts that have been measured.
    const unpacked = unpack(bytes);
    const openDocument = unpacked["content.xml"] && measuredTabs(unpacked["content.xml"].toString());
    const parts = Object.entries(unpacked).map(([name, xml]) => [name, withoutDeclaredSizes(xml)]);
    const archive = zipSync(Object.fromEntries(parts), { level: 0 });
    // There a stub is a formula that shows nothing, or one of a million empty cells.
    return tabsOf(read(archive, { ...READING, sheetStubs: !openDocument }), openDocument);
  });
}

/** Excel's format until 2003. */
export function readXls(bytes: Uint8Array): Tab[] {
  // From a Buffer, SheetJS would build the file's streams outside the heap, where the limit on memory does not reach.
  return orRefused(() => tabsOf(read(Uint8Array.from(bytes), READING)));
}

function orRefused(reading: () => Tab[]): Tab[] {
  try {
    return reading();
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    throw unreadable(/password|encrypt/i.test(`${error}`) ? say("upload.password") : say("upload.damaged"));
  }
}

/** The tabs that hold cells. SheetJS keeps only the cells that exist, whatever size a sheet declares. */
function tabsOf({ SheetNames: names, Sheets, Workbook }: WorkBook, named?: readonly TabName[]): Tab[] {
  if (names.length > SHEET_LIMITS.tabs)
    throw unreadable(say("upload.too-many-tabs", { count: names.length, limit: SHEET_LIMITS.tabs }));

  let cellsSoFar = 0;
  return names.flatMap((name, index): Tab[] => {
    const sheet = Sheets[name];
    if (!sheet) throw new Error(`The tab ${name} could not be read`);
    if (sheet["!type"] === "chart") return [];
    const cells = filledCells(sheet);
    const corner = farCorner(cells);
    checkExtent(corner, cellsSoFar);
    cellsSoFar += cellsUpTo(corner);
    return [
      {
        name,
        hidden: Boolean(Workbook?.Sheets?.[index]?.Hidden),
        ...named?.[index],
        rows: rowsOf(sheet, cells, corner.column + 1),
      },
    ];
  });
}

/** SheetJS would make a cell for every address that a link covers, and as many spaces as a tag claims. */
function withoutDeclaredSizes(xml: Buffer): Buffer {
  const text = xml
    .toString("latin1")
    .replace(/<(\w{1,20}:)?hyperlink\b/g, "<ignored")
    .replace(/<text:s text:c="\d+"/g, "<text:s");
  return Buffer.from(text, "latin1");
}

function filledCells(sheet: WorkSheet): FilledCell[] {
  return Object.keys(sheet).flatMap((address) => {
    const text = address.startsWith("!") ? "" : clipped(cellText(sheet[address]));
    if (!text) return [];
    const { r: row, c: column } = utils.decode_cell(address);
    if (row < 0 || column < 0) throw new RangeError(`Not a cell's address: ${address}`);
    return { row, column, text };
  });
}

function cellText({ t: type, v: value, w: shown, f: formula }: CellObject): string {
  if (type === "z") return formula ? UNCALCULATED : "";
  if (type === "e") return shown ?? "#VALUE!";
  if (!(value instanceof Date)) return `${value ?? ""}`;
  // A time of day, or a race's length, is stored as a date at the very start of the calendar.
  if (shown?.includes(":") && value.getUTCFullYear() < 1905) return shown;
  // A spreadsheet shows a date that it cannot hold in the same way.
  return value.toJSON()?.slice(0, 10) ?? "########";
}

function farCorner(cells: readonly Spot[]): Spot {
  const furthest = (way: keyof Spot): number => cells.reduce((most, cell) => Math.max(most, cell[way]), 0);
  return { row: furthest("row"), column: furthest("column") };
}

/** Rows that hold anything are all one width, since a row longer than its headings means a stray comma. */
function rowsOf(sheet: WorkSheet, cells: readonly FilledCell[], width: number): Rows {
  const rows: Rows = [];
  const put = ({ row, column, text }: FilledCell): void => {
    while (rows.length <= row) rows.push([]);
    const texts = rows[row] as string[];
    while (texts.length < width) texts.push("");
    texts[column] = text;
  };
  cells.forEach(put);
  // A cell merged down several rows, such as a team's beside its two drivers, holds for each of them.
  for (const { s: start, e: end } of sheet["!merges"] ?? []) {
    const [column, text] = [start.c, rows[start.r]?.[start.c]];
    for (let row = start.r + 1; text && row <= end.r && row < rows.length && !rows[row]?.[column]; row++)
      put({ row, column, text });
  }
  return rows;
}
