import { describe, expect, test } from "vitest";
import { sentByGreenCard } from "../games/rf90/table/console";
import { lineUpOf } from "../games/tables";
import { ENGLISH, tell } from "../testing/english";
import { rf90, sbmrl } from "../testing/season-builder";
import { playerMayLog } from "./admission";
import { replay } from "./replay";
import { reportsOf, settle } from "./settle";
import { summarise } from "./summary";

const TEAMS = { Amber: "Ada Bo", Blue: "Cy Di" };
const GRID = ["Ada", "Bo", "Cy", "Di"];
const SEASON = sbmrl(TEAMS).round({ grid: GRID }).toCome(1);

/** Each tap is settled as the server would, and takes its place in the list as its id. */
function after(taps, season = SEASON) {
  const lineUp = lineUpOf(season, 1);
  const log = [];
  for (const tap of taps)
    log.push({ event: { ...tap, id: `${log.length}`, settled: settle(replay(lineUp, log), tap) } });
  return replay(lineUp, log);
}
const seen = (taps, season) => summarise(after(taps, season), ENGLISH);
const car = (taps, id, season) => seen(taps, season).cars.find((each) => each.id === id);
const dashboard = (taps, id) => after(taps).race.state.dashboards[id];
const flagged = (taps, season) =>
  seen(taps, season).warnings.map(({ eventId, rule }) => `${eventId} ${rule}`);
const lastLine = (taps, season) => tell(after(taps, season).lines.at(-1).text);

const tap = (type, driverId, fields) => ({ type, driverId, ...fields });
const wear = (driverId, category, points) => tap("wear", driverId, { category, points });
const gear = (driverId, gear) => tap("gear", driverId, { gear });
const out = (driverId, cause, causedBy) => tap("elimination", driverId, { cause, causedBy });
const repair = (driverId, repairs) => tap("pit-stop", driverId, { kind: "technical", repairs });
const bump = (moverId, moverRoll, driverId, roll) =>
  tap("collision", moverId, { contacts: [{ driverId, roll, moverRoll }] });
const undo = (index) => ({ type: "void", eventId: `${index}` });
const afresh = (taps, index) => ({
  type: "review",
  eventId: `${index}`,
  instead: after(taps).lines.find(({ event }) => event.id === `${index}`).afresh,
});

describe("an undo", () => {
  const freeShift = [gear("Ada", 6), out("Di", "suspension"), gear("Ada", 3), undo(1)];

  test("does not charge for a shift that was free under the flag, and flags it", () => {
    expect(car(freeShift, "Ada").wear).toMatchObject({ gearbox: 3, brakes: 3 });
    expect(seen(freeShift).warnings).toMatchObject([
      { eventId: "2", message: expect.stringMatching(/1 brake point and 1 gearbox point/) },
    ]);
  });

  test("leaves it to a person to let that stand, or to charge it after all", () => {
    const stood = [...freeShift, { type: "review", eventId: "2" }];
    expect([car(stood, "Ada").wear.gearbox, flagged(stood)]).toEqual([3, []]);
    const charged = [...freeShift, afresh(freeShift, 2)];
    expect([car(charged, "Ada").wear.gearbox, flagged(charged)]).toEqual([2, []]);
    expect(car([...charged, undo(4)], "Ada").wear.gearbox).toBe(3);
  });

  test("of wear that was repaired leaves the recovery point spent, and the car no better than new", () => {
    const taps = [
      wear("Ada", "body", 1),
      wear("Ada", "tyres", 2),
      repair("Ada", { body: 1 }),
      undo(0),
      undo(1),
    ];
    expect(car(taps, "Ada")).toMatchObject({ wear: { body: 3, tyres: 6 }, recoveryPoints: 1 });
    expect(flagged(taps)).toContain("2 race.log");
  });

  test("of a stop takes back its tyres, its repairs and its points", () => {
    const taps = [
      wear("Ada", "body", 1),
      wear("Ada", "tyres", 2),
      repair("Ada", { body: 1 }),
      wear("Ada", "tyres", 1),
      undo(2),
    ];
    expect(car(taps, "Ada")).toMatchObject({ wear: { body: 2, tyres: 3 }, recoveryPoints: 2 });
  });

  test("of an elimination does not wake what was logged while the car was out", () => {
    const taps = [out("Ada", "engine"), wear("Ada", "tyres", 2), undo(0)];
    expect([car(taps, "Ada").wear.tyres, flagged(taps)]).toEqual([6, ["1 race.log"]]);
    expect(car([...taps, afresh(taps, 1)], "Ada").wear.tyres).toBe(4);
  });
});

test("a phone that was offline pays the price that its player saw", () => {
  const taps = [gear("Ada", 5), out("Di", "tyres"), { ...gear("Ada", 3), settled: { cost: { gearbox: 1 } } }];
  expect([car(taps, "Ada").wear.gearbox, flagged(taps)]).toEqual([2, ["2 race.log"]]);
});

