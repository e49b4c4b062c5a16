import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seasonFileSchema } from "../games/schemas";
import { writeSeasonFile } from "./season-file/write";
import {
  CLEAN,
  faults,
  file,
  fresh,
  HEADINGS,
  orders,
  read,
  season,
  withCell,
} from "./testing/sample-sheets";

describe("what is wrong gets its row, its column and its cause", () => {
  test.each([
    [2, 4, "ada lee", "Row 3, column E (Driver): Ada Lee is in round 1 twice, here and in row 2."],
    [2, 3, "1", "Row 3, column D (Position): Zoë is 1st in round 1, and so is Ada Lee in D2."],
    [7, 3, "4", "Row 8, column D (Position): Ada Lee is 4th in round 2, but nobody is 3rd."],
    [5, 3, "#N/A", "Row 6, column D (Position): The cell holds the spreadsheet error #N/A."],
    [5, 4, "#REF!", "Row 6, column E (Driver): The cell holds the spreadsheet error #REF!."],
    [9, 2, "#NAME?", "Row 10, column C (Circuit): The cell holds the spreadsheet error #NAME?."],
    [5, 3, "won", "Row 6, column D (Position): “won” is not a place."],
    [3, 3, "DNF or DSQ", "Row 4, column D (Position): “DNF or DSQ” is not a place."],
    [5, 3, "0", "Row 7, column D (Position): Bo is 2nd in round 2, but nobody is 1st."],
    [5, 3, "1.5", "Row 6, column D (Position): “1.5” is not a place."],
    [5, 3, "", "Row 6, column D (Position): The position is missing."],
    [5, 4, "", "Row 6, column E (Driver): The driver is missing."],
    [5, 4, "A".repeat(81), "cannot be a name. The limit is 80 characters."],
    [5, 4, "Zoë\u0000", "Row 6, column E (Driver): “Zoë\uFFFD” cannot be a name. Remove the unprintable"],
    [1, 0, "", "Row 2, column A (Round): The round is missing."],
    [1, 0, "one", "Row 2, column A (Round): “one” is not a round number."],
    [9, 0, "5", "Row 10, column A (Round): This is round 5, but there is no round 3."],
    [9, 0, "999999", "Row 10, column A (Round): This is round 999999, but the limit is 200 rounds"],
    [9, 2, "", "Row 10, column C (Circuit): Round 3 has no circuit."],
    [1, 2, "Imola", "Row 2, column C (Circuit): “Imola” differs from “Monza” in C3"],
    [1, 1, "2026-03-05", "Row 2, column B (Date): “2026-03-05” differs from “2026-03-04” in B3"],
    [9, 1, "2026-02-30", "Row 10, column B (Date): “2026-02-30” is not a date."],
    [9, 1, "1 April", "Row 10, column B (Date): “1 April” has no year."],
    [0, 4, "Hero", "Row 1: No column is headed Driver."],
    [0, 5, "Driver", "Row 1, column F (Driver): Columns E and F each look like the driver."],
  ])("row %i, column %i holding %j", (row, column, text, message) => {
    expect(faults(withCell(row, column, text))).toEqual([expect.stringContaining(message)]);
  });

  test("every fault comes at once, from the top down, and there is no season", () => {
    const sheet = `Round|Circuit|Pos|Driver
      2|Spa|2|Ada
      1|Monza|1|Ada
      1|Monza|2|Ada
      1|Monza|x|Bo`;
    expect(read(sheet).faults.map(({ row, column }) => [row, column])).toEqual([
      [1, 2],
      [3, 3],
      [4, 2],
    ]);
    expect(read(sheet).season).toBeUndefined();
  });

  test("a name that was split at its comma is not read as a team", () => {
    expect(faults(CLEAN.with(1, ["1", "2026-03-04", "Monza", "1", "Lee", "Ada", "Amber"]))).toEqual([
      expect.stringContaining("Row 2, column G: “Amber” lies past the last heading"),
    ]);
  });

  test("an empty sheet, and one with only headings", () => {
    expect(faults([[""], []])).toEqual(["The sheet is empty."]);
    expect(faults([HEADINGS])).toEqual(["Row 1: There are no results below the headings."]);
  });

  test("too many drivers, rounds or cars is one refusal, and endless faults are counted", () => {
    const rows = (count, row) => [HEADINGS, ...Array.from({ length: count }, (_, n) => row(n + 1))];
    expect(faults(rows(201, (n) => ["1", "", "Spa", `${n}`, `Car ${n}`, ""]))).toEqual([
      "The sheet has 201 drivers, but the limit is 200 drivers a season.",
    ]);
    expect(faults(rows(201, (n) => [`${n}`, "", "Spa", "1", "Ada", ""]))).toEqual([
      "The sheet has 201 rounds, but the limit is 200 rounds a season.",
    ]);
    expect(faults(rows(201, () => ["1", "", "Spa", "1", "Ada", ""]))).toEqual([
      "Row 2, column A (Round): This race has 201 cars, but the limit is 200.",
    ]);
    expect(faults(rows(250, () => ["1", "", "Spa", "1-5", "Ada", ""])).at(-1)).toContain("50 more");
  });

  test("any cells at all give a season or a fault, and never an exception", () => {
    const cell = fc.oneof(
      fc.constantFrom(...CLEAN.flat(), "R2", "10", "03/04/2026", "__proto__"),
      fc.string(),
    );
    const top = fc.constantFrom([], [HEADINGS], [["Driver", "Team", "Monza", "R2"]]);
    fc.assert(
      fc.property(top, fc.array(fc.array(cell, { maxLength: 6 }), { maxLength: 5 }), (headings, rows) => {
        const imported = read([...headings, ...rows]);
        expect(imported.season === undefined).toBe(imported.faults.length > 0);
        if (imported.season)
          expect(seasonFileSchema.safeParse(writeSeasonFile(imported.season)).error).toBeUndefined();
      }),
      { numRuns: 500 },
    );
  });
});

