import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { standings } from "../championship/standings";
import { admitSeason, decide } from "../changes/decide";
import { differences } from "../changes/differences";
import { seasonFileSchema } from "../season-file/schema";
import { writeSeasonFile } from "../season-file/write";
import { open, rf90, sbmrl, seededRandom, table } from "../testing";
import { emptySeason, faultText, importSheet, matchNames, resultRows, resultTabs, ruleFault } from ".";

const cells = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => line.split("|").map((cell) => cell.trim()));
const fresh = (ruleset = "open", points = [10, 6, 4, 3]) => emptySeason({ name: "Winter", ruleset, points });
const read = (sheet, choices = {}, into = fresh()) =>
  importSheet(into, typeof sheet === "string" ? cells(sheet) : sheet, choices);
const faults = (...args) => read(...args).faults.map(faultText);
const season = (...args) => {
  const imported = read(...args);
  expect(imported.faults.map(faultText)).toEqual([]);
  return imported.season;
};
const file = (...args) => writeSeasonFile(season(...args));
const orders = (...args) =>
  file(...args).rounds.map(({ result = [] }) =>
    result.map(({ driver, status }) => (status ? `${driver}:${status}` : driver)).join(" "),
  );
const exported = (facts) => [
  ["Round", "Date", "Circuit", "Position", "Driver", "Team"],
  ...resultRows(facts).map((row) =>
    [row.round, row.date, row.circuit, row.position, row.driver, row.team].map((value) => `${value ?? ""}`),
  ),
];

const CLEAN = cells(`
  Round | Date       | Circuit | Position | Driver  | Team
  1     | 2026-03-04 | Monza   | 1        | Ada Lee | Amber
  1     | 2026-03-04 | Monza   | 2        | Zoë     | Blue
  1     | 2026-03-04 | Monza   | DNF      | Cy      | Blue
  1     | 2026-03-04 | Monza   | DSQ      | Bo      | Amber
  2     | 2026-03-18 | Spa     | 1        | Zoë     | Blue
  2     | 2026-03-18 | Spa     | 2        | Bo      | Amber
  2     | 2026-03-18 | Spa     | 3        | Ada Lee | Amber
  2     | 2026-03-18 | Spa     | DNS      | Cy      | Blue
  3     | 2026-04-01 | Monaco  |          |         |`);
const [HEADINGS, ...BODY] = CLEAN;
const rewritten = (column, rewrite) => [
  HEADINGS,
  ...BODY.map((row) => row.with(column, row[column] && rewrite(row[column]))),
];
const withCell = (row, column, text) => CLEAN.with(row, CLEAN[row].with(column, text));
const places = (write) => rewritten(3, (text) => (/\d/.test(text) ? write(text) : text));
const dates = (write) => rewritten(1, (day) => write(...day.split("-")));
const month = (mm) => ({ "03": "March", "04": "April" })[mm];