describe("a twin", () => {
  const crash = bump("Ada", 9, "Cy", 1);

  test.each([
    ["the same rolls", [crash, crash], 2],
    ["the other car named as the mover", [crash, bump("Cy", 1, "Ada", 9)], 2],
    ["the same rolls, sent turns later", [crash, gear("Ada", 2), gear("Cy", 2), crash], 2],
    ["a harmless roll misremembered", [crash, bump("Ada", 12, "Cy", 1)], 2],
    ["other rolls, a turn later", [crash, gear("Ada", 2), bump("Ada", 12, "Cy", 1)], 1],
    ["another car", [crash, bump("Bo", 9, "Cy", 1)], 1],
    ["a player who says that it happened again", [crash, { ...crash, settled: { distinct: true } }], 1],
    ["the first undone beforehand", [crash, undo(0), crash], 2],
  ])("collision, with %s", (_, taps, body) => {
    expect(car(taps, "Cy").wear.body).toBe(body);
  });

  test("is flagged, and counts if the Director says that it was another", () => {
    expect(flagged([crash, crash])).toEqual(["1 race.log"]);
    expect(car([crash, crash, afresh([crash, crash], 1)], "Cy").wear.body).toBe(1);
  });

  test("does not keep a car out once its elimination is undone", () => {
    const taps = [out("Cy", "collision", "Ada"), out("Cy", "collision", "Ada")];
    const { lines } = after(taps);
    expect(reportsOf(lines, lines[1])).toEqual(lines);
    expect(seen([...taps, undo(0)])).toMatchObject({
      yellowFlag: false,
      cars: [{ wear: { body: 3 } }, {}, { id: "Cy", out: false }, {}],
    });
  });
});

describe("the base game", () => {
  test.each([
    ["overshoot", { spaces: 3 }, { tyres: 3 }, undefined],
    ["overshoot", { spaces: 6 }, { tyres: 0 }, undefined],
    ["overshoot", { spaces: 7 }, { tyres: 0 }, "tyres"],
    ["overshoot", { spaces: 1, stopsShort: 2 }, { tyres: 6 }, "other"],
    ["brake", { spaces: 3 }, { brakes: 0, tyres: 6 }, undefined],
    ["brake", { spaces: 4 }, { brakes: 0, tyres: 5 }, undefined],
    ["brake", { spaces: 6 }, { brakes: 0, tyres: 3 }, undefined],
    ["brake", { spaces: 7 }, { brakes: 3, tyres: 6 }, "other"],
    ["engine-check", { roll: 4 }, { engine: 2 }, undefined],
    ["engine-check", { roll: 5 }, { engine: 3 }, undefined],
    ["debris", { roll: 4 }, { suspension: 1 }, undefined],
    ["debris", { roll: 5 }, { suspension: 2 }, undefined],
  ])("%s %o leaves %o, and proposes: %s", (type, fields, left, cause) => {
    const taps = [tap(type, "Ada", fields)];
    const { wear, failure } = dashboard(taps, "Ada");
    expect(wear).toMatchObject(left);
    expect([failure?.cause, car(taps, "Ada").out, flagged(taps)]).toEqual([cause, false, []]);
  });

  test("the last tyre spins the car, which pulls away in 1st for nothing", () => {
    const spin = [gear("Ada", 5), tap("overshoot", "Ada", { spaces: 6 })];
    expect(flagged([...spin, gear("Ada", 2)])).toEqual(["2 sbmrl.overshoot"]);
    const away = [...spin, gear("Ada", 1), gear("Ada", 2)];
    expect([flagged(away), car(away, "Ada").wear.gearbox]).toEqual([[], 3]);
  });

  test("braking needs the brake points", () => {
    expect(flagged([wear("Ada", "brakes", 2), tap("brake", "Ada", { spaces: 2 })])).toEqual([
      "1 sbmrl.braking",
    ]);
  });

  test.each([
    [1, /stalls/],
    [19, /normal start/],
    [20, /moves 4 spaces/],
  ])("a start on %i", (roll, text) => {
    expect(lastLine([tap("start", "Ada", { roll })])).toMatch(text);
  });
});

describe("the turn clock", () => {
  const on = { type: "clock", seconds: 30 };
  const toMove = (taps) => after(taps).race.clock?.driverId;

  test("is off until it is asked for, and can be put away", () => {
    expect([toMove([gear("Ada", 1)]), toMove([on]), toMove([on, { ...on, seconds: 0 }])]).toEqual([
      undefined,
      "Ada",
      undefined,
    ]);
  });

  test("passes with a gear, by hand, or when its car stops, and skips cars that are out", () => {
    expect(toMove([on, gear("Ada", 1)])).toBe("Bo");
    expect(toMove([on, tap("to-move", "Di"), gear("Di", 1)])).toBe("Ada");
    expect(toMove([on, out("Cy", "engine"), gear("Bo", 1)])).toBe("Di");
    expect(toMove([on, gear("Ada", 1), out("Bo", "engine")])).toBe("Cy");
  });

  test("runs from the tap that passed the turn", () => {
    expect(after([on, gear("Ada", 1), wear("Ada", "tyres", 1)]).turnBegan.event.id).toBe("1");
  });
});

