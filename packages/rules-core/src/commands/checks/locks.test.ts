import { expect, test } from "vitest";
import { tell } from "../../testing/english";
import { entries, open, rf90, sbmrl } from "../../testing/season-builder";
import { amendments } from "../amendments";
import { withCalendar } from "../calendar";
import { decide } from "../decide";
import { closeSeason } from "../lifecycle";
import { withoutResult, withResult } from "../results";
import { mergeEntrants } from "../roster/merge";

const refusals = (before, after) =>
  decide(before, after).violations.map(({ rule, round }) => [rule, round].join(" ").trim());
const series = rf90({ Amber: "Ada Bo" }).race("Ada Bo", { circuit: "Harbour Loop", country: "GB" }).toCome(3);
const edited = (season, n, changes) =>
  withCalendar(season, season.rounds.with(n - 1, { ...season.rounds[n - 1], ...changes }));

test.each([
  [1, { circuit: "Desert Oval" }],
  [1, { country: "US" }],
  [2, { circuit: "Imola" }],
  [1, { cancelled: true }],
  [4, { cancelled: true }],
])("RF90 locks round %i against %o", (n, changes) => {
  expect(refusals(series, edited(series, n, changes))).toEqual([`rf90.locked ${n}`]);
});

test.each([
  [1, { circuit: "Harbor Loop" }],
  [2, { circuit: "Spa-Francorchamps" }],
  [2, { date: "2027-01-01" }],
])("RF90 lets round %i take %o", (n, changes) => {
  expect(refusals(series, edited(series, n, changes))).toEqual([]);
});

test("changes to the scoring, a circuit or a raced round are amendments, and a new date to come is none", () => {
  const subjects = (after) => amendments(series, after).map(({ subject }) => tell(subject));
  expect(subjects({ ...series, options: { ...series.options, points: [3, 1] } })).toEqual(["Points"]);
  expect(subjects(edited(series, 1, { circuit: "Harbor Loop" }))).toEqual(["Round"]);
  expect(subjects(withResult(series, 1, entries("Bo Ada")))).toEqual(["Round 1 (Harbour Loop): result"]);
  expect(subjects(edited(series, 2, { date: "2027-01-01" }))).toEqual([]);
  expect(subjects(withResult(series, 2, entries("Bo Ada")))).toEqual([]);
});

test("the waiver that closed a season early does not unlock it", () => {
  const closed = closeSeason(series.with({ waivers: [{ rule: "season.order", reason: "Out of time" }] }));
  expect(refusals(closed, edited(closed, 1, { multiplier: 2 }))).toEqual(["season.closed"]);
  expect(refusals(closed, withResult(closed, 2, entries("Bo Ada")))).toEqual(["season.closed"]);
  expect(refusals(closed, withoutResult(closed, 1))).toEqual(["season.closed"]);
});

test("a standing fault stays the same one when its name is respelt, and excuses no second", () => {
  const season = { ...sbmrl({ Amber: "Ada Bo", Blue: "Cy Di" }).toCome(2), banned: ["Cy", "Zed"] };
  const respelt = (id, name) => ({
    ...season,
    drivers: season.drivers.map((it) => (it.id === id ? { ...it, name } : it)),
  });
  expect(refusals(season, respelt("Cy", "CY"))).toEqual([]);
  expect(refusals(season, respelt("Di", "Zed"))).toEqual(["sbmrl.expulsion"]);
  const merge = { list: "drivers", duplicate: { id: "Di", name: "Di" }, keeper: { id: "Zed", name: "Zed" } };
  expect(mergeEntrants(season, merge).violations.map(({ rule }) => rule)).toEqual(["sbmrl.expulsion"]);
});

test("a guest, who has no row, is given no adjustment, and one from before stands in nothing's way", () => {
  const season = open({ "": "Ada Bo Gus" }).driver("Gus", { role: "guest" }).race("Ada Gus Bo").toCome(1);
  const adjusted = (driver) =>
    season.with({ adjustments: [{ driver, round: 1, points: -2, reason: "Late" }] });
  expect(refusals(season, adjusted("Ada"))).toEqual([]);
  expect(decide(season, adjusted("Gus")).violations.map(({ message }) => tell(message))).toEqual([
    "Gus is a guest, with no row in the table to adjust.",
  ]);
  expect(refusals(adjusted("Ada"), adjusted("Gus"))).toEqual(["season.integrity"]);
  expect(refusals(adjusted("Gus"), withResult(adjusted("Gus"), 2, entries("Bo Ada")))).toEqual([]);
});
