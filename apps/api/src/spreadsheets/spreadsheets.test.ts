import { admitSeason, differences, rulesetOf, standings } from "@pitboard/rules-core";
import { emptySeason, importSheet, resultTabs } from "@pitboard/rules-core/import";
import { open, rf90, table } from "@pitboard/rules-core/testing";
import { parse } from "csv-parse/sync";
import ExcelJS from "exceljs";
import { describe, expect, test } from "vitest";
import { readUpload } from "../imports/read-upload";
import { wordsFor } from "../language/words";
import { resultsCsv } from "./results-csv";
import { workbook } from "./workbook";

const words = wordsFor("en");

const season = rf90({ Amber: "Ada Bo", Fast: "Travis Cal" })
  .team("Fast", { robots: "fast" })
  .race("Cal Ada Travis:engine", { date: "2026-03-04" })
  .race("Ada Travis Cal:dsq", { multiplier: 0.5 })
  .round({ cancelled: true })
  .round({ date: "2026-12-31" });

const NAMES = [
  "=1+1",
  "+44",
  "-Ace-",
  "@home",
  "'=quoted",
  "'Tis",
  "<b>",
  `O'Neil, "Ace"`,
  "a;=1",
  "x;=1+1;",
  'y; "=1+1";',
  "z;'=1",
  "007",
  "-1",
  "constructor",
  "__proto__",
  "Zoë Ångström",
  "R&D _x0041_",
  "李 🏁",
];
const awkward = open({ "": "x" }).with({
  teams: undefined,
  drivers: NAMES.map((name) => ({ name, team: name })),
  rounds: [{ circuit: "=HYPERLINK(1)", result: NAMES.map((driver) => ({ driver })) }],
});

async function readBack(facts) {
  const book = new ExcelJS.Workbook();
  await book.xlsx.load(await workbook(facts, words));
  return book;
}
const values = (sheet) =>
  sheet
    .getSheetValues()
    .slice(1)
    .map((row) => row.slice(1));

describe("the CSV", () => {
  test("opens in Excel as UTF-8, and lists the order after the robot swap", () => {
    expect(resultsCsv(season)).toMatch(/^\uFEFFRound,Date,Circuit,Position,Driver,Team,Multiplier\r\n/);
    expect(parse(resultsCsv(season), { bom: true, from: 2 })).toEqual([
      ["1", "2026-03-04", "Monza", "1", "Travis", "Fast", ""],
      ["1", "2026-03-04", "Monza", "2", "Ada", "Amber", ""],
      ["1", "2026-03-04", "Monza", "DNF", "Cal", "Fast", ""],
      ["1", "2026-03-04", "Monza", "DNS", "Bo", "Amber", ""],
      ["2", "", "Spa", "1", "Ada", "Amber", "0.5"],
      ["2", "", "Spa", "2", "Travis", "Fast", "0.5"],
      ["2", "", "Spa", "DSQ", "Cal", "Fast", "0.5"],
      ["3", "", "Suzuka", "", "", "", ""],
      ["4", "2026-12-31", "Silverstone", "", "", "", ""],
    ]);
  });

  test("has no cell that a spreadsheet would run", () => {
    const cells = parse(resultsCsv(awkward), { bom: true }).flat();
    expect(cells.filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
    expect(cells).toEqual(expect.arrayContaining(["'=1+1", "<b>", `O'Neil, "Ace"`]));
    expect(resultsCsv(awkward)).toContain(`,"a;'=1",`);
  });

  test.each([",", ";", "\t"])(
    "has none even for a program that splits at every %j and drops quotes",
    (separator) => {
      const cells = resultsCsv(awkward)
        .split("\r\n")
        .flatMap((line) => line.split(separator));
      expect(cells.filter((cell) => /^[" ]*[=+\-@]/.test(cell))).toEqual([]);
    },
  );
});

describe("the workbook", () => {
  test("has a tab per table, with frozen headings and real numbers and dates", async () => {
    const book = await readBack(
      season.with({ adjustments: [{ team: "Amber", round: 1, points: -1, reason: "Late" }] }),
    );
    expect(book.worksheets.map(({ name }) => name)).toEqual([
      "Results",
      "Drivers",
      "Teams",
      "Calendar",
      "Adjustments",
    ]);
    for (const { views } of book.worksheets) expect(views[0]).toMatchObject({ state: "frozen", ySplit: 1 });
    const [results, drivers, teams, calendar, adjustments] = book.worksheets.map(values);
    expect(results[1]).toEqual([1, new Date("2026-03-04"), "Monza", 1, "Travis", "Fast", 10]);
    expect(drivers.slice(0, 2)).toEqual([
      ["Position", "Driver", "Team", "Points", "R1 Monza", "R2 Spa", "R3 Suzuka", "R4 Silverstone"],
      [1, "Travis", "Fast", 13, 10, 3],
    ]);
    expect(teams[2]).toEqual([2, "Amber", 10, 6, 5, undefined, undefined, -1]);
    expect(calendar[3]).toEqual([3, undefined, "Suzuka", "Japan", 1, "Cancelled"]);
    expect(adjustments[1]).toEqual([1, undefined, "Amber", -1, "Late"]);
  });

  test("is written for a season with a friendly, and an adjustment with no reason", async () => {
    const casual = open({ "": "Ada Bo" }).race("Ada Bo").race("Bo Ada", { friendly: true });
    const book = await readBack(casual.with({ adjustments: [{ driver: "Ada", points: 1 }] }));
    expect(values(book.getWorksheet("Adjustments"))[1]).toEqual([undefined, "Ada", undefined, 1]);
  });

  test("keeps every name as text", async () => {
    const [, ...rows] = values((await readBack(awkward)).getWorksheet("Results"));
    expect(rows.map((row) => row[4])).toEqual(NAMES);
  });
});

describe.each([
  ["the CSV", async (facts) => Buffer.from(resultsCsv(facts))],
  ["the workbook", (facts) => workbook(facts, words)],
])("%s imports again", (_, write) => {
  async function again(facts, into = emptySeason(rulesetOf(facts), facts)) {
    const tabs = resultTabs(readUpload(await write(facts)));
    expect(tabs).toHaveLength(1);
    const imported = importSheet(into, tabs[0].rows);
    expect(imported.faults).toEqual([]);
    expect(admitSeason(imported.season).violations).toEqual([]);
    return imported.season;
  }

  test("as a season with the same results and multipliers", async () => {
    expect(table(standings(await again(season)).drivers)).toBe("1 Travis 13, 2 Ada 11, 3 Cal 0, 3 Bo 0");
  });

  test("into its own season, changing nothing", async () => {
    expect(differences(season, await again(season, season))).toEqual([]);
  });

  test("with every name unchanged", async () => {
    const { drivers, teams, rounds } = await again(awkward);
    expect([drivers, teams].map((list) => list.map(({ name }) => name))).toEqual([NAMES, NAMES]);
    expect(rounds[0].circuit).toBe("=HYPERLINK(1)");
  });

  test("before any race has been run", async () => {
    expect((await again(rf90({ Amber: "Ada Bo" }).toCome(4))).rounds).toHaveLength(4);
  });
});
