import { describe, expect, test } from "vitest";
import { startRace } from "../commands/race-preparation";
import { withResult } from "../commands/results";
import { lineUpOf } from "../games/tables";
import { raceSheet } from "../scoring/race-sheet/race-sheet";
import { entries, names, open, rf90, sbmrl, table } from "../testing";
import { ENGLISH } from "../testing/english";
import {
  checkEvent,
  EVENTS_IN_A_RACE,
  loggedResult,
  placeGained,
  playerMayLog,
  replay,
  resultSoFar,
  standingsSoFar,
  summarise,
} from ".";

const FOUR = sbmrl({ Amber: "Ada Bo", Blue: "Cy Di" })
  .round({ grid: ["Ada", "Bo", "Cy", "Di"] })
  .toCome(1);
const SEASON = startRace(FOUR, 1);

/** Events take their place in the list as their id. */
const logOf = (taps) => taps.map(({ late, ...tap }, index) => ({ event: { id: `${index}`, ...tap }, late }));
const after = (taps, season = SEASON) => replay(lineUpOf(season, 1), logOf(taps));
const seen = (taps, season) => summarise(after(taps, season), ENGLISH);
const dashboard = (taps, id) => after(taps).race.state.dashboards[id];
const flagged = (taps, season) =>
  seen(taps, season).warnings.map(({ eventId, rule }) => `${eventId} ${rule}`);

const wear = (driverId, category, points) => ({ type: "wear", driverId, category, points });
const out = (driverId, cause, causedBy) => ({ type: "elimination", driverId, cause, causedBy });
const gear = (driverId, gear) => ({ type: "gear", driverId, gear });
const technical = (driverId, repairs) => ({ type: "pit-stop", driverId, kind: "technical", repairs });
const undo = (index) => ({ type: "void", eventId: `${index}` });

describe("pit stops", () => {
  test("teammates share two recovery points, and a third is kept but flagged", () => {
    const taps = [
      wear("Ada", "tyres", 4),
      wear("Ada", "body", 2),
      wear("Bo", "engine", 2),
      technical("Ada", { body: 1 }),
      technical("Bo", { engine: 2 }),
    ];
    const { cars, teams } = seen(taps);
    expect(cars[0].wear).toMatchObject({ tyres: 6, body: 2 });
    expect(cars[1].wear.engine).toBe(3);
    expect(teams.map(({ recoveryPoints }) => recoveryPoints)).toEqual([0, 2]);
    expect(flagged(taps)).toEqual(["4 sbmrl.recovery-points"]);
  });

  test("a quick stop changes only the tyres, up to the declared setup", () => {
    const setups = { Ada: { tyres: 8, brakes: 3, gearbox: 2, body: 3, engine: 2, suspension: 2 } };
    const season = sbmrl({ Amber: "Ada Bo" }).round({ setups });
    const taps = [
      wear("Ada", "tyres", 5),
      wear("Ada", "body", 1),
      { ...technical("Ada", { body: 1 }), kind: "quick", roll: 11 },
    ];
    expect(seen(taps, season).cars[0].wear).toMatchObject({ tyres: 8, body: 2 });
    expect(flagged(taps, season)).toEqual(["2 sbmrl.recovery-points"]);
  });

  test("the lane's rules apply only to a car logged as being in it", () => {
    const [entry, exit] = ["pit-entry", "pit-exit"].map((type) => ({ type, driverId: "Ada" }));
    expect(flagged([technical("Ada"), wear("Ada", "tyres", 1)])).toEqual([]);
    expect(flagged([entry, technical("Ada"), exit, wear("Ada", "tyres", 1)])).toEqual([]);
    expect(flagged([entry, wear("Ada", "tyres", 1), exit])).toEqual(["1 sbmrl.pit-lane", "2 sbmrl.pit-lane"]);
  });
});

