import { describe, expect, test } from "vitest";
import { rulesetOf } from "../model/game";
import { raceSheet, startingGrid } from "../scoring/race-sheet/race-sheet";
import { entries, names, open, rf90, sbmrl } from "../testing";
import { tell, toldReason } from "../testing/english";
import { backToDraft } from "./back-to-draft";
import { withCalendar } from "./calendar";
import { checkSeason } from "./checks/check-season";
import { decide } from "./decide";
import { withEntryList } from "./entry-list";
import { startSeason } from "./lifecycle";
import { startRace, undoRaceStart, withGrid, withPreparation } from "./race-preparation";
import { withoutResult, withResult } from "./results";
import { stallsToPickAgain } from "./stall-turns";

const TEAMS = { Amber: "Ada Bo", Blue: "Cy Di", Coral: "Ed Flo" };
const { setups, homeRace } = rulesetOf(sbmrl({}));
const AT_HOME = { ...setups.standard, body: 4 };

function after(season, ...changes) {
  return changes.reduce((before, change) => {
    const decision = decide(before, change(before));
    expect(decision.violations).toEqual([]);
    return decision.season;
  }, season);
}
const refusals = (season, change) =>
  decide(season, change(season)).violations.map(({ message }) => tell(message));
const prepare = (preparation) => (it) => withPreparation(it, 2, preparation);
const cancel = (n, cancelled) => (it) =>
  withCalendar(it, it.rounds.with(n - 1, { ...it.rounds[n - 1], cancelled }));
const amend = (id, facts) => (it) =>
  withEntryList(it, {
    ...it,
    drivers: it.drivers.map((one) => (one.id === id ? { ...one, ...facts } : one)),
  });
const raced = sbmrl(TEAMS).race("Ada Bo Cy Di Ed Flo", { circuit: "Spa" });

describe("a home round that is cancelled and put back", () => {
  const adas = (season) => homeRace(season, season.drivers[0]);

  test("is the home race again, with its setup, and nobody has overruled anything", () => {
    const season = raced
      .driver("Ada", { country: "IE" })
      .round({ circuit: "Silverstone", setups: { Ada: AT_HOME } })
      .round({ circuit: "Monza" });
    const cancelled = after(season, cancel(2, true));
    expect(toldReason(adas(cancelled).reason)).toMatch(
      /^Monza is Ada's home race since the calendar changed/,
    );
    expect(after(cancelled, cancel(2, false))).toEqual(season);

    const resent = amend("Ada", { homeHeld: undefined });
    expect(after(cancelled, resent, cancel(2, false))).toEqual(season);
  });

  test("is still the driver's to pick, if it and their other choice have both been raced", () => {
    const season = raced
      .driver("Ada", { country: "BE" })
      .race("Ada Bo Cy Di Ed Flo", { circuit: "Spa" })
      .round();
    const cancelled = after(season, cancel(2, true));
    expect([adas(cancelled).round, adas(cancelled).goesWithout]).toEqual([undefined, true]);
    expect(after(cancelled, cancel(2, false))).toEqual(season);
  });

  test("is the driver's pick again", () => {
    const season = ["Austin", "Sebring", "Daytona"].reduce(
      (it, circuit) => it.round({ circuit }),
      raced.driver("Ada", { country: "US", homeRound: 3 }),
    );
    expect(adas(after(season, cancel(3, true)))).toEqual({ candidates: [2, 4], allowed: [2, 4] });
    expect(after(season, cancel(3, true), cancel(3, false))).toEqual(season);
  });
});

describe("a driver who joins at round 3", () => {
  const joining = (country, ...rounds) =>
    rounds
      .reduce(
        (it, round) => it.round(round),
        sbmrl({ Amber: "Ada Bo Zed" }).race("Ada Bo", { circuit: "Spa" }),
      )
      .driver("Bo", { untilRound: 2 })
      .driver("Zed", { fromRound: 3, country });
  const zeds = (season) => homeRace(season, season.drivers[2]);
  const at = (circuit, facts) => ({ circuit, ...facts });

  test("is at home, and is offered a home race, only from then on", () => {
    const picking = joining("US", at("Austin"), at("Sebring"), at("Daytona"));
    expect(zeds(picking)).toEqual({ candidates: [3, 4], allowed: [3, 4] });
    expect(refusals(picking, amend("Zed", { homeRound: 2 }))).toEqual([
      "Zed joins in round 3: pick a home race from then on.",
    ]);
    expect(zeds(joining("IT", at("Monza"), at("Suzuka"), at("Monaco"))).round).toBe(4);
  });

  test("and went without one on record still has a legal season, but now has to spend the point", () => {
    const onRecord = joining("IT", at("Monza"), at("Monaco", { setups: { Zed: setups.standard } }));
    expect(checkSeason(onRecord).filter(({ rule }) => rule === "sbmrl.wear-total")).toEqual([]);
    const declare = (it) => withPreparation(it, 3, { setups: { Zed: setups.standard } });
    expect(refusals(joining("IT", at("Monza"), at("Monaco")), declare)).toEqual([
      "Zed has 20 wear points, but Monaco is their home race, which has 21: add 1.",
    ]);
  });
});