describe("house rules", () => {
  const under = (options, season = SEASON) => ({ ...season, options: { ...season.options, ...options } });
  const crash = [out("Cy", "collision", "Ada")];

  test("a driver with no team has recovery points of their own", () => {
    const alone = {
      ...SEASON,
      teams: [],
      drivers: SEASON.drivers.map((driver) => ({ ...driver, teamId: undefined })),
    };
    const season = under({ teamSize: "any", recoveryPoints: 3 }, alone);
    const { cars, warnings } = seen([wear("Ada", "body", 2), repair("Ada", { body: 2 })], season);
    expect([cars.map(({ recoveryPoints }) => recoveryPoints), warnings]).toEqual([[1, 3, 3, 3], []]);
  });

  test("the collision penalty is the league's, and 0 spares the body point", () => {
    expect(lastLine(crash, under({ collisionPenalty: 3 }))).toMatch(/1 body point and 3 places/);
    expect(car(crash, "Ada", under({ collisionPenalty: 0 })).wear.body).toBe(3);
  });

  test("no grid penalty comes of the finale or a friendly", () => {
    const friendly = sbmrl(TEAMS).round({ grid: GRID, friendly: true }).toCome(1);
    for (const season of [friendly, sbmrl(TEAMS).round({ grid: GRID })])
      expect(lastLine(crash, season)).toMatch(/1 body point, and no place/);
  });

  test("a rule that is switched off raises no flag, and its events are flagged", () => {
    const season = under({ yellowFlag: false, overRev: false, slipstream: false });
    const taps = [
      ...crash,
      tap("over-rev", "Bo", { gear: 4, roll: 7 }),
      tap("slipstream", "Di", { gear: 4, gearAhead: 4, spaces: 3 }),
      { type: "flag-cleared" },
    ];
    expect(seen(crash, season).yellowFlag).toBe(false);
    expect(flagged(taps, season)).toEqual(["1 sbmrl.over-rev", "2 sbmrl.slipstream", "3 sbmrl.yellow-flag"]);
  });

  test("an undeclared car runs on the league's standard setup", () => {
    expect(car([], "Ada", under({ wearPoints: 24 })).wear.tyres).toBe(10);
  });

  test("counters are spent and gained, and never go below 0", () => {
    const season = under({ counters: [{ name: "Boost", start: 1 }] });
    const change = (change, name = "Boost") => tap("counter", "Ada", { name, change });
    expect(car([change(2), change(-1)], "Ada", season).counters).toEqual([{ name: "Boost", left: 2 }]);
    expect(flagged([change(-1), change(-1), change(1, "Wings")], season)).toEqual([
      "1 sbmrl.counters",
      "2 sbmrl.counters",
    ]);
  });

  test("a stand-in has their regular's slot and team, a guest starts last, and whoever is away has no car", () => {
    const entered = sbmrl(TEAMS).round({
      grid: GRID,
      away: ["Bo"],
      standIns: { Eve: "Cy" },
      guests: ["Gus"],
    });
    const extra = [
      { id: "Eve", name: "Eve", role: "reserve" },
      { id: "Gus", name: "Gus", role: "guest" },
    ];
    const { race } = after([], { ...entered, drivers: [...entered.drivers, ...extra] });
    expect(race.cars.map(({ id, teamId }) => `${id} ${teamId}`)).toEqual([
      "Ada Amber",
      "Eve Blue",
      "Di Blue",
      "Gus undefined",
    ]);
    expect(
      ["Blue", "Amber"].map((team) =>
        playerMayLog(race, { teamIds: [team], driverIds: [] }, gear("Eve", 1), []),
      ),
    ).toEqual([true, false]);
  });
});

describe("RF90", () => {
  const season = rf90({ Amber: "Ada Bot" }, { mode: "advanced" })
    .driver("Bot", { robot: true })
    .round({ circuit: "Spa" })
    .toCome(3);
  const flag = (flag, corner) => ({ type: "track-flag", flag, corner });
  const turn = (turn) => ({ type: "turn", turn, phase: "normal" });

  test("a flag names its corner, lies there once, and comes off there", () => {
    const taps = [
      flag("yellow", "Pouhon"),
      flag("yellow", "3"),
      flag("yellow", "pouhon"),
      flag("green", "3"),
    ];
    expect(after(taps, season).race.state.yellowFlags).toEqual([{ corner: "Pouhon" }]);
    expect(flagged(taps, season)).toEqual(["2 rf90.yellow-flag"]);
    expect(lastLine(taps, season)).toBe("A green flag removes the yellow one on corner 3.");
  });

  test("a weather card logs its direction", () => {
    expect(lastLine([tap("support", "Bot", { action: "weather", direction: "wetter" })], season)).toMatch(
      /one step wetter/,
    );
  });

  test("a green card sends a robot onto the trajectory, until the turn of its check is over", () => {
    const card = tap("support", "Bot", { action: "extreme-trajectory" });
    const logs = [[], [card], [card, turn(2)], [card, turn(3)]];
    expect(logs.map((taps) => sentByGreenCard(after(taps, season).race.state, "Bot"))).toEqual([
      false,
      true,
      true,
      false,
    ]);
  });
});
