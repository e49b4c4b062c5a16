import { say } from "@pitboard/rules-core";
import { DITTO, findHeader, HEADS_DRIVERS, type Rows, SHEET_LIMITS } from "@pitboard/rules-core/import";
import Papa from "papaparse";
import { withoutFormulaGuard } from "../spreadsheets/formula-guard";
import { checkExtent, clipped } from "./extent";
import { readSpaced, withTabsLinedUp } from "./lined-up";
import { isMarkup, readMarkup, withoutEmphasis, withoutRules } from "./read-markup";
import { isWiki, wikiAsHtml } from "./read-wiki";
import { unreadable } from "./refusals";

const SEPARATORS = [",", ";", "\t", "|"];
const SEPARATOR_LINE = /^"?sep=([,;\t|])"?[,;\t ]*$/im;
const OPENING_LENGTH = 16_384;

/** UTF-8 text: separated, lined up, or a table from a web page, a forum or Markdown. */
export function readCsv(bytes: Uint8Array): Rows {
  const written = decode(bytes).replace(/\r\n?/g, "\n").trimEnd();
  const declared = SEPARATOR_LINE.exec(written.slice(0, 100));
  // The line is emptied and not removed, so that rows keep their numbers.
  if (declared?.[1]) return parse(written.replace(declared[0], ""), declared[1]);

  if (isWiki(written)) return readMarkup(wikiAsHtml(written));

  const text = withoutRules(written);
  const { delimiter, likeness } = likeliestSeparator(text.slice(0, OPENING_LENGTH));
  const headed = likeness >= HEADS_DRIVERS;
  if (isMarkup(text) && (!headed || /^\s*[<[]/.test(text))) return readMarkup(written);
  const spaced = headed ? undefined : readSpaced(text);
  if (spaced) return bounded(spaced).map((cells) => cells.map(withoutEmphasis));
  if (delimiter === "\t") return withTabsLinedUp(parse(text, delimiter));
  if (delimiter !== "|") return parse(written, delimiter);
  const cells = /^ *\|/m.test(text) ? bounded(text.split("\n").map(markdownCells)) : parse(text, delimiter);
  return cells.map((row) => row.map(withoutEmphasis));
}

/** Quotes mean nothing in Markdown, where a bar in a cell has a backslash before it. */
function markdownCells(line: string): string[] {
  return line
    .trim()
    .replace(/^(\|\|[^|]+)+\|\|$/, (headings) => headings.replaceAll("||", "|"))
    .replace(/^\||(?<!\\)\|$/g, "")
    .split(/(?<!\\)\|/)
    .map((cell) => cell.replaceAll("\\|", "|"));
}

function bounded(rows: Rows): Rows {
  checkExtent({
    row: rows.length - 1,
    column: rows.reduce((widest, { length }) => Math.max(widest, length - 1), 0),
  });
  return rows.map((cells) => cells.map(clipped));
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw unreadable(say("upload.not-utf-8"));
  }
}

/** Title rows mislead a count of separators, so this takes the one that brings out the headings. */
function likeliestSeparator(opening: string): { delimiter: string; likeness: number } {
  const trials = SEPARATORS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(withDittoMarks(opening, delimiter), { delimiter, newline: "\n" });
    return { delimiter, likeness: findHeader(data)?.likeness ?? 0, cells: data.flat().length };
  });
  return (
    trials.sort((a, b) => b.likeness - a.likeness || b.cells - a.cells)[0] ?? { delimiter: ",", likeness: 0 }
  );
}

function parse(text: string, delimiter: string): Rows {
  const rows: string[][] = [];
  let [row, lastColumn] = [0, 0];
  Papa.parse<string[]>(withoutSpacesBeforeQuotes(withDittoMarks(text, delimiter), delimiter), {
    delimiter,
    newline: "\n",
    step({ data: cells, errors }) {
      if (errors.length > 0) {
        throw unreadable(say("upload.open-quote"), { row });
      }
      const lastFilled = cells.findLastIndex((cell) => cell.trim() !== "");
      if (lastFilled >= 0) {
        lastColumn = Math.max(lastColumn, lastFilled);
        checkExtent({ row, column: lastColumn });
        while (rows.length < row) rows.push([]);
        rows.push(cells.slice(0, SHEET_LIMITS.columns).map((cell) => clipped(withoutFormulaGuard(cell))));
      }
      row++;
    },
  });
  return rows.map((cells) => cells.slice(0, lastColumn + 1));
}

/** People type `1, "Doe, Jo"`, but a quote opens a cell only where it directly follows the separator. */
function withoutSpacesBeforeQuotes(text: string, delimiter: string): string {
  return text.replace(new RegExp(`(^|[${delimiter}]) *("(?:[^"]*""){0,99}[^"]*")`, "gm"), "$1$2");
}

/** Typed or pasted, a ditto mark would open a quoted cell. It is one where no cell of the text can be running over lines. */
function withDittoMarks(text: string, delimiter: string): string {
  const alone = new RegExp(`(?<=^|[${delimiter}]) *-? ?" ?-? *(?=[${delimiter}]|$)`, "g");
  const lines = text.split("\n").map((line) => {
    const marked = line.replace(alone, DITTO);
    return marked.includes('"') ? line : marked;
  });
  return lines.some((line) => line.split('"').length % 2 === 0) ? text : lines.join("\n");
}
