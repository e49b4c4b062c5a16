import { describe, expect, test } from "vitest";
import { rulesetNamed } from "../games";
import { rulesetOf } from "../model/game";
import { honoursDisputed } from "../scoring/honours";
import { raceSheet } from "../scoring/race-sheet/race-sheet";
import { standings } from "../scoring/standings";
import { entries, names, open, rf90, sbmrl, table } from "../testing";
import { changesBetween } from "../testing/english";
import { withCalendar } from "./calendar";
import { consequences } from "./consequences";
import { admitSeason, decide } from "./decide";
import { withEntryList } from "./entry-list";
import { closeSeason, newDraft, reopenSeason, startSeason } from "./lifecycle";
import { startRace, undoRaceStart, withGrid, withPreparation } from "./race-preparation";
import { replaceDriver } from "./replacements";
import { withoutResult, withResult } from "./results";
import { nextSeasonName, rollOver } from "./roll-over";

const TEAMS = { Amber: "Ada Bo", Blue: "Cy Di" };
const STANDARD = rulesetOf(sbmrl({})).setups.standard;

const refusals = (season, change) => [
  ...new Set(decide(season, change(season)).violations.map(({ rule }) => rule)),
];
function made(season, change) {
  const decision = decide(season, change(season));
  expect(decision.violations).toEqual([]);
  return decision.season;
}
const amend = (name, facts) => (season) =>
  withEntryList(season, {
    ...season,
    drivers: season.drivers.map((it) => (it.name === name ? { ...it, ...facts } : it)),
  });
const swapTeams = (season) => amend("Cy", { teamId: "Amber" })(amend("Bo", { teamId: "Blue" })(season));

describe("correcting a result", () => {
  const season = sbmrl(TEAMS).race("Ada Bo Cy Di").race("Ada Bo Cy Di").round();
  const correct = (it) => withResult(it, 1, entries("Di Cy Bo Ada"));

  test("leaves a raced grid as raced and changes the next one", () => {
    const corrected = made(season, correct);
    expect(names(raceSheet(corrected, 2).grid)).toBe("Di Cy Bo Ada");
    expect(names(raceSheet(corrected, 2).pitOrder)).toBe("Amber Blue");
    expect(names(raceSheet(corrected, 3).grid)).toBe("Cy Bo Di Ada");
  });

  test("shows what it will change", () => {
    const { drivers, nextGrid } = consequences(season, made(season, correct));
    expect(drivers.find(({ name }) => name === "Di")).toMatchObject({
      from: { points: 24 },
      to: { position: 1, points: 37 },
    });
    expect(nextGrid).toEqual({ round: 3, from: ["Di", "Cy", "Bo", "Ada"], to: ["Cy", "Bo", "Di", "Ada"] });
    expect(changesBetween(season, correct(season))).toEqual([
      { subject: "Round 1 (Monza): result", from: "Ada, Bo, Cy, Di", to: "Di, Cy, Bo, Ada" },
    ]);
  });

  test("in a closed season leaves the honours for the Director to decide", () => {
    const closed = made(sbmrl(TEAMS).race("Ada Bo Cy Di"), closeSeason);
    const corrected = made(closed, correct);
    expect(corrected.honours).toEqual({ drivers: ["Ada"], teams: ["Amber"], expelled: ["Di"] });
    expect(honoursDisputed(corrected)).toBe(true);
    expect(made(corrected, closeSeason).honours).toEqual({
      drivers: ["Di"],
      teams: ["Blue"],
      expelled: ["Ada"],
    });
    expect(refusals(closed, (it) => withoutResult(it, 1))).toEqual(["season.closed"]);
    expect(made(closed, reopenSeason).honours).toBeUndefined();
  });

  test("is refused for a cancelled round", () => {
    expect(
      refusals(open(TEAMS).round({ cancelled: true }), (it) => withResult(it, 1, entries("Ada"))),
    ).toEqual(["season.cancelled"]);
  });
});

