import type { Tab } from "@pitboard/rules-core/import";
import { Parser } from "htmlparser2";
import { cellsUpTo, checkExtent } from "./extent";

export type TabName = Omit<Tab, "rows">;

/**
 * An OpenDocument file's tabs, unless their cells reach past the limits. SheetJS writes out every
 * repetition of a cell before it can be asked how many there are, and does not tell which tabs are hidden.
 */
export function measuredTabs(content: string): TabName[] {
  const [hiding, tabs] = [new Set<string | undefined>(), [] as TabName[]];
  let style: string | undefined;
  let [row, column, inCell, otherCells] = [-1, -1, false, 0];
  let corner = { row: 0, column: 0 };

  function reach(): void {
    corner = { row: Math.max(corner.row, row), column: Math.max(corner.column, column) };
    checkExtent(corner, otherCells);
  }

  function onopentag(tag: string, attributes: Record<string, string>): void {
    const times = (way: string): number =>
      Math.max(1, Number(attributes[`table:number-${way}-repeated`]) || 1);
    if (tag === "style:style") style = attributes["style:name"];
    else if (tag === "style:table-properties" && attributes["table:display"] === "false") hiding.add(style);
    else if (tag === "table:table") {
      tabs.push({ name: attributes["table:name"] ?? "", hidden: hiding.has(attributes["table:style-name"]) });
      [row, otherCells, corner] = [-1, otherCells + cellsUpTo(corner), { row: 0, column: 0 }];
    } else if (tag === "table:table-row") [row, column] = [row + times("rows"), -1];
    else if (tag.endsWith("table-cell")) {
      [column, inCell] = [column + times("columns"), true];
      if (attributes["office:value-type"]) reach();
    } else if (tag === "text:p" && inCell) reach();
  }

  function onclosetag(tag: string): void {
    if (tag.endsWith("table-cell")) inCell = false;
  }

  new Parser({ onopentag, onclosetag }, { xmlMode: true }).end(content);
  return tabs;
}
