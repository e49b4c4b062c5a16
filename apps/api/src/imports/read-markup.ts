import type { Rows } from "@pitboard/rules-core/import";
import { Parser } from "htmlparser2";
import { checkExtent, clipped } from "./extent";

const OPENS_A_TABLE = /^[^\n]{0,200}?(<table[\s>]|\[table[\]= ])/im;
/** Some forums have only the outer tag, and bars between the cells. */
const HAS_CELLS = /[<[]t[dh][\s>\]=]/i;
const FORUM_TAG =
  /\[(\/?)(table|tr|td|th|sup|b|i|u|s|url|color|size|font|center|left|right|img)(?:[= ][^\]\n]{0,300})?\]/gi;
/** A footnote's mark would make 1² a 12. */
const UNREAD = ["sup", "title", "style", "script", "img"];
const TITLE = /^(caption|h[1-6])$/;
const ENDS_A_LINE = /^(br|p|div|li)$/;
const LINES_OF_TITLE = 2;

export function isMarkup(text: string): boolean {
  return OPENS_A_TABLE.test(text) && HAS_CELLS.test(text);
}

/** The tables of a web page, or of a forum post, whose tags are the same in square brackets. */
export function readMarkup(text: string): Rows {
  const rows: Rows = [];
  let [row, unread] = [-1, 0];
  /** What says which race or season the next row is of: the last heading or caption, or else the last lines of text. */
  let [title, inTitle, prose] = ["", false, ""];
  let cell: { text: string; across: number; down: number } | undefined;

  function closeCell(): void {
    if (!cell || row < 0) return;
    const { text, across, down } = cell;
    let column = 0;
    while (rows[row]?.[column] !== undefined) column++;
    checkExtent({ row: row + down - 1, column: column + across - 1 });
    // As in a workbook, a cell that spans several rows holds for each of them.
    for (let below = row; below < row + down; below++) {
      const cells = rows[below] ?? [];
      for (let next = 0; next < across; next++)
        cells[column + next] = next === 0 ? clipped(text.replace(/\s+/g, " ")) : "";
      rows[below] = cells;
    }
    cell = undefined;
  }

  const span = (given?: string): number => Math.max(1, Math.floor(Number(given)) || 1);
  const parser = new Parser({
    onopentag(tag, { colspan, rowspan }) {
      // A cell's end tag may be left out.
      if (["table", "tr", "td", "th"].includes(tag)) closeCell();
      if (tag === "td" || tag === "th") {
        const lines = (title.trim() ? [title] : prose.split("\n")).filter((line) => line.trim());
        if (!rows[row]?.length)
          for (const line of lines.slice(-LINES_OF_TITLE)) rows[row++] = [clipped(line.replace(/\s+/g, " "))];
        [title, prose] = ["", ""];
        cell = { text: "", across: span(colspan), down: span(rowspan) };
      } else if (tag === "tr" || (tag === "table" && row >= 0)) row++;
      else if (TITLE.test(tag) && !cell) [title, inTitle] = ["", true];
      else if (tag === "br" && cell) cell.text += " ";
      else if (ENDS_A_LINE.test(tag)) prose += "\n";
      else if (UNREAD.includes(tag)) unread++;
    },
    ontext(text) {
      if (unread > 0) return;
      if (cell) cell.text += text;
      else if (inTitle) title += text;
      else prose += text;
    },
    onclosetag(tag) {
      if (tag === "td" || tag === "th") closeCell();
      else if (TITLE.test(tag)) inTitle = false;
      else if (UNREAD.includes(tag)) unread--;
    },
  });
  parser.end(text.replace(FORUM_TAG, "<$1$2>"));
  return Array.from(rows, (cells = []) => Array.from(cells, (text = "") => text));
}

const RULE = /^(?=.*[-=`─-╿])[ \t|:+=`─-╿-]+$/gm;

const FIXED_WIDTH = /^[[<](code|c|pre|tt|quote)(=[^\]\n]{0,99})?[\]>]|[[<]\/(code|c|pre|tt|quote)[\]>]$/gim;

/** Text without the lines, dots and quoting marks around a Markdown or plain-text table. Lines are emptied, so that rows keep their numbers. */
export function withoutRules(text: string): string {
  return (HAS_CELLS.test(text) ? text : text.replace(/\[\/?table(=[^\]\n]{0,99})?\]/gi, ""))
    .replace(FIXED_WIDTH, "")
    .replace(/^(> ?)+/gm, "")
    .replace(RULE, "")
    .replace(/^\^.*\^$/gm, (headings) => headings.replaceAll("^", "|"))
    .replace(/\.{4,}|(?<=\.{4}[^\n]{1,80})\.{2,}/g, (leader) => " ".repeat(leader.length))
    .replace(/[│┃║]/g, "|");
}

/** A Markdown or forum cell without its emphasis and its link. */
export function withoutEmphasis(cell: string): string {
  return cell
    .replace(/\[([^\]]+)\]\([^)]*\)/g, "$1")
    .replace(FORUM_TAG, "")
    .replace(/<sup>[^<]*<\/sup>|<\/?(b|i|em|strong)>/gi, "")
    .replace(/\*\*(\S[^*]*)\*\*/g, "$1")
    .trim()
    .replace(/^(\*{1,3}|_{1,3}|~~|`)(.+)\1$/, "$2");
}
