import { describe, expect, test } from "vitest";
import { standings } from "../scoring/standings";
import { open, table } from "../testing";
import { changesBetween, tell } from "../testing/english";
import { ignoredColumns, importSeasons, importSheet, listedResult } from ".";
import { cells, exported, faults, file, fresh, notes, orders, read, season } from "./testing/sample-sheets";

const asked = (...importing) =>
  read(...importing).faults.map(({ question }) => `${question?.key} ${question?.subject ?? ""}`.trim());
const TWO_RACES = ["Ada Bo Cy", "Cy Ada Bo"];
const beside = (headings, [a, b, c]) => `${headings}\nAda|${a}\nBo|${b}\nCy|${c}`;
const trio = (options = {}) => open({ Amber: "Ada Bo", Blue: "Cy" }, { points: [10, 6, 4], ...options });

describe("a column of numbers", () => {
  test.each(["Seed", "Car number", "Age", "#", "Last year", "Dossard", "Startnummer", "2025"])(
    "headed %s is shown as ignored",
    (heading) => {
      const sheet = beside(`Driver|${heading}|Monza|Spa`, ["2|1|2", "3|2|3", "1|3|1"]);
      expect(orders(sheet)).toEqual(TWO_RACES);
      expect(ignoredColumns(read(sheet).table).map(tell)).toEqual([
        expect.stringContaining(`Column B (${heading}) is not read`),
      ]);
    },
  );

  test.each(["Driver|Locker|Monza|Spa", "Driver|Monza|Locker|Spa", "Driver|Monza|Spa|Locker"])(
    "is asked about in %s",
    (headings) => {
      const sheet = beside(headings, ["1|1|1", "2|2|2", "3|3|3"]);
      const letter = "ABCD"[headings.split("|").indexOf("Locker")];
      expect(asked(sheet)).toEqual([`column ${letter}`]);
      expect(ignoredColumns(read(sheet).table)).toEqual([]);
      expect(orders(sheet, { column: [`${letter}:race`] })).toHaveLength(3);
      expect(orders(sheet, { column: [`${letter}:ignored`] })).toHaveLength(2);
    },
  );

  test("to the right of the total is no race", () => {
    expect(
      orders(beside("Driver|Monza|Spa|Total|Last year|Kitty", ["1|2|16|2|20", "2|3|10|1|20", "3|1|14|3|0"])),
    ).toEqual(TWO_RACES);
  });

  test.each([
    ["Driver|Monza|Oakfield|Spa|Total", ["1|1|1|30", "2|2|2|18", "3|3|3|12"]],
    ["Driver|Oakfield|Elmwood|Ashby", ["1|1|1", "2|2|2", "3|3|3"]],
    ["Driver|Monza|Belgique|Kitchen GP", ["1|1|1", "2|2|2", "3|3|3"]],
    ["Driver|Monza|Spa|Oakfield", ["1|1|1", "2|2|2", "3|3|DNF"]],
    ["Driver|Monza|Spa|Oakfield|Total", ["1|1|1|30", "2|2|2|18", "3|3|3|12"]],
  ])("is a race on the evidence of %s", (headings, rows) => {
    expect(orders(beside(headings, rows))).toHaveLength(3);
  });
});

describe("an unknown code", () => {
  test("is asked about once, and keeps its race", () => {
    const sheet = beside("Driver|Monza|Garage Ring|Spa", ["1|BOOM|2", "2|boom|3", "3|1|1"]);
    expect(asked(sheet)).toEqual(["code BOOM"]);
    expect(orders(sheet, { code: ["BOOM:retired"] })[1]).toBe("Cy Ada:retired Bo:retired");
  });

  test("in a Status column is no finish unasked", () => {
    const sheet = "Round|Circuit|Pos|Driver|Status\n1|Spa|1|Ada|+1 Lap\n1|Spa|2|Bo|Kaputt";
    expect(asked(sheet)).toEqual(["code KAPUTT"]);
    expect(orders(sheet, { code: ["KAPUTT:finished"] })).toEqual(["Ada Bo"]);
  });

  test("a DNF among the remarks is asked about", () => {
    const sheet = "Round|Circuit|Pos|Driver|Notes\n1|Spa|1|Ada|late\n1|Spa|2|Bo|DNF";
    expect(asked(sheet)).toEqual(["code E"]);
    expect(orders(sheet, { code: ["E:as-written"] })).toEqual(["Ada Bo:retired"]);
  });
});

