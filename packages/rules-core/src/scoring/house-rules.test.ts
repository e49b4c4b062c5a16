import { expect, test } from "vitest";
import { admitSeason } from "../commands/decide";
import { seasonFromFile } from "../games";
import { seasonFileSchema } from "../games/schemas";
import { seasonFileText } from "../import/season-file/write";
import { seasonsUnderAnyRules } from "../outlook/testing/random-season";
import { tell } from "../testing/english";
import { names, open } from "../testing/season-builder";
import { raceSheet } from "./race-sheet/race-sheet";
import { standings } from "./standings";

/** Scores a season file the slow and obvious way, in whole numbers, sharing nothing with the engine. */
function obviously({ options, drivers, teams, rounds, adjustments }) {
  const ONE = 900_000n * 5040n;
  const exact = (points) => BigInt(Math.round(points * 900_000)) * 5040n;
  const driver = (name) => drivers.find((it) => it.name === name);
  const rows = Object.fromEntries(
    [...drivers, ...teams].map(({ name }) => [
      name,
      { name, scores: {}, places: [], ranks: {}, started: false },
    ]),
  );

  for (const [n, round] of rounds.entries()) {
    if (!round.result || round.cancelled || round.friendly) continue;
    let heat = 0;
    const entered = round.result.map((entry) => {
      if (!entry.tied) heat++;
      return { ...entry, status: entry.status ?? "finished", heat };
    });
    const cars = entered.filter(
      (it) => driver(it.driver).role !== "guest" || options.guests === "take-places",
    );
    const ranked = ["finished", "retired"].flatMap((status) => cars.filter((it) => it.status === status));
    const starters = cars.filter(({ status }) => status !== "did-not-start").length;
    const size = Math.max(...Object.keys(options.pointsByField ?? {}).filter((key) => key <= starters));
    const list = round.points ?? options.pointsByField?.[size] ?? options.points;
    const pay = (points = 0) => exact(points * (round.multiplier ?? 1));
    const home = {};

    for (const car of [...ranked, ...cars.filter((it) => !ranked.includes(it))]) {
      if (driver(car.driver).role === "guest") continue;
      const level = ranked.filter((it) => it.heat === car.heat);
      const rank = ranked.indexOf(level[0]) + 1;
      const place = car.status === "finished" || options.retirementsScore ? rank : 0;
      let score = place
        ? level.reduce((sum, _, index) => sum + pay(list[place - 1 + index]), 0n) / BigInt(level.length)
        : 0n;
      for (const { name, points, within } of options.bonuses ?? [])
        if (rank && car.bonuses?.includes(name) && (!within || (place && place <= within)))
          score += pay(points);

      const owner = round.standIns?.[car.driver] ?? car.driver;
      const team = car.team ?? driver(owner).team;
      home[team] = (home[team] ?? 0) + 1;
      for (const name of [
        options.standInPoints === "seat" ? owner : car.driver,
        home[team] <= (options.teamCars ?? 99) && team,
      ]) {
        const row = rows[name];
        if (!row) continue;
        row.started ||= car.status !== "did-not-start";
        row.scores[n] = (row.scores[n] ?? 0n) + score;
        if (place) row.places.push(place);
        if (rank) row.ranks[n] ??= rank;
      }
    }
  }

  const table = (names, best = 999) => {
    const sum = (scores) => scores.reduce((total, score) => total + score, 0n);
    const rounded = (total) => Math.round((Number(total) / Number(ONE / 1000n)) * 1000) / 1e6 + 0;
    const keyed = names.map((name) => {
      const { scores, places, ranks } = rows[name];
      const sorted = Object.values(scores).sort((a, b) => Number(b - a));
      const given = adjustments
        .filter((it) => (it.driver ?? it.team) === name)
        .map(({ points }) => exact(points));
      const points = rounded(sum([...sorted.slice(0, best), ...given]));
      const breaks = {
        shared: [],
        countback: Array.from(
          { length: 20 },
          (_, index) => places.filter((place) => place === index + 1).length,
        ),
        "last-race": [...rounds.keys()].reverse().map((n) => -(ranks[n] ?? 99)),
        "dropped-scores": [rounded(sum(sorted.slice(best)))],
      };
      return { name, points, key: [points, ...[options.tieBreak].flat().flatMap((it) => breaks[it])] };
    });
    const beats = (a, b) => (a.key.map((figure, index) => figure - b.key[index]).find(Boolean) ?? 0) > 0;
    return keyed
      .map((row) => `${row.name} ${keyed.filter((other) => beats(other, row)).length + 1} ${row.points}`)
      .sort();
  };
  return {
    drivers: table(
      drivers.filter(({ name, role }) => !role || rows[name].started).map(({ name }) => name),
      options.bestResults,
    ),
    teams: table(
      teams.map(({ name }) => name),
      options.teamBestResults,
    ),
  };
}

test("any mix of house rules scores as the slow and obvious scorer does", () => {
  for (const season of seasonsUnderAnyRules(1, 600)) {
    const lines = (rows) => rows.map(({ name, position, points }) => `${name} ${position} ${points}`).sort();
    const { drivers, teams } = standings(season);
    expect({ drivers: lines(drivers), teams: lines(teams) }, JSON.stringify(season.file)).toEqual(
      obviously(season.file),
    );
  }
});

test("every season file imports again unchanged", () => {
  for (const season of seasonsUnderAnyRules(2, 200)) {
    const text = seasonFileText(season);
    const again = admitSeason(seasonFromFile(seasonFileSchema.parse(JSON.parse(text))));
    expect([again.violations.map(({ message }) => tell(message)), seasonFileText(again.season)]).toEqual([
      [],
      text,
    ]);
  }
});

test("seven sevenths make one", () => {
  const heat = "Ada Bo Cy Di Ed Flo Gus";
  const result = heat.split(" ").map((driver, index) => ({ driver, tied: index > 0 }));
  const season = open({ "": heat }, { points: [1] }).with({
    rounds: result.map(() => ({ circuit: "Spa", result })),
  });
  expect(standings(season).drivers.map(({ points }) => points)).toEqual(result.map(() => 1));
});

test.each([
  ["reverse-standings", "Di Cy Ada Bo"],
  ["standings", "Bo Ada Cy Di"],
  ["last-race", "Cy Bo Ada Di"],
  ["reverse-last-race", "Ada Bo Cy Di"],
  ["dice", "Di Ada Cy Bo"],
])("a %s grid is %s", (grid, order) => {
  const gridRolls = { Ada: [5], Bo: [19], Cy: [7], Di: [2] };
  const season = open({ "": "Ada Bo Cy Di" }, { grid, points: [5, 4, 0] })
    .race("Ada Bo Cy Di")
    .race("Cy Bo Ada:dnf")
    .round({ gridRolls });
  const level = grid.endsWith("standings")
    ? season.with({ adjustments: [{ driver: "Ada", points: 1, reason: "Won" }] })
    : season;
  expect(names(raceSheet(level, 3).grid)).toBe(order);
});