describe("a row per result", () => {
  test("gives the calendar, the results and both tables", () => {
    const imported = season(CLEAN);
    expect(imported.rounds.map(({ circuit, date, country }) => [circuit, date, country])).toEqual([
      ["Monza", "2026-03-04", "IT"],
      ["Spa", "2026-03-18", "BE"],
      ["Monaco", "2026-04-01", "MC"],
    ]);
    expect(orders(CLEAN)).toEqual([
      "Ada Lee Zoë Cy:retired Bo:disqualified",
      "Zoë Bo Ada Lee Cy:did-not-start",
      "",
    ]);
    expect(table(standings(imported).drivers)).toBe("1 Zoë 16, 2 Ada Lee 14, 3 Bo 6, 4 Cy 0");
    expect(table(standings(imported).teams)).toBe("1 Amber 20, 2 Blue 16");
  });

  test.each(
    Object.entries({
      "title rows": [["Winter league"], ["Name", "Winter"], ["Date", "1 May 2026"], [], ...CLEAN],
      "empty rows": [[], HEADINGS, [""], ...BODY.flatMap((row) => [row, ["", " ", ""]])],
      "empty columns": CLEAN.map((row) => ["", ...row.toSpliced(2, 0, ""), ""]),
      "extra columns": CLEAN.map((row, n) => [
        ...row,
        ...(n ? ["#REF!", "7", "Pat", "ok"] : ["Notes", "Points", "Player", "Status"]),
      ]),
      "reordered columns": CLEAN.map((row) => row.toReversed()),
      "repeated headings": CLEAN.toSpliced(5, 0, HEADINGS),
      "capital headings": [HEADINGS.map((heading) => heading.toUpperCase()), ...BODY],
      "Race as the round": [["Race", "Day", "Track", "Pos.", "Name", "Constructor"], ...BODY],
      "Race as the circuit": [["Rd", "Race date", "race", "Place", "Driver name", "team_name"], ...BODY],
      "Round #": [["Round #", "Date (UTC)", "Venue", "Result", "Pilot", "Team:"], ...BODY],
      "stray spaces": CLEAN.map((row) => row.map((cell) => ` ${cell.replace(" ", "  ")} `)),
      "no-break spaces": CLEAN.map((row) => row.map((cell) => `${cell.replace(" ", "\u00A0")}\u00A0`)),
      "decomposed accents": withCell(2, 4, "Zoe\u0308"),
      "one circuit in capitals": withCell(1, 2, "MONZA"),
      "a full stop after one team": withCell(4, 5, "Amber."),
      "one circuit in full-width letters": withCell(1, 2, "Ｍｏｎｚａ"),
      "one team in lower case": withCell(1, 5, "amber"),
      "a race named only on its first row": CLEAN.map((row, n) =>
        n && CLEAN[n - 1][0] === row[0] ? row.with(0, "").with(1, "").with(2, "") : row,
      ),
      R1: rewritten(0, (n) => `R${n}`),
      "Round 1": rewritten(0, (n) => `Round ${n}`),
      "1st": places((n) => ({ 1: "1st", 2: "2nd", 3: "3RD" })[n]),
      P1: places((n) => `P${n}`),
      "1.": places((n) => `${n}.`),
      "1.0": places((n) => `${n}.0`),
      "1,0": places((n) => `${n},0`),
      "1E+00": places((n) => `${n}.00E+00`),
      "full-width digits": places((n) => String.fromCharCode(0xff10 + Number(n))),
      Ret: withCell(3, 3, "Ret"),
      "d.n.f.": withCell(3, 3, "d.n.f."),
      DQ: withCell(4, 3, "DQ"),
      "Did not start": withCell(8, 3, "Did not start"),
      "04.03.2026": dates((y, m, d) => `${d}.${m}.${y}`),
      "04/03/2026": dates((y, m, d) => `${d}/${m}/${y}`),
      "3/4/26": dates((y, m, d) => `${+m}/${+d}/${y.slice(2)}`),
      "2026/03/04": dates((y, m, d) => `${y}/${m}/${d}`),
      "4 March 2026": dates((y, m, d) => `${+d} ${month(m)} ${y}`),
      "Wed, Mar. 4th, 2026": dates((y, m, d) => `Wed, ${month(m).slice(0, 3)}. ${+d}th, ${y}`),
      "04-Mar-26": dates((y, m, d) => `${d}-${month(m).slice(0, 3)}-${y.slice(2)}`),
      "dates with a time": dates((y, m, d) => `${y}-${m}-${d}T23:30:00-05:00`),
      "spreadsheet serial dates": rewritten(
        1,
        (day) => ({ "2026-03-04": "46085", "2026-03-18": "46099.8", "2026-04-01": "46113" })[day],
      ),
    }),
  )("reads the same with %s", (_, rows) => {
    expect(file(rows)).toEqual(file(CLEAN));
  });

  test("the order of the rows changes nothing", () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        expect(file([HEADINGS, ...seededRandom(seed).shuffled(BODY)])).toEqual(file(CLEAN));
      }),
    );
  });

  test("retirements keep the order of their rows", () => {
    expect(orders("Round|Circuit|Pos|Driver\n1|Spa|DNF|Di\n1|Spa|1|Ada\n1|Spa|DNF|Bo")).toEqual([
      "Ada Di:retired Bo:retired",
    ]);
  });

  test("a Status column overrules a place, and the place orders the retirements", () => {
    const sheet = `Round|Circuit|Pos|Driver|Status
      1|Spa|4|Di|Retired
      1|Spa|1|Ada|DSQ
      1|Spa|2|Bo|Finished
      1|Spa||Ed|DNS
      1|Spa|3|Cy|DNF`;
    expect(orders(sheet)).toEqual(["Bo Cy:retired Di:retired Ada:disqualified Ed:did-not-start"]);
  });

  test("columns and the heading row can be named by hand", () => {
    const rows = [["Driver", "Team", "Pos"], ["a", "b", "c", "d", "e", "f"], ...BODY];
    const columns = ["round", "date", "circuit", "position", "driver", "team"];
    expect(file(rows, { headerRow: 1, columns })).toEqual(file(CLEAN));
  });
});