test("a retirement ahead of a finisher drops behind or is classified, as the person says", () => {
  const sheet = beside("Driver|Monza", ["1", "DNF 2", "3"]);
  expect(asked(sheet)).toEqual(["retirement B3"]);
  expect(orders(sheet, { retirement: ["B3:behind"] })).toEqual(["Ada Cy Bo:retired"]);
  expect(orders(sheet, { retirement: ["B3:classified"] })).toEqual(["Ada Bo Cy"]);
});

describe("under the table", () => {
  const grid = beside("Driver|Monza|Spa", ["1|2", "2|3", "3|1"]);
  const list = "Round|Circuit|Pos|Driver\n1|Spa|1|Ada\n1|Spa|2|Bo";

  test.each([
    "Last updated in October",
    "* provisional",
    "DNF = did not finish",
    "\nKey\nDNF|Did not finish\nP|Pole",
    "Starters|3|3",
    "\nDriver|Wins\nAda|1\nDi|0",
    "Mise à jour le 3 mars",
  ])("%j is left out, with a note", (below) => {
    for (const sheet of [grid, list]) {
      expect(file(`${sheet}\n${below}`)).toEqual(file(sheet));
      expect(notes(`${sheet}\n${below}`)).not.toEqual([]);
    }
  });

  test("a row of winners is no driver", () => {
    expect(file(`${grid}\nWinner|Ada|Cy`)).toEqual(file(grid));
  });

  test("what could be either is asked about, and any row can be left out", () => {
    expect(asked(`${grid}\n\nCheers Pat`)).toEqual(["row 6"]);
    expect(file(`${grid}\n\nCheers Pat`, { row: ["6:ignored"] })).toEqual(file(grid));
    expect(file(`${grid}\nDi|4|4`, { row: ["5:ignored"] })).toEqual(file(grid));
    expect(asked(`${grid}\n\nDriver|Imola|Suzuka\nAda|1|1`)).toEqual(["row 6"]);
    expect(asked(`${grid}\n\nDriver|Monza|Spa\nAda|3|3`)).toEqual(["row 7"]);
  });
});

describe("what people write", () => {
  test.each([
    "1P",
    "1*",
    "1†",
    "**1**",
    "1 (FL)",
    "1PF",
    "1²",
    "1[a]",
    "1er",
    "1ère",
    "1º",
    "1.º",
    "1°",
    "1. Platz",
    "🥇",
  ])("%s is 1st", (first) => {
    expect(orders(beside("Driver|Monza", [first, "2", "3"]))).toEqual(["Ada Bo Cy"]);
  });

  test("scores of 3, 2, 1 and 0 are not taken for places", () => {
    expect(asked(`${beside("Driver|Monza", [3, 2, 1])}\nDi|0`)).toEqual(["cells"]);
  });

  test.each([
    ["2=", "2="],
    ["=2", "=2"],
    ["T2", "T2"],
    ["2", "2="],
  ])("%s and %s are a dead heat", (bo, cy) => {
    expect(table(standings(season(`${beside("Driver|Monza", [1, bo, cy])}\nDi|4`)).drivers)).toBe(
      "1 Ada 10, 2 Bo 5, 2 Cy 5, 4 Di 3",
    );
  });

  test("a dead heat with nobody is refused", () => {
    expect(faults(beside("Driver|Monza", [1, "2=", 3]))).toEqual([expect.stringContaining("with nobody")]);
  });

  test.each(["Spa (x2)", "Spa ×2", "Spa 2x", "Spa (double points)", "Spa (punti doppi)"])(
    "%s counts double",
    (heading) => {
      expect(file(beside(`Driver|Monza|${heading}`, ["1|2", "2|3", "3|1"])).rounds[1]).toMatchObject({
        circuit: "Spa",
        multiplier: 2,
      });
    },
  );

  test.each([
    "sam. 19 sept. 2026",
    "19 settembre 2026",
    "Sa, 19. September 2026",
    "19 de septiembre de 2026",
  ])("%s is a day", (date) => {
    expect(season(`Round|Date|Circuit|Pos|Driver\n1|${date}|Spa`).rounds[0].date).toBe("2026-09-19");
  });

  test.each(["en-GB", "en-US", "fr", "it", "de", "es"])(
    "every month of the year is read as %s writes it",
    (locale) => {
      const days = Array.from({ length: 12 }, (_, month) => new Date(Date.UTC(2026, month, 4)));
      for (const month of ["long", "short"]) {
        const { format } = new Intl.DateTimeFormat(locale, {
          weekday: month,
          day: "numeric",
          month,
          year: "numeric",
          timeZone: "UTC",
        });
        const { rounds } = season(
          `Round|Date|Circuit|Pos|Driver\n${days.map((day, index) => `${index + 1}|${format(day)}|Spa`).join("\n")}`,
        );
        expect(rounds.map(({ date }) => date)).toEqual(days.map((day) => day.toISOString().slice(0, 10)));
      }
    },
  );

  test("dates with no year are asked about once, and run over the new year", () => {
    const sheet = "Driver|Monza 4 Dec|Spa 8 Jan\nAda|1|1";
    expect(asked(sheet)).toEqual(["year"]);
    expect(season(sheet, { year: 2025 }).rounds.map(({ date }) => date)).toEqual([
      "2025-12-04",
      "2026-01-08",
    ]);
  });
});