describe("starting an RF90 season", () => {
  const series = rf90(TEAMS).driver("Ada", { carChart: "Red" }).toCome(4);
  const draft = (options, teammates) => {
    const blank = newDraft(rulesetNamed("rf90"), {
      name: "1990",
      ruleset: "rf90",
      options: { ...rulesetNamed("rf90").defaults, ...options },
    });
    const robots = Array.from({ length: teammates }, (_, index) => ({
      id: `${index}`,
      name: `R${index}`,
      robot: true,
    }));
    return { ...blank, drivers: [...blank.drivers, ...robots] };
  };

  test("lets the league's own circuit be respelled, but not turned into a built-in one", () => {
    const garden = rf90(TEAMS).round({ circuit: "Garden Ring" }).toCome(3);
    const renamed = (circuit) => (it) => withCalendar(it, it.rounds.with(0, { ...it.rounds[0], circuit }));
    expect(refusals(garden, renamed("Gardenring"))).toEqual([]);
    expect(refusals(garden, renamed("Monaco"))).toEqual(["rf90.locked"]);
  });

  test("locks the calendar, the mode, the teams and the charts, but not dates or spellings", () => {
    expect(refusals(series, (it) => withCalendar(it, it.rounds.toReversed()))).toEqual(["rf90.locked"]);
    expect(refusals(series, (it) => ({ ...it, options: { ...it.options, mode: "advanced" } }))).toEqual([
      "rf90.locked",
    ]);
    expect(refusals(series, swapTeams)).toEqual(["rf90.locked"]);
    expect(refusals(series, amend("Ada", { carChart: "Blue" }))).toEqual(["rf90.locked"]);
    expect(refusals(series, amend("Bo", { carChart: "Blue", name: "Beau" }))).toEqual([]);
    expect(
      refusals(series, (it) =>
        withCalendar(
          it,
          it.rounds.map((round) => ({ ...round, date: "2027-01-01" })),
        ),
      ),
    ).toEqual([]);
  });

  test("needs every declaration", () => {
    expect(refusals(series.with({ status: "draft" }), startSeason)).toEqual(["season.incomplete"]);
  });

  test("a draft gains and loses Superfast with its mode", () => {
    const inMode = (mode) => (it) => ({ ...it, options: { ...it.options, mode } });
    const advanced = made(draft({}, 0), inMode("advanced"));
    expect(names(advanced.teams)).toBe("Fast Slow Superfast");
    expect(names(made(advanced, inMode("basic")).drivers)).toBe(
      "Travis Daye Cal Tyrone Peter Kurtz Vito Giuffrè",
    );
  });

  test.each([
    ["extra", 1, "Travis Daye Cal Tyrone Peter Kurtz Vito Giuffrè R0"],
    ["replace", 1, "Travis Daye Peter Kurtz Vito Giuffrè R0"],
    ["replace", 3, "Peter Kurtz Vito Giuffrè R0 R1 R2"],
  ])("seats robot teammates: %s, %i", (robotTeammates, count, field) => {
    const started = startSeason(draft({ robotTeammates }, count));
    expect(names(started.drivers)).toBe(field);
    expect(names(rollOver(started, "1991").drivers)).toContain("Cal Tyrone");
  });
});

describe("race night", () => {
  test("a raced round keeps its roll call and dice, but may be given the rolls that it lacks", () => {
    const gridRolls = { Ada: [9], Bo: [2], Cy: [3], Di: [4] };
    const prepare = (preparation) => (it) => withPreparation(it, 1, preparation);
    const rolled = made(sbmrl(TEAMS).race("Ada Bo Cy Di"), prepare({ gridRolls }));
    for (const change of [
      { gridRolls: { Ada: [1] } },
      { gridRolls: { Ada: null } },
      { absences: { Amber: {} } },
    ])
      expect(refusals(rolled, prepare(change))).toEqual(["season.corrections"]);
  });

  const season = sbmrl(TEAMS).driver("Ada", { country: "BE" }).race("Ada Bo Cy Di").toCome(2);
  const prepare = (preparation) => (it) => withPreparation(it, 2, preparation);

  test("a race starts only on a settled grid", () => {
    expect(refusals(sbmrl(TEAMS).round(), (it) => startRace(it, 1))).toEqual(["sbmrl.opening-grid"]);
    expect(refusals(season, (it) => startRace(it, 3))).toEqual(["season.order"]);
  });

  test("starting fixes the grid, the setups and the round's order, until it is undone", () => {
    const started = made(season, (it) => startRace(it, 2));
    expect(started.rounds[1]).toMatchObject({
      grid: ["Di", "Cy", "Bo", "Ada"],
      pitOrder: { Amber: 1, Blue: 2 },
      setups: {},
    });
    expect(refusals(started, prepare({ setups: { Bo: STANDARD } }))).toEqual(["sbmrl.wear-minimum"]);
    const [first, second, third] = started.rounds;
    expect(refusals(started, (it) => withCalendar(it, [second, first, third]))).toEqual([
      "season.round-numbers",
    ]);
    expect(made(started, (it) => undoRaceStart(it, 2)).rounds[1]).toEqual(season.rounds[1]);
  });

  test("a waiver that names a started round lets it move", () => {
    const waivers = [1, 2].map((round) => ({
      rule: "season.round-numbers",
      round,
      reason: "Raced out of order",
    }));
    const swap = (it) => withCalendar(it, it.rounds.toReversed());
    const swapped = made(open(TEAMS).race("Ada").race("Bo").with({ waivers }), swap);
    expect(swapped.rounds.map(({ circuit }) => circuit)).toEqual(["Spa", "Monza"]);
  });

  test("marking a team absent withdraws its own setup", () => {
    const declared = made(season, prepare({ setups: { Ada: { ...STANDARD, body: 4 } } }));
    expect(made(declared, prepare({ absences: { Amber: { runBy: "Cy" } } })).rounds[1]).toMatchObject({
      absentia: ["Amber"],
      runBy: { Amber: "Cy" },
      setups: {},
    });
  });

  test("stalls are picked in turn", () => {
    expect(refusals(season, prepare({ stalls: { Blue: 1 } }))).toEqual(["sbmrl.pit-order"]);
    expect(
      refusals(made(season, prepare({ stalls: { Amber: 1 } })), prepare({ stalls: { Blue: 2 } })),
    ).toEqual([]);
  });

  test("a grid is set by hand only with a waiver", () => {
    const byHand = (it) => withGrid(it, 2, ["Ada", "Bo", "Cy", "Di"]);
    expect(refusals(season, byHand)).toEqual(["sbmrl.grid"]);
    const waived = season.with({ waivers: [{ rule: "sbmrl.grid", round: 2, reason: "Set up wrongly" }] });
    expect(names(raceSheet(made(waived, byHand), 2).grid)).toBe("Ada Bo Cy Di");
  });
});

