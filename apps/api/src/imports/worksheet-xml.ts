import { type Spot, UNCALCULATED } from "@pitboard/rules-core/sheets";

// The few things about a workbook that read-excel-file does not tell.

export type Range = [from: Spot, to: Spot];

/** Any element's name may carry a namespace prefix, which `~` stands for. */
function pattern(source: string): RegExp {
  return new RegExp(source.replaceAll("~", "(?:\\w{1,20}:)?"), "g");
}

const SHEET_DATA = pattern("<~sheetData\\b");
const ROW = pattern("<~row\\b");
const EMPTY_CELL = pattern("<~c\\s[^<>]*/>");
const EMPTY_ROW = pattern("<~row\\b[^<>]*(?:/>|>\\s*</~row>)");
const ERROR_TYPE = pattern(`(<~c\\s[^<>]*?\\bt=["'])e(?=["'])`);
const BARE_FORMULA = pattern("(<~c\\s[^<>]*>)<~f\\b[^<>]*>(?:[^<]*</~f>)?(<~v ?/>|<~v></~v>)?</~c>");
const MERGED = pattern(`<~mergeCell ref=["'](\\w+):(\\w+)`);
const TAB = pattern("<~sheet\\s[^<>]*");
const RELATIONSHIP = pattern("<~Relationship\\s[^<>]*");
const ADDRESS = /(?<!xmlns:)\br\s*=\s*["']([^"']*)/g;

export function isWorksheet(xml: string): boolean {
  return xml.search(SHEET_DATA) >= 0;
}

export function worksheetsInTabOrder(parts: ReadonlyMap<string, string>): (string | undefined)[] {
  const relationships = parts.get("xl/_rels/workbook.xml.rels")?.match(RELATIONSHIP) ?? [];
  const targets = new Map(relationships.map((tag) => [attribute(tag, "Id"), attribute(tag, "Target")]));
  return (parts.get("xl/workbook.xml")?.match(TAB) ?? []).map((tag) => {
    const target = targets.get(attribute(tag, "id")) ?? "";
    return parts.get(target.startsWith("/") ? target.slice(1) : `xl/${target}`);
  });
}

/** Formatting alone can reach the last cell of a sheet. */
export function withoutEmptyCells(xml: string): string {
  return xml.replace(EMPTY_CELL, "").replace(EMPTY_ROW, "");
}

export function withErrorsAsText(xml: string): string {
  return xml.replace(ERROR_TYPE, "$1str").replace(BARE_FORMULA, (cell, tag: string, emptyValue?: string) => {
    const gaveEmptyText = emptyValue && attribute(tag, "t") === "str";
    return gaveEmptyText ? cell : `<c r="${attribute(tag, "r")}" t="str"><v>${UNCALCULATED}</v></c>`;
  });
}

export function farCorner(xml: string): Spot {
  const corner = { row: (xml.match(ROW)?.length ?? 1) - 1, column: 0 };
  for (const [, address] of xml.matchAll(ADDRESS)) {
    const { row, column } = spotAt(address);
    corner.row = Math.max(corner.row, row);
    corner.column = Math.max(corner.column, column);
  }
  return corner;
}

export function mergedRanges(xml: string): Range[] {
  return [...xml.matchAll(MERGED)].map(([, from, to]) => [spotAt(from), spotAt(to)]);
}

/** "D5", or a row's "5". */
function spotAt(address = ""): Spot {
  const [, letters, digits] = /^([A-Z]{0,3})(\d{1,10})$/.exec(address) ?? [];
  if (letters === undefined) throw new RangeError(`Not a cell's address: ${address}`);
  const columns = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { row: Number(digits) - 1, column: columns - 1 };
}

function attribute(tag: string, name: string): string | undefined {
  return new RegExp(`\\b${name}=["']([^"']*)`).exec(tag)?.[1];
}