describe("into a season", () => {
  const running = trio()
    .race("Ada Bo Cy", { circuit: "Monza", date: "2026-03-04" })
    .round({ circuit: "Silverstone", date: "2026-03-18" })
    .round({ circuit: "Monza", date: "2026-04-01" });
  const race = (headings, cells) => `${headings}|Pos|Driver\n${cells}|1|Cy\n${cells}|2|Bo\n${cells}|3|Ada`;
  const listed = { calendar: "as-listed" };

  test("a race finds its round by its date, and asks where that does not tell", () => {
    expect(orders(race("Date|Circuit", "2026-04-01|Monza"), listed, running)).toEqual([
      "Ada Bo Cy",
      "",
      "Cy Bo Ada",
    ]);
    expect(asked(race("Circuit", "Monza"), listed, running)).toEqual(["race A2"]);
    expect(asked(race("Round|Date|Circuit", "1|2026-04-01|Monza"), {}, running)).toEqual(["race A2"]);
    expect(asked(race("Date|Circuit", "2026-05-05|Monza"), listed, running)).toEqual(["race B2"]);
    expect(orders(race("Circuit", "Monza"), { ...listed, race: ["A2:3"] }, running)).toEqual([
      "Ada Bo Cy",
      "",
      "Cy Bo Ada",
    ]);
    expect(orders(race("Circuit", "Monza"), { ...listed, race: ["A2:new"] }, running)).toHaveLength(4);
  });

  test.each([
    ["Round|Circuit", "2|Silverston"],
    ["Circuit", "Silverston"],
  ])("a misspelt circuit under %s is asked about", (...written) => {
    expect(asked(race(...written), listed, running)).toEqual(["circuit Silverston"]);
    const { rounds } = season(race(...written), { ...listed, circuit: ["Silverston:same"] }, running);
    expect(rounds.map(({ circuit, result }) => [circuit, result?.length])).toEqual([
      ["Monza", 3],
      ["Silverstone", 3],
      ["Monza", undefined],
    ]);
  });

  test("a Team cell that is blank takes nobody out of their team", () => {
    const { drivers } = file("Driver|Team|Silverstone\nAda||1\nBo||2\nCy||3\nDi|Blue|4", {}, running);
    expect(drivers.map(({ team }) => team)).toEqual(["Amber", "Amber", "Blue", "Blue"]);
  });

  test("a new name is asked about where a regular is missing, and so is a team nearly spelt", () => {
    const sheet = "Driver|Team|Silverstone\nAda|Ambre|1\nBo||2\nCyril||3";
    expect(asked(sheet, {}, running)).toEqual(["team Ambre", "driver Cyril"]);
    expect(orders(sheet, { driver: ["Cyril:Cy"], team: ["Ambre:Amber"] }, running)[1]).toBe("Ada Bo Cy");
    expect(asked("Round|Circuit|Pos|Driver\n1|Spa|1|Fay Lin\n2|Monza|1|Faye Lynn")).toEqual([
      "driver Faye Lynn",
    ]);
  });

  test("a former name finds its driver, unless both are in one race", () => {
    const known = { drivers: [{ id: "Bo", name: "Bo", formerNames: ["Bob"] }], teams: [] };
    const names = (sheet) =>
      importSheet(running, cells(sheet), {}, known).season.drivers.map(({ name }) => name);
    expect(names("Driver|Silverstone\nAda|1\nBob|2\nCy|3")).toEqual(["Ada", "Bo", "Cy"]);
    expect(names("Driver|Silverstone\nAda|1\nBob|2\nCy|3\nBo|4")).toEqual(["Ada", "Bo", "Cy", "Bob"]);
  });

  test("no points and a blank cell erase nobody", () => {
    const five = open({ "": "Ada Bo Cy Di Ed" }, { points: [10, 6, 4] }).race("Ada Bo Cy Di Ed:engine");
    const points = { cells: "points" };
    expect(orders("Driver|R1\nAda|6\nBo|10\nCy|4\nDi|0", points, five)).toEqual(["Bo Ada Cy Di Ed:retired"]);
    expect(orders("Driver|R1\nAda|2\nBo|1\nCy|3\nDi|\nEd|", {}, five)).toEqual(["Bo Ada Cy Di Ed:retired"]);
    expect(asked("Driver|R1\nAda|6\nBo|10\nCy|0", points, five)).toEqual(["blanks 1"]);
    expect(orders("Driver|R1\nAda|6\nBo|10\nCy|0", { ...points, blanks: ["1:drop"] }, five)).toEqual([
      "Bo Ada",
    ]);
  });

  test.each([
    "Cy\nAda\nBo DNF",
    "1. Cy\n2. Ada\nDNF Bo",
    "1) Cy\n2) Ada\n3) Bo (DNF)",
    "Silverstone\n- Cy\n- Ada\nDNF:\n- Bo",
    "Cy|Ada|Bo - Ret",
    "2|Ada\n1|Cy\nDNF|Bo",
    "Driver\nCy\nAda\nBo|DNF",
    "Driver|Status\nCy|\nAda|\nBo|Retired",
    "Pos|Driver|Time\n1|Cy|1:02\n2|Ada|1:03\nDNF|Bo|",
  ])("the list %j is one round's result", (list) => {
    expect(orders(list, { round: 2 }, running)).toEqual(["Ada Bo Cy", "Cy Ada Bo:retired", ""]);
  });

  test("a list needs its round, has only one, and names no strangers at result entry", () => {
    expect(asked("Cy\nAda\nBo", {}, running)).toEqual(["round"]);
    expect(faults("Cy\nAda", { round: 9 }, running)).toEqual([expect.stringContaining("has no round 9")]);
    expect(faults(race("Round|Circuit", "3|Monza"), { round: 2 }, running)).toEqual([
      expect.stringContaining("sent as round 2"),
    ]);
    expect(listedResult(running, 2, "Bo\nAda").entries.map(({ driverId }) => driverId)).toEqual([
      "Bo",
      "Ada",
    ]);
  });

  test("a pasted list's questions can be answered", () => {
    const running = trio().race("Ada Bo Cy").round();
    const listed = (list, answers) => {
      const { entries, questions, strangers, faults } = listedResult(running, 2, list, answers);
      return (
        entries?.map(({ driverId }) => driverId).join(" ") ??
        [
          ...strangers,
          ...faults.map(tell),
          ...questions.map(({ question }) => `${question.key} ${question.subject}`),
        ][0]
      );
    };
    expect(listed("1. Bo\n2. Zed\n3. Cy")).toBe("driver Zed");
    expect(listed("1. Bo\n2. Zed\n3. Cy", { driver: ["Zed:Ada"] })).toBe("Bo Ada Cy");
    expect(listed("1. Bo\n2. Zed\n3. Cy", { driver: ["Zed:Zed"] })).toBe("Zed");
    expect(listed("Bo, Ada, Cy, Cheers")).toBe("row D1");
    expect(listed("Bo, Ada, Cy, Cheers", { row: ["D1:ignored"] })).toBe("Bo Ada Cy");
    expect(listed("Bo\nAda DNF\nCy", { retirement: ["A2:behind"] })).toBe("Bo Cy Ada");
    expect(listed("Bo\nAda\nBo")).toContain("Bo is in round 2 twice");
  });

  test.each(["skipped", "take-places"])(
    "dead heats, stand-ins, friendlies and %s guests survive the season's own sheet",
    (guests) => {
      const entry = (text) => ({
        driver: text.replace(/\W/g, ""),
        tied: text.includes("=") || undefined,
        status: text.includes("!") ? "retired" : undefined,
      });
      const result = (text) => text.split(" ").map(entry);
      const busy = trio({ guests, standInPoints: "seat" }).with({
        drivers: [
          ...trio().file.drivers,
          { name: "Eve", role: "reserve" },
          { name: "Gus", role: "guest" },
          { name: "Hal", role: "guest" },
        ],
        rounds: [
          { circuit: "Monza", guests: ["Gus"], result: result("Gus Ada= Bo Cy=") },
          { circuit: "Spa", standIns: { Eve: "Ada" }, result: result("Eve Gus! Bo! Cy!=") },
          { circuit: "Imola", friendly: true, result: result("Cy Bo Ada") },
        ],
      });
      expect(
        exported(busy)
          .slice(1)
          .map((row) => row[3])
          .join(),
      ).toBe("1=,1=,3=,3=,1,DNF 2,DNF 3=,DNF 3=,1,2,3");
      expect(changesBetween(busy, season(exported(busy), {}, busy))).toEqual([]);
      const unraced = busy.with({
        rounds: busy.file.rounds.map((round) => ({ ...round, result: undefined })),
      });
      expect(standings(season(exported(busy), {}, unraced))).toEqual(standings(busy));
    },
  );
});

