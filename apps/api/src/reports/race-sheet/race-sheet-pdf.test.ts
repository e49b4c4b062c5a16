import { pastWinners } from "@pitboard/rules-core/careers";
import { open, rf90, sbmrl } from "@pitboard/rules-core/testing";
import { expect, test } from "vitest";
import { wordsFor } from "../../language/words";
import { readPdf } from "../testing/read-pdf";
import { longest, sampleSeason } from "../testing/sample-season";
import { raceSheetPdf } from "./race-sheet-pdf";

const words = wordsFor("en");

async function pagesOf(season, n) {
  const context = { league: "Club", pastWinners: pastWinners([{ id: "s", season }], "s", n) };
  return readPdf((await raceSheetPdf(season, n, { ...context, words })).bytes);
}

test("the sheet has the grid, the pit order, the setups and the past winners", async () => {
  const setups = { Ada: { tyres: 7, brakes: 3, gearbox: 3, body: 3, engine: 3, suspension: 2 } };
  const season = sbmrl({ Amber: "Ada Bo", Blue: "Cy Di" })
    .driver("Ada", { homeRound: 2, country: "IT" })
    .race("Ada Bo Cy Di")
    .round({ circuit: "Monza", setups });
  const [{ text }] = await pagesOf(season, 2);
  expect(text).toMatch(/Starting grid 1 Di .* 2 Cy .* 3 Bo .* 4 Ada/);
  expect(text).toContain("Pit order 1. Amber");
  expect(text).toContain("4 Ada 25 21 7 3 3 3 3 2");
  expect(text).toContain("Past winners here Ada (Test season, round 1)");
});

test("the sheet has a league's own counters, and the setup that an absentee's car must run", async () => {
  const season = open({ "": "Ada Bo" })
    .with({ ruleset: "formula-d", options: { wearPoints: 18, counters: [{ name: "Boosts", start: 5 }] } })
    .round({ driversInAbsentia: { Bo: "Ada" } });
  const [{ text }] = await pagesOf(season, 1);
  expect(text).toMatch(/Suspension Boosts Finish .* Ada 0 18 5 Bo 0 18 4 3 3 3 3 2 5/);
});

test("where the grid is qualified at the table, the sheet has the briefing and room for it", async () => {
  const [{ text }] = await pagesOf(rf90({ Amber: "Ada Bo" }).round({ circuit: "Monaco" }), 1);
  expect(text).toContain("at least 9 sections");
  expect(text).not.toContain("Starting grid");
});

test.each([
  { ruleset: "sbmrl", drivers: 4 },
  { ruleset: "rf90", drivers: 40 },
  { ruleset: "sbmrl", drivers: 40, rename: longest },
] as const)("$drivers cars in $ruleset fit on one page", async (shape) => {
  const pages = await pagesOf(sampleSeason({ ...shape, rounds: 2, raced: 1 }), 2);
  expect(pages.map(({ faults }) => faults)).toEqual([[]]);
});
