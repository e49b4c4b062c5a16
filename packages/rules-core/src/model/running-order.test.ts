import { expect, test } from "vitest";
import { withCalendar } from "../commands/calendar";
import { decide } from "../commands/decide";
import { startRace } from "../commands/race-preparation";
import { withoutResult, withResult } from "../commands/results";
import { writeSeasonFile } from "../import/season-file/write";
import { raceSheet } from "../scoring/race-sheet/race-sheet";
import { standings } from "../scoring/standings";
import { entries, fromFile, names, sbmrl, table } from "../testing/season-builder";
import { racedOutOfTurn, runningOrder, withRunningOrder } from "./running-order";

const postponed = sbmrl({ Amber: "Ada Bo", Blue: "Cy Di" })
  .race("Ada Bo Cy Di")
  .round()
  .race("Di Cy Ada Bo:collision-by-Cy")
  .round();
const grid = (season, n) => names(raceSheet(season, n).grid);
const saved = (before, after) => {
  const { season, violations } = decide(before, after);
  expect(violations).toEqual([]);
  return season;
};
const caughtUp = saved(postponed, withResult(postponed, 2, entries("Ada Di Cy Bo")));

test("a postponed round's grid follows the later race's points and penalty", () => {
  expect(table(standings(postponed).drivers)).toBe("1 Ada 40, 2 Di 37, 3 Cy 33, 4 Bo 30");
  expect(grid(postponed, 2)).toBe("Bo Di Cy Ada");
  expect(raceSheet(postponed, 2).awaiting).toBeUndefined();
});

test("once it is run, every grid stays as raced and the penalty is not served twice", () => {
  expect([grid(caughtUp, 2), grid(caughtUp, 3)]).toEqual([grid(postponed, 2), grid(postponed, 3)]);
  expect(grid(caughtUp, 4)).toBe("Bo Cy Di Ada");
  expect(racedOutOfTurn(caughtUp)).toEqual([{ round: 2, after: 3 }]);
  expect(grid(fromFile(writeSeasonFile(caughtUp)), 4)).toBe("Bo Cy Di Ada");
});

test("if it was only entered late, the later grid follows it, and that correction can be taken back", () => {
  const inOrder = saved(caughtUp, withRunningOrder(caughtUp, [1, 2, 3]));
  const asListed = sbmrl({ Amber: "Ada Bo", Blue: "Cy Di" })
    .race("Ada Bo Cy Di")
    .race("Ada Di Cy Bo")
    .round();
  expect(grid(inOrder, 3)).toBe(grid(asListed, 3));
  expect(saved(inOrder, withRunningOrder(inOrder, [1, 3, 2])).rounds).toEqual(caughtUp.rounds);
});

test("it holds up no later start", () => {
  expect(decide(postponed, startRace(postponed, 4)).violations).toEqual([]);
});

test("it can be moved behind the rounds that were run and back, and they keep their order", () => {
  const [first, second, third, fourth] = postponed.rounds;
  const moved = saved(postponed, withCalendar(postponed, [first, third, second, fourth]));
  expect([grid(moved, 2), grid(moved, 3)]).toEqual([grid(postponed, 3), grid(postponed, 2)]);
  expect(saved(moved, withCalendar(moved, postponed.rounds)).rounds).toEqual(postponed.rounds);
  const { violations } = decide(postponed, withCalendar(postponed, [third, second, first, fourth]));
  expect(violations.map(({ rule }) => rule)).toEqual(["season.round-numbers", "season.round-numbers"]);
});

test("a result that is cleared and put back keeps its turn", () => {
  const cleared = saved(postponed, withoutResult(postponed, 1));
  const back = saved(cleared, withResult(cleared, 1, entries("Ada Bo Cy Di")));
  expect([runningOrder(back), racedOutOfTurn(back)]).toEqual([[1, 3], []]);
});