describe("the sheet's own points", () => {
  const races = ["1|2|1", "2|3|3", "3|1|2"];
  const totalled = (totals) =>
    beside(
      "Driver|Monza|Spa|Imola|Total",
      races.map((places, index) => `${places}|${totals[index]}`),
    );

  test.each([
    [[20, 10, 16], "only each driver's best 2 results count"],
    [[32, 18, 30], "round 2 (Spa) counts ×2"],
    [[68, 48, 58], "the places pay 25, 18, 15"],
    [[18, 4, 11], "the places pay 7, 4"],
  ])("totals of %j are explained if %s", (totals, rule) => {
    expect(read(totalled(totals)).questions.map(({ cause }) => tell(cause))).toEqual([
      expect.stringContaining(rule),
    ]);
    const { drivers } = standings(season(totalled(totals), { rules: "as-sheet" }));
    expect(drivers.map(({ points }) => points)).toEqual(totals.toSorted((a, b) => b - a));
  });

  test.each([
    beside("Driver|Monza|Spa", ["25|50", "18|36", "15|30"]),
    "Round|Circuit|Pos|Driver|Pts\n1|Monza|1|Ada|25\n1|Monza|2|Bo|18\n2|Spa|1|Ada|50\n2|Spa|2|Bo|36\n2|Spa|3|Cy|30",
  ])("a round that paid 50, 36 and 30 counts double", (sheet) => {
    expect(season(sheet, {}, fresh("open", [25, 18, 15])).rounds.map(({ multiplier }) => multiplier)).toEqual(
      [1, 2],
    );
  });

  test("cells from another points table offer that table", () => {
    const sheet = beside("Driver|Monza|Spa", ["12|9", "9|7", "7|12"]);
    expect(file(sheet, { cells: "points", rules: "as-sheet" }).options.points).toEqual([12, 9, 7]);
  });

  test("totals alone are a closed season, in their final order", () => {
    const old = season("Pos|Driver|Points\n1|Bo|40\n2|Ada|40\n3|Cy|12,5", {}, fresh("sbmrl"));
    expect([old.status, table(standings(old).drivers)]).toEqual(["closed", "1 Bo 40, 2 Ada 40, 3 Cy 12.5"]);
    expect(faults("Pos|Driver|Points\n1|Bo|4\n2|Ada|40")).toEqual([
      expect.stringContaining("who has more points"),
    ]);
  });
});

describe("a Season column", () => {
  const seasons = (sheet) =>
    importSeasons(fresh(), cells(sheet)).map(({ label, imported }) => [label, imported.season.rounds.length]);

  test("splits a sheet whose rounds start again, oldest first", () => {
    expect(
      seasons(
        "Year|Round|Circuit|Pos|Driver\n2026|1|Spa|1|Bo\n|2|Monza|1|Bo\n2025|1|Monza|1|Ada\nUpdated: today",
      ),
    ).toEqual([
      ["2025", 1],
      ["2026", 2],
    ]);
    expect(seasons("Season|Driver|Monza|Spa\n1|Ada|1|\n2|Ada|1|1")).toEqual([
      ["1", 1],
      ["2", 2],
    ]);
    expect(seasons("Year|Driver|Points\n2019|Ada|40\n2020|Bo|31")).toEqual([
      ["2019", 0],
      ["2020", 0],
    ]);
  });

  test("leaves a winter season whole", () => {
    expect(seasons("Year|Round|Circuit|Pos|Driver\n2025|1|Spa|1|Bo\n2026|2|Monza|1|Ada")).toEqual([
      [undefined, 2],
    ]);
  });
});
