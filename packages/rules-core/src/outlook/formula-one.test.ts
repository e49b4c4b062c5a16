import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { fromFile } from "../testing";
import { outlook } from "./outlook";
import { falseWitnesses } from "./testing/replay";

const FOLDER = process.env.F1_SEASONS_DIR ?? "";
const STATUSES = { DNF: "retired", DSQ: "disqualified", DNS: "did-not-start" };
const TEN_FOR_A_WIN = { points: [10, 6, 4, 3, 2, 1] };

const SEASONS = [
  {
    year: "1988",
    champion: "Ayrton Senna",
    round: 15,
    options: { points: [9, 6, 4, 3, 2, 1], bestResults: 11 },
  },
  { year: "2000", champion: "Michael Schumacher", round: 16, options: TEN_FOR_A_WIN },
  { year: "2001", champion: "Michael Schumacher", round: 13, options: TEN_FOR_A_WIN },
  { year: "2002", champion: "Michael Schumacher", round: 11, options: TEN_FOR_A_WIN },
  {
    year: "2009",
    champion: "Jenson Button",
    round: 16,
    options: { points: [10, 8, 6, 5, 4, 3, 2, 1] },
    halved: 2,
  },
];

function seasonAfter({ year, options, halved }, after) {
  const lines = readFileSync(join(FOLDER, year, "results.csv"), "utf8")
    .trim()
    .split(/\r?\n/)
    .slice(1);
  const rows = lines.map((line) => line.split(","));
  const rounds = [];
  for (const [n, , circuit, position, driver, team] of rows) {
    rounds[n - 1] ??= { circuit, multiplier: Number(n) === halved ? 0.5 : 1, result: [] };
    if (n <= after) rounds[n - 1].result.push({ driver, team, status: STATUSES[position] });
  }
  const drivers = [...new Map(rows.map(([, , , , name, team]) => [name, { name, team }])).values()];
  return fromFile({
    format: "pitboard-season",
    version: 1,
    name: year,
    ruleset: "open",
    options,
    drivers,
    rounds,
  });
}

describe.skipIf(!existsSync(FOLDER))(
  "real Formula 1 seasons (skipped unless F1_SEASONS_DIR holds them)",
  () => {
    test.each(SEASONS)("$champion clinched $year in round $round, and no sooner", (facts) => {
      const [before, after] = [facts.round - 1, facts.round].map((n) => {
        const season = seasonAfter(facts, n);
        const found = outlook(season);
        expect(falseWitnesses(season, found)).toEqual([]);
        expect([...found.drivers, ...found.teams].filter(({ title }) => title === "undecided")).toEqual([]);
        return found.drivers.filter(({ title }) => title === "clinched").map(({ name }) => name);
      });
      expect({ before, after }).toEqual({ before: [], after: [facts.champion] });
    });
  },
);
