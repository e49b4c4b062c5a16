import {
  admitSeason,
  differences,
  LANGUAGES,
  rulesetOf,
  standings,
  writeSeasonFile,
} from "@pitboard/rules-core";
import { emptySeason, faultWords, importSheet, withAnswer } from "@pitboard/rules-core/import";
import { seasonsUnderAnyRules } from "@pitboard/rules-core/outlook/testing";
import { open, rf90, sbmrl, table } from "@pitboard/rules-core/testing";
import { describe, expect, test } from "vitest";
import { readUpload } from "../imports/read-upload";
import { wordsFor } from "../language/words";
import { resultsCsv } from "./results-csv";
import { workbook } from "./workbook";

const { tell } = wordsFor("en");
const underItsRules = (season) => ({ ...emptySeason(rulesetOf(season), season), options: season.options });

/** "Ada II" takes over from Ada, and is asked about as a slip. */
function imported(bytes, into) {
  const [{ rows }] = readUpload(bytes);
  const asked = importSheet(into, rows).faults.filter(({ question }) => question?.key === "driver");
  const choices = asked.reduce((all, { question }) => withAnswer(all, question, question.subject), {});
  const { faults, questions, notes, season } = importSheet(into, rows, choices);
  expect(faults.map(faultWords).map(tell)).toEqual([]);
  expect(questions.filter(({ question }) => question.key !== "driver")).toEqual([]);
  expect(notes.map(({ code }) => code)).not.toContain("sheet.note.other-totals");
  return season;
}

/** What a results sheet can say of a season, by name. */
function outcome(season) {
  const { rounds, drivers } = writeSeasonFile(season);
  const tables = standings({ ...season, adjustments: [] });
  const run = rounds.filter(({ result, cancelled }) => result && !cancelled);
  const starters = (result) => result.filter(({ status }) => status !== "did-not-start");
  const scorers = (rows) =>
    rows.flatMap(({ name, position, points }) => (points > 0 ? `${name} ${position} ${points}` : [])).sort();
  return {
    drivers: scorers(tables.drivers),
    teams: scorers(tables.teams),
    calendar: rounds.map(({ circuit, multiplier, points, friendly }) => [
      circuit,
      multiplier,
      points,
      friendly,
    ]),
    races: run.map(({ result, away, standIns = {} }) => ({
      away: away?.toSorted(),
      cars: starters(result).map(({ driver, status, tied, bonuses }) => [
        driver,
        drivers.find(({ name }) => name === driver).role,
        standIns[driver],
        status,
        status !== "disqualified" && tied,
        bonuses,
      ]),
    })),
  };
}

const inFinishingOrder = (season) => {
  const rank = ({ status }) => ["finished", "retired", "disqualified", "did-not-start"].indexOf(status);
  const rounds = season.rounds.map((round) => ({
    ...round,
    result: round.result?.toSorted((a, b) => rank(a) - rank(b)),
  }));
  return { ...season, rounds };
};

describe.each([
  ["the CSV", 100, (season) => Buffer.from(resultsCsv(season))],
  ...LANGUAGES.map((language) => [
    `the workbook in ${language}`,
    10,
    (season) => workbook(season, wordsFor(language)),
  ]),
])("%s", (_, count, write) => {
  test("gives the same results and tables under any mix of house rules, and changes nothing in its own season", async () => {
    for (const season of seasonsUnderAnyRules(3, count)) {
      const [bytes, csv] = [await write(season), resultsCsv(season)];
      const again = admitSeason(imported(bytes, underItsRules(season)));
      expect(
        again.violations.map(({ message }) => tell(message)),
        csv,
      ).toEqual([]);
      expect(outcome(again.season), csv).toEqual(outcome(inFinishingOrder(season)));
      expect(differences(season, imported(bytes, season)), csv).toEqual([]);
    }
  });

  test.each([rf90, sbmrl])(
    "keeps teams of two whole around a stand-in, an absence and a guest",
    async (game) => {
      const plain = game({ Amber: "Ada Bo", Blue: "Cy Di" })
        .race("Ada Bo Cy Di")
        .race("Ada Bo Cy Di")
        .toCome(2);
      const [first, second, ...toCome] = plain.file.rounds;
      const result = (names) => names.split(" ").map((driver) => ({ driver }));
      const season = plain.with({
        drivers: [
          ...plain.file.drivers,
          { name: "Eve", role: "reserve", team: "Blue" },
          { name: "Hal", role: "guest" },
        ],
        rounds: [
          { ...first, standIns: { Eve: "Di" }, away: ["Bo"], result: result("Hal Eve Ada Cy") },
          { ...second, away: ["Bo", "Di"], result: result("Cy Eve Ada") },
          ...toCome,
        ],
      });
      const again = admitSeason(imported(await write(season), underItsRules(season)));
      expect(again.violations.map(({ message }) => tell(message))).toEqual([]);
      expect(outcome(again.season)).toEqual(outcome(season));
    },
  );

  test("brings its bonuses to a season that lacks them", async () => {
    const bonuses = [{ name: "Lap, fastest (wet)", points: 1.5, within: 2 }];
    const given = (order, to) => ({
      circuit: "Spa",
      result: order.map((driver) => ({ driver, bonuses: driver === to ? [bonuses[0].name] : undefined })),
    });
    const season = open({ "": "Ada Bo Cy" }, { bonuses }).with({
      rounds: [given(["Ada", "Bo", "Cy"], "Bo"), given(["Ada", "Bo", "Cy"], "Cy")],
    });
    const again = imported(await write(season), emptySeason(rulesetOf(season), season));
    expect(again.options.bonuses).toEqual(bonuses);
    expect(table(standings(again).drivers)).toBe("1 Ada 50, 2 Bo 37.5, 3 Cy 30");
  });
});

test("a season by the book has no further column", () => {
  expect(resultsCsv(sbmrl({ Amber: "Ada Bo" }).race("Ada Bo"))).toMatch(
    /^\uFEFFRound,Date,Circuit,Position,Driver,Team\r\n/,
  );
});