test("a team marked absent and then present has its setup back, and runs the cars that it was to run", () => {
  const setup = { ...setups.standard, tyres: 5, body: 4 };
  const season = raced.round({ setups: { Ada: setup }, absentia: ["Blue"], runBy: { Blue: "Bo" } });
  const absent = after(season, prepare({ absences: { Amber: { runBy: "Ed" } } }));
  expect([absent.rounds[1].setups, absent.rounds[1].runBy]).toEqual([{}, { Amber: "Ed" }]);
  expect(after(absent, prepare({ absences: { Amber: null } }))).toEqual(season);
});

test("drivers who were marked away have their slots back in a grid set by hand, whoever comes first", () => {
  const qualified = withGrid(open({ "": "Ada Bo Cy Di" }).round(), 1, ["Di", "Cy", "Bo", "Ada"]);
  let season = qualified;
  const grids = [["Di"], ["Di", "Bo"], ["Bo"], ["Bo", "Ada", "Cy", "Di"], []].map((away) => {
    season = withPreparation(season, 1, { away });
    return season.rounds[0].grid?.join(" ");
  });
  expect(grids).toEqual(["Cy Bo Ada", "Cy Ada", "Di Cy Ada", undefined, "Di Cy Bo Ada"]);
  expect(season.rounds).toEqual(qualified.rounds);
});

test.each([open, sbmrl])("a new rule for the grid gives none to a race that was qualified for", (game) => {
  const qualified = game(TEAMS)
    .with({ options: { grid: "qualifying" } })
    .race("Ada Bo Cy Di Ed Flo")
    .race("Flo Ed Di Cy Bo Ada")
    .round();
  const under = (season, grid) => decide(season, { ...season, options: { ...season.options, grid } }).season;
  const changed = under(qualified, "standings");
  expect([1, 2, 3].map((n) => startingGrid(changed, n)?.length)).toEqual([undefined, undefined, 6]);
  expect(under(changed, "qualifying").rounds).toEqual(qualified.rounds);
});

describe("undoing a start", () => {
  const season = raced.round().with({ waivers: [{ rule: "sbmrl.grid", reason: "Any grid goes" }] });
  const [start, undo] = [(it) => startRace(it, 2), (it) => undoRaceStart(it, 2)];

  test("keeps a grid that was set by hand, as clearing a result does", () => {
    const byHand = after(season, (it) => withGrid(it, 2, ["Bo", "Ada", "Cy", "Di", "Ed", "Flo"]));
    expect(after(byHand, start, undo)).toEqual(byHand);
    expect(
      after(
        byHand,
        (it) => withResult(it, 2, entries("Ada")),
        (it) => withoutResult(it, 2),
      ),
    ).toEqual(byHand);
  });

  test("keeps it even where the rules give the same one", () => {
    const byHand = after(season, (it) => withGrid(it, 2, ["Flo", "Ed", "Di", "Cy", "Bo", "Ada"]));
    expect(after(byHand, start, undo)).toEqual(byHand);
  });

  test("works any other out afresh", () => {
    const corrected = after(season, start, (it) => withResult(it, 1, entries("Flo Ed Di Cy Bo Ada")), undo);
    expect(names(raceSheet(corrected, 2).grid)).toBe("Ada Bo Cy Di Ed Flo");
  });
});

describe("stalls that were picked before a correction", () => {
  const season = raced.round({ stalls: { Amber: 1, Blue: 2, Coral: 3 } });
  const correct = (order) => (it) => withResult(it, 1, entries(order));
  const due = (...changes) => stallsToPickAgain(after(season, ...changes), 2);

  test("are to be picked again from the first turn that changed hands", () => {
    expect(due(correct("Bo Ada Cy Di Ed Flo"))).toEqual([]);
    expect(due(correct("Ada Bo Ed Flo Cy Di"))).toEqual(["Blue", "Coral"]);
    expect(due(correct("Cy Di Ada Bo Ed Flo"))).toEqual(["Amber", "Blue", "Coral"]);
  });

  test("are in order once they are picked again, or the correction is taken back", () => {
    const swap = correct("Ada Bo Ed Flo Cy Di");
    const giveBack = prepare({ stalls: { Blue: null, Coral: null } });
    expect(due(swap, giveBack, prepare({ stalls: { Coral: 2 } }), prepare({ stalls: { Blue: 3 } }))).toEqual(
      [],
    );
    expect(after(season, swap, correct("Ada Bo Cy Di Ed Flo"))).toEqual(season);
  });
});

describe("going back to a draft", () => {
  test("is refused once a race has started or has a result", () => {
    expect(refusals(raced, backToDraft)).toContain(
      "Round 1 (Spa) has a result, so the season cannot go back to a draft.",
    );
    expect(refusals(sbmrl(TEAMS).round({ started: true }), backToDraft)).toContain(
      "Round 1 (Monza) has started: undo that on its race sheet first.",
    );
  });

  test("gives a robot back the seat that a teammate took", () => {
    const draft = rf90({ Fast: "Travis Cal", Amber: "Ada Bot" }, { robotTeammates: "replace" })
      .team("Fast", { robots: "fast" })
      .driver("Ada", { carChart: "Red" })
      .driver("Bot", { robot: true })
      .toCome(4)
      .with({ status: "draft", director: "Dee" });
    expect(names(after(draft, startSeason).drivers)).toBe("Travis Ada Bot");
    expect(names(after(draft, startSeason, backToDraft).drivers)).toBe("Travis Cal Tyrone Ada Bot");
  });
});
