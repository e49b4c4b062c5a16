import type { Season } from "../model/game";
import { circuitNamed } from "../model/places/circuits";
import { type Rows, type Spot, textsIn } from "./cells";
import { readDate } from "./dates";
import { readFinish } from "./finishes";
import { headingKey, readRaceHeading } from "./headings";
import type { SampledColumn } from "./race-columns";
import { USUAL_LISTS, USUAL_MULTIPLIERS } from "./usual-scoring";

// The lines that stand over a table and say which race or season it is.

export interface Title {
  text: string;
  at: Spot;
}

export function titleOn(rows: Rows, row: number): Title {
  const texts = textsIn(rows, row);
  const text = texts
    .filter(Boolean)
    .join(", ")
    .replace(/^[#*=\s]+|[*:=\s]+$/g, "");
  return { text, at: { row, column: texts.findIndex(Boolean) } };
}

/** The line that stands over a row of headings, or has one empty row between. */
export function titleAbove(rows: Rows, headerRow: number): Title | undefined {
  const row = [headerRow - 1, headerRow - 2].find((above) => textsIn(rows, above).some(Boolean));
  return row === undefined ? undefined : titleOn(rows, row);
}

/** A cell that has its row to itself. */
export function loneTitles(rows: Rows): Title[] {
  return rows.flatMap((cells, row) =>
    cells.filter((cell) => cell.trim()).length === 1 ? titleOn(rows, row) : [],
  );
}

/** "Round 2" or "Spa". A line that starts with a bare number is as likely a driver's place. */
export function titlesARace(text: string): boolean {
  const { round, circuit = "" } = readRaceHeading(text);
  return Boolean(circuitNamed(circuit) ?? (round && !/^(p|#)? ?\d/i.test(text)));
}

/** "1. Ada" */
export function opensAList(line = ""): boolean {
  return /^[p#]?1\D/i.test(line);
}

const YEARS = /(?<![\d./-])(?:(?:19|20)\d\d(?: ?[-–/] ?(?:\d\d){1,2})?|\d\d[-–/]\d\d)(?![\d./-]\d|\d)/;
const SEASON = "season|saison|stagione|temporada|spielzeit|edition|édition|edizione|edición";
const QUARTER =
  "spring|summer|autumn|fall|winter|printemps|été|automne|hiver|primavera|estate|autunno|inverno|frühjahr|frühling|sommer|herbst|verano|otoño|invierno";
const DATED_SEASON = new RegExp(`(?:(?:${QUARTER}) )?${YEARS.source}`, "i");
const NUMBERED_SEASON = new RegExp(
  `(?:${SEASON}) (?:#?\\d{1,3}|[ivx]{1,5})\\b|\\b\\d{1,3}\\S{0,3} (?:${SEASON})`,
  "i",
);

/** For "Winter league 2024/25": what tells its season from others, and the words before and after that. */
export function readSeasonTitle(
  text: string,
): { label: string; opening: string; remark: string } | undefined {
  const [label] = DATED_SEASON.exec(text) ?? NUMBERED_SEASON.exec(text) ?? [];
  if (!label || (label !== text && readDate(text))) return undefined;
  const rest = text.replace(label, "").replace(/^[\s,:–—-]+|[\s,:–—-]+$/g, "");
  const [opening = "", remark = ""] = text
    .split(label)
    .map((part) => headingKey(part.replace(new RegExp(SEASON, "i"), "")));
  return titlesARace(rest) ? undefined : { label, opening, remark };
}

/** Whether a column of points is what races pay, and so is not a table of standings. */
export function paysAsRacesDo({ heading, samples }: SampledColumn, season?: Season): boolean {
  const tables: number[][] = [];
  for (const points of samples.flatMap((text) => readFinish(text)?.points || [])) {
    if (points > (tables.at(-1)?.at(-1) ?? 0)) tables.push([]);
    tables.at(-1)?.push(points);
  }
  // Where the headings come again, what follows may be the standings.
  const titled = samples.includes(heading) ? tables.slice(0, 1) : tables;
  const lists = [
    ...USUAL_LISTS,
    ...[1, ...USUAL_MULTIPLIERS].map((times) => season?.options.points.map((points) => points * times) ?? []),
  ];
  const winnersAlike = tables.length > 1 && tables.every(([top]) => top === tables[0]?.[0]);
  return (
    winnersAlike ||
    titled.every((paid) => lists.some((list) => paid.every((points, index) => points === list[index])))
  );
}