describe("what is wrong gets its row, its column and its cause", () => {
  test.each([
    [2, 4, "ada lee", "Row 3, column E (Driver): Ada Lee is in round 1 twice, here and in row 2."],
    [2, 3, "1", "Row 3, column D (Position): Zoë is 1st in round 1, and so is Ada Lee in D2."],
    [7, 3, "4", "Row 8, column D (Position): Ada Lee is 4th in round 2, but nobody is 3rd."],
    [5, 3, "#N/A", "Row 6, column D (Position): The cell holds the spreadsheet error #N/A."],
    [5, 4, "#REF!", "Row 6, column E (Driver): The cell holds the spreadsheet error #REF!."],
    [9, 2, "#NAME?", "Row 10, column C (Circuit): The cell holds the spreadsheet error #NAME?."],
    [5, 3, "won", "Row 6, column D (Position): “won” is not a place."],
    [5, 3, "0", "Row 6, column D (Position): “0” is not a place."],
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
    [9, 1, "1 April", "Row 10, column B (Date): “1 April” is not a date."],
    [0, 4, "Who", "Row 1: No column is headed Driver."],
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

  test("too many drivers is one refusal, and endless faults are counted", () => {
    const rows = (count, row) => [HEADINGS, ...Array.from({ length: count }, (_, n) => row(n + 1))];
    expect(faults(rows(201, (n) => ["1", "", "Spa", `${n}`, `Car ${n}`, ""]))).toEqual([
      "The sheet has 201 drivers, but the limit is 200 drivers a season.",
    ]);
    expect(faults(rows(250, () => ["1", "", "Spa", "?", "Ada", ""])).at(-1)).toContain("50 more");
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

describe("a row per driver", () => {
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
    const sheet =
      "Pos|No.|Driver|Sponsor|Monza|Spa|Notes\n1|7|Ada|Acme|1|-|\n2|9|Bo|Apex|2|1|late\n3|4|Cy||||";
    expect(orders(sheet)).toEqual(["Ada Bo", "Bo"]);
    expect(file(sheet).drivers.map(({ name }) => name)).toEqual(["Ada", "Bo", "Cy"]);
  });

  test("races with dates and no numbers are run in date order", () => {
    expect(orders("Driver|Spa 2026-03-18|Monza 2026-03-04\nAda|2|1\nBo|1|2")).toEqual(["Ada Bo", "Bo Ada"]);
  });

  test("what stands under the table is pointed out or refused", () => {
    const sheet = "Driver|Monza\nAda|1\nBo|2\n";
    expect(read(`${sheet}Total|3\nSee you in May`).notes).toEqual([
      "Row 4 sums up the others, and is not a driver.",
      "See you in May, in row 5, is entered as a driver with no results.",
    ]);
    expect(faults(`${sheet}***`)).toEqual([
      expect.stringContaining("Row 4, column A (Driver): “***” is not a driver's name"),
    ]);
  });

  test("points are turned back into places, and a zero into none", () => {
    const sheet = "Driver|Monza|Spa\nAda|10|6\nBo|6|0\nCy|4|10\nDi|DNF|4";
    expect(orders(sheet)).toEqual(["Ada Bo Cy Di:retired", "Cy Ada Di"]);
    expect(read(sheet)).toMatchObject({
      meaning: "points",
      notes: [expect.stringContaining("A score of 0")],
    });
  });

  test("a score that no place earns, or that two do, is refused", () => {
    expect(faults("Driver|Monza|Spa\nAda|10|6\nBo|7|10")).toEqual([
      expect.stringContaining(
        "Row 3, column B (Monza): No place scores 7 in the points table (10, 6, 4, 3).",
      ),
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
    expect(read(sheet("DNF", "DNF"), {}, fresh("sbmrl")).notes).toEqual([
      expect.stringContaining("order of their rows"),
    ]);
    expect(orders(sheet("DNF 3", "2 (Ret)"))).toEqual(["Ada Cy:retired Bo:retired"]);
  });
});

describe("teams", () => {
  const MOVES = "Driver|Team|Monza|Spa\nAda|Amber|1|\nBo|Amber|2|2\nAda|Blue||1\nCy||3|3";

  test("in an open championship each result keeps the team raced for", () => {
    expect(table(standings(season(MOVES)).teams)).toBe("1 Amber 22, 2 Blue 10");
    expect(file(MOVES).drivers.map(({ team }) => team)).toEqual(["Blue", "Amber", undefined]);
    expect(read(MOVES).notes).toEqual(["Where the Team cell is empty, the points go to no team: Cy."]);
  });

  test("where drivers keep their team, a move is the ruleset's to refuse, at its cell", () => {
    const imported = read(MOVES, {}, fresh("sbmrl"));
    const moved = admitSeason(imported.season).violations.find(({ rule }) => rule === "sbmrl.no-transfers");
    expect(faultText(ruleFault(imported, moved))).toContain("Row 4, column B (Team): Ada is down for Blue");
  });

  const stints = (sheet) => {
    const imported = season(`Driver|Team|R1|R2|R3|R4\n${sheet}`, {}, fresh("rf90"));
    const spans = imported.drivers.map(
      ({ name, fromRound = "", untilRound = "" }) => `${name} ${fromRound}-${untilRound}`,
    );
    return [spans.join(", "), admitSeason(imported).violations.map(({ rule }) => rule)];
  };

  test("a third driver who starts after another stops has replaced them", () => {
    expect(stints("Ada|Amber|1|1|1|1\nBo|Amber|2|||\nCy|Amber|||2|\nDi|Amber||||2")).toEqual([
      "Ada -, Bo -2, Cy 3-3, Di 4-",
      [],
    ]);
    expect(stints("Ada|Amber|1|1|1|1\nBo|Amber|2|2|DNS|DNS\nCy|Amber|DNS|DNS|2|2")).toEqual([
      "Ada -, Bo -2, Cy 3-",
      [],
    ]);
  });

  test("a missed race is no replacement, and three cars at once are refused", () => {
    expect(stints("Ada|Amber|1|1||\nBo|Amber||2|1|1")).toEqual(["Ada -, Bo -", []]);
    expect(stints("Ada|Amber|1|1|1|1\nBo|Amber|2|2|2|\nCy|Amber|||3|2")[1]).toEqual(["rf90.team-size"]);
  });
});

describe("into a season", () => {
  const running = sbmrl({ Amber: "Ada Bo", Blue: "Cy Di" })
    .race("Ada Bo Cy Di:collision-by-Ada")
    .round({ multiplier: 2 })
    .round({ date: "2026-05-01" });

  test("only what the sheet says changes, and doing it twice changes nothing", () => {
    const sheet = "Round|Circuit|Pos|Driver\n2|Spa-Francorchamps|1|DI\n2|Spa-Francorchamps|2|ada\n3|Suzuka";
    const once = season(sheet, {}, running);
    expect(decide(running, once).violations).toEqual([]);
    expect(differences(running, once)).toEqual([{ subject: "Round 2 (Spa): result", to: "Di, Ada" }]);
    expect(season(sheet, {}, once)).toEqual(once);
  });

  test("a correction keeps the causes of retirement on record", () => {
    expect(season("Driver|Monza\nAda|2\nBo|1\nCy|3\nDi|DNF", {}, running).rounds[0].result).toEqual([
      { driverId: "Bo", status: "finished" },
      { driverId: "Ada", status: "finished" },
      { driverId: "Cy", status: "finished" },
      { driverId: "Di", status: "retired", cause: "collision", causedBy: "Ada" },
    ]);
  });

  test("a race with no number finds its round by its circuit, and its points by its multiplier", () => {
    expect(orders("Driver|Spa|Imola\nAda|36|25\nBo|50|18", {}, running).slice(1)).toEqual([
      "Bo Ada",
      "",
      "Ada Bo",
    ]);
  });

  test("a sheet for another calendar does not overwrite a race", () => {
    expect(faults("Round|Circuit|Pos|Driver\n1|Imola|1|Bo", {}, running)).toEqual([
      expect.stringContaining(
        "Row 2, column B (Circuit): Round 1 of Test season was raced at Monza, not at Imola.",
      ),
    ]);
  });

  test("a newcomer takes the free seat, which needs the Director's waiver", () => {
    const merged = season("Driver|Team|Spa\nAda|Amber|1\nEd|Amber|2", {}, running);
    expect(merged.drivers.find(({ name }) => name === "Bo").untilRound).toBe(1);
    expect(new Set(decide(running, merged).violations.map(({ rule }) => rule))).toEqual(
      new Set(["season.replacement"]),
    );
  });

  test("a season's own rows change nothing in it, and give its tables in a new one", () => {
    const teams = { Amber: "Ada Bo", Blue: "Cy Di", Fast: "Ed Flo" };
    const starts = [
      rf90(teams).team("Fast", { robots: "fast" }),
      sbmrl(teams),
      open({ ...teams, "": "Gus" }),
    ];
    const scores = (facts) =>
      Object.values(standings(facts)).map((rows) => rows.map((row) => table([row])).sort());
    fc.assert(
      fc.property(fc.constantFrom(...starts), fc.nat(), (start, seed) => {
        const random = seededRandom(seed);
        const result = () =>
          random
            .shuffled(start.drivers)
            .slice(random.between(0, 4))
            .map(({ name }) => name + (["", "", "", ":engine", ":dsq", ":dns"][random.between(0, 5)] ?? ""))
            .join(" ");
        const raced = start.race(result()).race(result()).toCome(2);
        expect(differences(raced, season(exported(raced), {}, raced))).toEqual([]);
        const copy = season(exported(raced), {}, emptySeason(raced));
        expect(admitSeason(copy).violations).toEqual([]);
        expect(scores(copy)).toEqual(scores(raced));
      }),
    );
  });
});

describe("names", () => {
  const offered = (names, known) =>
    matchNames(open({ "": "x" }).with({ drivers: names.map((name) => ({ name })) }), "drivers", known).map(
      ({ nearMisses }) => nearMisses.join(),
    );

  test.each([
    ["Zoe Marchetti", "Zoë Marchetti"],
    ["Zoë Marcheti", "Zoë Marchetti"],
    ["Zoë Marhcetti", "Zoë Marchetti"],
    ["Z. Marchetti", "Zoë Marchetti"],
    ["Marchetti, Zoë", "Zoë Marchetti"],
    ["Marchetti", "Zoë Marchetti"],
    ["Ugo Marchetti", ""],
    ["Robot 2", ""],
    ["Jo", ""],
  ])("%s is offered as a slip for %j", (name, expected) => {
    expect(offered([name], ["Zoë Marchetti", "Robot 1", "Bo"])).toEqual([expected]);
  });

  test("two in one race are two people; a rare spelling is offered for the common one, and merges only when chosen", () => {
    const sheet = "Driver|R1|R2|R3\nMarco|1|1|\nMarko|2|2|2\nMarcco|||1";
    expect(matchNames(season(sheet), "drivers", ["MARKO"])).toEqual([
      { name: "Marco", known: false, nearMisses: [] },
      { name: "Marko", known: true, nearMisses: [] },
      { name: "Marcco", known: false, nearMisses: ["Marco"] },
    ]);
    const merges = [{ list: "drivers", from: "marcco", to: "Marco" }];
    expect(table(standings(season(sheet, { merges })).drivers)).toBe("1 Marco 30, 2 Marko 18");
  });
});

test("a workbook's results are on its tab of results, or else on one of its tables of drivers", () => {
  const [notes, grid] = [cells("Rules\nBe kind"), cells("Driver|Monza\nAda|1")];
  const chosen = (tabs) =>
    resultTabs(Object.entries(tabs).map(([name, rows]) => ({ name, rows }))).map(({ name }) => name);
  expect(chosen({ notes, grid, results: CLEAN })).toEqual(["results"]);
  expect(chosen({ notes, first: grid, second: grid })).toEqual(["first", "second"]);
  expect(chosen({ broken: [HEADINGS.slice(0, 4)], grid })).toEqual(["broken", "grid"]);
  expect(chosen({ empty: [], notes, broken: [HEADINGS.slice(0, 4)] })).toEqual(["broken"]);
});
