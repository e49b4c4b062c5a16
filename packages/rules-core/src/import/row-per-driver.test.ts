import { expect, test } from "vitest";
import { CLEAN, faults, file, fresh, notes, orders, read } from "./testing/sample-sheets";

const GRID = `
    Ada Lee | Amber | 1   | 3   | | 14
    Zoë     | Blue  | 2   | 1   | | 16
    Cy      | Blue  | Ret | DNS | | 0
    Bo      | Amber | DQ  | 2   | | 6`;

test.each([
  "Driver|Team|Monza (2026-03-04)|Spa, 18 Mar 2026|Monaco 1.4.2026|Total",
  "Name|Team|R1 Monza|Round 2: Spa|3. Monaco|Pts\nDate||2026-03-04|2026-03-18|2026-04-01",
  "Winter league\n||2026-03-04|2026-03-18|2026-04-01\nDriver|Team|Monza|Spa|Monaco|Total points",
  "|Team|1|2|3|Wins\n||Monza|Spa|Monaco\n||2026-03-04|2026-03-18|2026-04-01",
])("gives the same season as a row per result, under %j", (headings) => {
  expect(file(headings + GRID)).toEqual(file(CLEAN));
});

test("the championship position and other extra columns are not races", () => {
  const sheet = "Pos|No.|Driver|Sponsor|Monza|Spa|Notes\n1|7|Ada|Acme|1|-|\n2|9|Bo|Apex|2|1|late\n3|4|Cy||||";
  expect(orders(sheet)).toEqual(["Ada Bo", "Bo"]);
  expect(file(sheet).drivers.map(({ name }) => name)).toEqual(["Ada", "Bo", "Cy"]);
});

test("races with dates and no numbers are run in date order", () => {
  expect(orders("Driver|Spa 2026-03-18|Monza 2026-03-04\nAda|2|1\nBo|1|2")).toEqual(["Ada Bo", "Bo Ada"]);
});

test("what stands under the table is pointed out, and is no driver", () => {
  const sheet = "Driver|Monza\nAda|1\nBo|2\n";
  expect(notes(`${sheet}Total|3\nSee you in May`)).toEqual([
    "Row 4 sums up the others, and is not a driver.",
    "Row 5 (“See you in May”) is not a result, and is left out.",
  ]);
  expect(file(`${sheet}***`)).toEqual(file(sheet));
  expect(notes(`${sheet}Di`, { row: ["4:read"] })).toEqual([
    "Di, in row 4, is entered as a driver with no results.",
  ]);
});

test("points are turned back into places, and a zero into none", () => {
  const sheet = "Driver|Monza|Spa\nAda|10|6\nBo|6|0\nCy|4|10\nDi|DNF|4";
  expect(orders(sheet)).toEqual(["Ada Bo Cy Di:retired", "Cy Ada Di"]);
  expect(read(sheet).meaning).toBe("points");
  expect(notes(sheet)).toEqual([expect.stringContaining("A score of 0")]);
});

test("a score that no place earns, or that two do, is refused", () => {
  expect(faults("Driver|Monza|Spa\nAda|10|6\nBo|7|10")).toEqual([
    expect.stringContaining("Row 3, column B (Monza): No place scores 7 in the points table (10, 6, 4, 3)."),
  ]);
  expect(faults("Driver|Monza\nAda|3\nBo|1", { cells: "points" }, fresh("open", [3, 1, 1]))).toEqual([
    expect.stringContaining("More than one place scores 1"),
  ]);
});

test("a repeated place, an error cell, a driver twice and a column with no heading", () => {
  expect(faults("Driver|Monza|Spa|Imola|\nAda|1|#DIV/0!|1|1\nBo|1|2||2\nAda|||2|")).toEqual([
    expect.stringContaining("Row 1, column E: This column has no heading."),
    expect.stringContaining("Row 2, column C (Spa): The cell holds the spreadsheet error #DIV/0!"),
    expect.stringContaining("Row 3, column B (Monza): Bo is 1st in round 1, and so is Ada in B2."),
    expect.stringContaining("Row 4, column A (Driver): Ada is in round 3 twice"),
  ]);
});

test("where retirements score, their order is pointed out and can be written in", () => {
  const sheet = (bo, cy) => `Driver|Monza\nAda|1\nBo|${bo}\nCy|${cy}`;
  expect(notes(sheet("DNF", "DNF"), {}, fresh("sbmrl"))).toEqual([
    expect.stringContaining("order of their rows"),
  ]);
  expect(orders(sheet("DNF 3", "2 (Ret)"))).toEqual(["Ada Cy:retired Bo:retired"]);
});

test.each([
  "|Monza||Spa||\nDriver|Pos|Pts|Pos|Pts|Total",
  "Driver|Monza||Spa||Total\n|Pos|Pts|Pos|Pts|",
  "Driver|Monza||Spa||Total\nDriver|Place|FL|Place|FL|Total",
  "Driver|Monza Pos|Monza Pts|Spa (pos)|Spa (pts)|Total",
  "Driver|Monza|Points|Spa|Points|Total",
  "Driver|Monza|Monza grid|Spa|Spa grid|Total",
])("of a race's several columns, its places are read, under %j", (headings) => {
  const sheet = `${headings}\nAda|1|10|2|6|16\nBo|2|6|1|10|16`;
  expect(file(sheet)).toEqual(file("Driver|Monza|Spa\nAda|1|2\nBo|2|1"));
  expect(notes(sheet)).toEqual([]);
});

test("a grid slot under a race's name is not its result", () => {
  const sheet = "||Monza||Spa|\nPos|Driver|Grid|Finish|Grid|Finish\n1|Ada|2|1|2|1\n2|Bo|1|2|1|2";
  expect(orders(sheet)).toEqual(["Ada Bo", "Ada Bo"]);
  expect(file(sheet).rounds.map(({ circuit }) => circuit)).toEqual(["Monza", "Spa"]);
});

test("a race's points stand for it where it has no places, dropped scores included", () => {
  expect(orders("Driver|R1 Pts|R2 points|Total pts\nAda|10|(6)|10\nBo|[6]|10|10")).toEqual([
    "Ada Bo",
    "Bo Ada",
  ]);
});

test("a race that is headed as worth double points is still a race", () => {
  expect(orders("Driver|Monza|Spa (double points)|Final, half points\nAda|1|1|1")).toEqual([
    "Ada",
    "Ada",
    "Ada",
  ]);
});

test("a race that is written in words is refused, not passed over", () => {
  expect(faults("Driver|Monza|Spa\nAda|1|won")).toEqual([
    expect.stringContaining("Row 2, column C (Spa): “won” is not a place"),
  ]);
});

test("with races but no heading for the drivers, only that heading is asked for", () => {
  expect(faults("Hero|Monza|Spa\nAda|1|2\nBo|2|1")).toEqual([
    expect.stringContaining("No column is headed Driver"),
  ]);
});

test("repeated headings are passed over, and so is a table of teams below, with a note", () => {
  const sheet = "Driver|Team|Monza\nAda|Amber|1\n\nDriver|Team|Monza\nBo|Blue|2\n\nTeams||Monza\nAmber||10";
  expect(orders(sheet)).toEqual(["Ada Bo"]);
  expect(notes(sheet)).toEqual([
    expect.stringContaining("From row 7 down (“Teams, Monza”) is another table"),
  ]);
});