describe("a collision", () => {
  const bump = { type: "collision", driverId: "Ada", contacts: [{ driverId: "Cy", roll: 1, moverRoll: 9 }] };
  const fragile = [wear("Cy", "body", 2), wear("Ada", "body", 2), bump];

  test("proposes the elimination, and waits for a person", () => {
    expect(dashboard(fragile, "Cy").failure).toEqual({ cause: "collision", causedBy: "Ada" });
    expect(seen(fragile)).toMatchObject({ yellowFlag: false, cars: [{}, {}, { out: false }, {}] });
    expect(dashboard([...fragile, { type: "race-on", driverId: "Cy" }], "Cy").failure).toBeUndefined();
  });

  test("can put the culprit out too, with nobody to blame", () => {
    expect(dashboard([...fragile, out("Cy", "collision", "Ada")], "Ada")).toMatchObject({
      wear: { body: 0 },
      failure: { cause: "collision", causedBy: undefined },
    });
  });

  test("reported by two phones costs the culprit once", () => {
    const twice = [out("Cy", "collision", "Ada"), out("Cy", "collision", "Ada")];
    expect(dashboard(twice, "Ada").wear.body).toBe(2);
    expect(seen(twice).warnings).toMatchObject([{ eventId: "1" }]);
  });

  test("is the only cause with a culprit", () => {
    const taps = [out("Cy", "engine", "Ada"), out("Bo", "collision", "Bo")];
    expect(resultSoFar(after(taps).race)).toEqual(entries("Ada Di Bo:collision Cy:engine"));
    expect(flagged(taps)).toEqual(["0 result.entries", "1 result.entries"]);
  });

  test("reaches the next grid through the filled-in result", () => {
    const { race } = after([
      { type: "running-order", driverIds: ["Bo", "Ada"] },
      out("Cy", "collision", "Di"),
    ]);
    expect(resultSoFar(race)).toEqual(entries("Bo Ada Di Cy:collision-by-Di"));
    expect(table(standingsSoFar(race).teams)).toBe("1 Amber 43, 2 Blue 27");
    expect(names(raceSheet(withResult(SEASON, 1, resultSoFar(race)), 2).grid)).toBe("Cy Ada Di Bo");
  });
});

describe("the yellow flag", () => {
  const crash = [gear("Ada", 6), out("Di", "suspension")];

  test("stays out until the last running car has served it", () => {
    const served = [...crash, gear("Ada", 2), { type: "flag-cleared", driverId: "Bo" }];
    expect(seen(served)).toMatchObject({ yellowFlag: true, warnings: [] });
    expect(dashboard(served, "Ada").wear.gearbox).toBe(3);
    expect(seen([...served, gear("Cy", 3)]).yellowFlag).toBe(false);
    expect(seen([...served, out("Cy", "engine")]).yellowFlag).toBe(false);
  });

  test("clears for everyone at once, and then charges nobody for the gear they had", () => {
    const taps = [...crash, { type: "flag-cleared" }, gear("Ada", 3)];
    expect(seen(taps).yellowFlag).toBe(false);
    expect(dashboard(taps, "Ada").wear.gearbox).toBe(3);
  });

  test("flags a 4th gear, unless the rule is waived", () => {
    expect(flagged([...crash, gear("Ada", 4)])).toEqual(["2 sbmrl.yellow-flag"]);
    const waived = { ...SEASON, waivers: [{ rule: "sbmrl.yellow-flag", reason: "", driverId: "Ada" }] };
    expect(flagged([...crash, gear("Ada", 4), gear("Bo", 4)], waived)).toEqual(["3 sbmrl.yellow-flag"]);
  });
});

test("a skipped gear is charged, unless the player is only catching up", () => {
  expect(dashboard([gear("Ada", 5), gear("Ada", 2)], "Ada").wear).toMatchObject({ gearbox: 2, brakes: 2 });
  expect(dashboard([gear("Ada", 5), { ...gear("Ada", 2), catchingUp: true }], "Ada").wear.gearbox).toBe(3);
});

test("finishers keep the order they crossed the line in, and the first car out is last", () => {
  const flag = (driverId) => ({ type: "chequered-flag", driverId });
  const { race } = after(
    [out("Ada", "other"), out("Bo", "engine"), flag("Di"), flag("Cy")],
    open({ "": "Ada Bo Cy Di Ed" }).round(),
  );
  expect(resultSoFar(race)).toEqual(entries("Di Cy Ed Bo:engine Ada:other"));
});