describe("questions", () => {
  const twoDates = (a, b) => `Round|Date|Circuit|Pos|Driver\n1|${a}|Spa\n2|${b}|Monza`;
  const days = (...args) => season(...args).rounds.map(({ date }) => date);

  test("day or month first is asked when no date tells", () => {
    const sheet = twoDates("03/04/2026", "05/06/2026");
    expect(faults(sheet)).toEqual([
      "Row 2, column B (Date): Is the day or the month first? “03/04/2026” could be 3 April 2026 or 4 March 2026.",
    ]);
    expect(read(sheet).faults[0].question.key).toBe("dates");
    expect(days(sheet, { dates: "day-first" })).toEqual(["2026-04-03", "2026-06-05"]);
    expect(days(sheet, { dates: "month-first" })).toEqual(["2026-03-04", "2026-05-06"]);
  });

  test("it is not asked where both orders agree, or the dates are dotted", () => {
    expect(days(twoDates("04/04/2026", "05/05/2026"))).toEqual(["2026-04-04", "2026-05-05"]);
    expect(days(twoDates("3.4.2026", "5.6.2026"))).toEqual(["2026-04-03", "2026-06-05"]);
  });

  test("dates in both orders are refused", () => {
    expect(faults(twoDates("13/04/2026", "05/16/2026"))).toEqual([
      expect.stringContaining("Row 3, column B (Date): “05/16/2026” is not a date with the day first"),
    ]);
  });

  test("a sheet with no Round column is numbered as listed only when the person says so", () => {
    const rows = CLEAN.map((row) => row.slice(1));
    expect(faults(rows)).toEqual(["Row 1: No column is headed Round. Add it, or go on without."]);
    expect(file(rows, { calendar: "as-listed" })).toEqual(file(CLEAN));
  });

  test("places or points is asked when both make sense", () => {
    const [sheet, into] = ["Driver|Monza\nAda|3\nBo|2\nCy|1", fresh("open", [3, 2, 1])];
    expect(faults(sheet, {}, into)).toEqual([
      "Row 2, column B (Monza): Are the cells places or points? “3” could be either.",
    ]);
    expect(orders(sheet, { cells: "places" }, into)).toEqual(["Cy Bo Ada"]);
    expect(orders(sheet, { cells: "points" }, into)).toEqual(["Ada Bo Cy"]);
  });
});