describe("changing drivers", () => {
  const season = sbmrl(TEAMS).race("Ada Bo Cy Di").round();

  test("SBMRL has no transfers", () => {
    expect(refusals(season, swapTeams)).toContain("sbmrl.no-transfers");
  });

  test("in an open season, a transfer leaves the points with the old team", () => {
    const moved = made(open(TEAMS).race("Ada").round(), amend("Ada", { teamId: "Blue" }));
    expect(table(standings(withResult(moved, 2, entries("Bo Ada"))).teams)).toBe("1 Amber 50, 2 Blue 18");
  });

  test("a replacement brings its own waiver, and the two drivers answer for their seat together", () => {
    const replace = (it) =>
      replaceDriver(it, { driverId: "Di", fromRound: 2, newcomer: { name: "Zed" }, reason: "Moved away" });
    expect(refusals(season, (it) => ({ ...replace(it), waivers: [] }))).toEqual(["season.replacement"]);
    const finished = made(made(season, replace), (it) => withResult(it, 2, entries("Ada Bo Cy @Zed")));
    expect(made(finished, closeSeason).honours.expelled).toEqual(
      ["Di", "Zed"].map((name) => finished.drivers.find((it) => it.name === name).id),
    );
  });

  test("that waiver does not let the old driver race on, or give up a round already started", () => {
    const replace = (it) =>
      replaceDriver(it, { driverId: "Di", fromRound: 2, newcomer: { name: "Zed" }, reason: "Moved away" });
    const raceOn = (it) => withResult(it, 2, entries("Ada Bo Cy Di @Zed"));
    expect(refusals(made(season, replace), raceOn)).toEqual(["season.replacement"]);
    const started = made(season, (it) => startRace(it, 2));
    expect(refusals(started, replace)).toEqual(["season.replacement"]);
  });

  test("the handover stays with its round when the calendar changes", () => {
    const replaced = made(sbmrl(TEAMS).race("Ada Bo Cy Di").toCome(3), (it) =>
      replaceDriver(it, { driverId: "Di", fromRound: 4, newcomer: { name: "Zed" }, reason: "Moved away" }),
    );
    const { drivers } = made(replaced, (it) => withCalendar(it, it.rounds.toSpliced(1, 1)));
    expect(drivers.slice(3)).toMatchObject([{ untilRound: 2 }, { fromRound: 3 }]);
  });

  test("a driver with a result cannot be removed", () => {
    const remove = (it) => withEntryList(it, { ...it, drivers: it.drivers.slice(1) });
    expect(refusals(open(TEAMS).race("Ada"), remove)).toContain("season.integrity");
  });
});

describe("the next season", () => {
  const withCountries = ["Ada", "Bo", "Cy", "Di"].reduce(
    (it, name) => it.driver(name, { country: "IT" }),
    sbmrl(TEAMS),
  );
  const closed = admitSeason(
    withCountries.race("Ada Bo Cy Di").race("Ada Bo Di Cy").with({ status: "closed" }),
  ).season;

  test("a season closes only when every round is run or cancelled", () => {
    expect(refusals(sbmrl(TEAMS).race("Ada").round(), closeSeason)).toEqual(["season.order"]);
    expect(refusals(open(TEAMS).round().with({ status: "draft" }), closeSeason)).toEqual(["season.order"]);
  });

  test("refuses both drivers who tied for last, for any team, until they are replaced", () => {
    const next = rollOver(closed, "2027");
    expect(next.banned).toEqual(["Cy", "Di"]);
    expect(refusals(made(next, swapTeams), startSeason)).toEqual(["sbmrl.expulsion"]);
    const renamed = made(made(next, amend("Cy", { name: "Yan" })), amend("Di", { name: "Zed" }));
    expect(renamed.drivers.map(({ id }) => id)).not.toContain("Cy");
    expect(made(renamed, startSeason).status).toBe("running");
  });

  test.each([
    ["2026–27", "2027–28"],
    ["Season 9", "Season 10"],
    ["Winter", "Winter 2"],
  ])("after %s comes %s", (name, next) => {
    expect(nextSeasonName(name)).toBe(next);
  });
});