describe("the log", () => {
  test("an undo can be undone", () => {
    expect(seen([out("Di", "tyres"), undo(0)]).yellowFlag).toBe(false);
    expect(seen([out("Di", "tyres"), undo(0), undo(1)]).yellowFlag).toBe(true);
  });

  test("a late event or a late undo changes nothing, and is flagged until reviewed", () => {
    const taps = [wear("Ada", "tyres", 1), { ...out("Di", "tyres"), late: true }, { ...undo(0), late: true }];
    expect(after(taps).race).toEqual(after(taps.slice(0, 1)).race);
    expect(seen(taps).warnings.map(({ eventId }) => eventId)).toEqual(["1", "2"]);
    expect(
      flagged([...taps, { ...undo(1), late: true }, { type: "review", eventId: "2", late: true }]),
    ).toEqual([]);
  });

  test("refuses only what can be no part of the race", () => {
    const rules = (season, tap, logged = 0) =>
      checkEvent(lineUpOf(season, 1), tap, logged).map(({ rule }) => rule);
    expect(rules(SEASON, technical("Ada", { body: 9 }))).toEqual([]);
    expect(rules(FOUR, gear("Ada", 1))).toEqual(["season.order"]);
    expect(rules(SEASON, out("Ada", "collision", "Zed"))).toEqual(["season.integrity"]);
    expect(rules(SEASON, { type: "turn", turn: 2, phase: "normal" })).toEqual(["season.integrity"]);
    expect(rules(SEASON, gear("Ada", 1), EVENTS_IN_A_RACE)).toEqual(["season.integrity"]);
  });

  test.each([
    [gear("Bo", 2), true],
    [gear("Cy", 2), false],
    [out("Cy", "collision", "Ada"), false],
    [{ type: "collision", driverId: "Cy", contacts: [{ driverId: "Ada", roll: 2, moverRoll: 2 }] }, true],
    [{ type: "flag-cleared" }, false],
    [{ type: "running-order", driverIds: ["Ada"] }, false],
    [{ type: "review", eventId: "0" }, false],
    [undo(0), true],
    [undo(1), false],
    [undo(9), false],
  ])("Amber's player may send %o: %s", (tap, allowed) => {
    expect(
      playerMayLog(
        lineUpOf(SEASON, 1),
        { teamIds: ["Amber"], driverIds: [] },
        tap,
        logOf([gear("Ada", 1), gear("Cy", 1)]),
      ),
    ).toBe(allowed);
  });
});

describe("an RF90 race", () => {
  const season = rf90({ Amber: "Ada Bot" }).driver("Bot", { robot: true }).toCome(4);
  const card = (action, turn) => ({ type: "support", driverId: "Bot", action, turn });
  const turn = (turn) => ({ type: "turn", turn, phase: "normal" });

  test("a robot teammate gets one card a turn, counted in the turn it was played", () => {
    expect(flagged([card("extra-movement"), card("late-brake"), turn(2), card("weather")], season)).toEqual([
      "1 rf90.support",
    ]);
    expect(flagged([turn(3), card("weather", 2), card("weather", 3)], season)).toEqual([]);
    expect(flagged([{ ...card("weather"), driverId: "Ada" }], season)).toEqual(["0 rf90.support"]);
  });

  test("a turn that a phone sends late does not wind the race back", () => {
    const turn = (turn, phase = "normal") => ({ type: "turn", turn, phase });
    const { race } = after([turn(2), turn(3, "restart"), turn(2)], rf90({ Amber: "Ada Bo" }).toCome(4));
    expect(race.state).toMatchObject({ turn: 3, phase: "restart" });
  });

  test("yellow flags come from cards, not from crashes", () => {
    expect(seen([out("Ada", "collision")], season).yellowFlag).toBe(false);
    expect(seen([card("yellow-flag")], season).yellowFlag).toBe(true);
    expect(seen([card("yellow-flag"), { type: "track-flag", flag: "green" }], season).yellowFlag).toBe(false);
  });
});

test("with no grid on record, the order is unknown until one is logged", () => {
  const season = rf90({ Amber: "Ada Bo" }).toCome(4);
  expect(after([]).race.orderFrom).toBe("grid");
  expect(after([out("Ada", "other")], season).race.orderFrom).toBe("entry-list");
  expect(after([{ type: "running-order", driverIds: ["Bo"] }], season).race.orderFrom).toBe("log");
});

test("result entry is filled in only with what was logged: the grid places nobody", () => {
  const taps = [out("Bo", "collision", "Ada"), { type: "chequered-flag", driverId: "Di" }];
  const order = { type: "running-order", driverIds: ["Cy"] };
  expect(loggedResult(after([wear("Ada", "tyres", 1)]).race)).toEqual([]);
  expect(loggedResult(after(taps).race)).toEqual(entries("Di Bo:collision-by-Ada"));
  expect(loggedResult(after([...taps, order]).race)).toEqual(entries("Di Cy Ada Bo:collision-by-Ada"));
});

test("a car gains a place on the car ahead, but not on a finisher, and not once it is out", () => {
  const { race } = after([out("Bo", "engine"), { type: "chequered-flag", driverId: "Di" }]);
  const orders = race.cars.map((car) => placeGained(race, car)?.driverIds.join(" "));
  expect(orders).toEqual([undefined, undefined, "Di Cy Ada Bo", undefined]);
});
