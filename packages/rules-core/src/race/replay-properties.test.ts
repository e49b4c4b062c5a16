import fc from "fast-check";
import { expect, test } from "vitest";
import { checkResults } from "../commands/checks/results";
import { withResult } from "../commands/results";
import { formulaDTable } from "../games/formula-d/table/table";
import { PHASES } from "../games/rf90/table/phases";
import { SUPPORT_ACTIONS } from "../games/rf90/table/support";
import { eventSchemaOf, everyEventSchema, lineUpOf, tableOf } from "../games/tables";
import { RETIREMENT_CAUSES, WEAR_CATEGORIES } from "../model/vocabulary";
import { rf90, sbmrl } from "../testing";
import { ENGLISH } from "../testing/english";
import { replay, resultSoFar, summarise } from ".";
import { settle } from "./settle";
import { traitsOf } from "./taps";

const TEAMS = { Amber: "Ada Bo", Blue: "Cy Di" };
const SEASONS = [sbmrl(TEAMS).toCome(2), rf90(TEAMS).driver("Bo", { robot: true }).toCome(4)];
const seasons = fc.constantFrom(...SEASONS);

const upTo = (max) => fc.integer({ min: 1, max });
const driverId = fc.constantFrom("Ada", "Bo", "Cy", "Di", "Ada", "Bo", "Cy", "Nobody");
const category = fc.constantFrom(...WEAR_CATEGORIES);
const maybe = (value) => fc.option(value, { nil: undefined, freq: 2 });
const FIELDS = {
  wear: { category, points: upTo(4) },
  gear: { gear: upTo(6), catchingUp: fc.boolean() },
  "pit-entry": {},
  "pit-stop": {
    kind: fc.constantFrom("quick", "technical"),
    roll: maybe(upTo(20)),
    repairs: fc.dictionary(category, upTo(3)),
  },
  "pit-exit": {},
  collision: {
    contacts: fc.array(fc.record({ driverId, roll: upTo(2), moverRoll: upTo(2) }), { maxLength: 2 }),
  },
  "over-rev": { gear: upTo(6), roll: upTo(30) },
  slipstream: { gear: upTo(6), gearAhead: upTo(6), spaces: upTo(3), entersCorner: fc.boolean() },
  "flag-cleared": { driverId: maybe(driverId) },
  "race-on": {},
  start: { roll: upTo(20) },
  overshoot: { spaces: upTo(4), stopsShort: maybe(upTo(2)) },
  brake: { spaces: upTo(7) },
  "engine-check": { roll: upTo(8) },
  debris: { roll: upTo(8) },
  counter: { name: fc.constantFrom("Boost", "Wings"), change: fc.integer({ min: -2, max: 2 }) },
  clock: { seconds: fc.constantFrom(0, 30) },
  "to-move": {},
  elimination: { cause: fc.constantFrom(...RETIREMENT_CAUSES), causedBy: maybe(driverId) },
  lap: { lap: upTo(3) },
  "chequered-flag": {},
  "running-order": { driverIds: fc.array(driverId, { maxLength: 5 }) },
  turn: { turn: upTo(3), phase: fc.constantFrom(...PHASES) },
  "track-flag": { flag: fc.constantFrom("yellow", "green") },
  support: { action: fc.constantFrom(...SUPPORT_ACTIONS), turn: maybe(upTo(3)) },
  "skipped-turn": {},
};

const uuid = (index) => `00000000-0000-4000-8000-${`${index}`.padStart(12, "0")}`;
const taps = fc.oneof(
  ...Object.entries({
    ...FIELDS,
    void: { eventId: upTo(30).map(uuid) },
    review: { eventId: upTo(30).map(uuid) },
  }).map(([type, fields]) => fc.record({ type: fc.constant(type), driverId, ...fields })),
);
const logs = fc.array(taps, { minLength: 1, maxLength: 30, size: "max" }).map((list) =>
  list.map((tap, index) => ({
    event: everyEventSchema()
      .find(({ shape }) => shape.type.value === tap.type)
      .parse({ ...tap, id: uuid(index + 1) }),
  })),
);

const holds = (claim) => fc.assert(fc.property(seasons, logs, fc.nat(), fc.nat(), claim), { numRuns: 300 });
const outcome = (season, log) => {
  const replayed = replay(lineUpOf(season, 1), log);
  return { race: replayed.race, summary: summarise(replayed, ENGLISH) };
};

test("every type of event is played by a table, and is in the generated logs", () => {
  const types = everyEventSchema().map(({ shape }) => shape.type.value);
  expect([...Object.keys(FIELDS), "void", "review"].sort()).toEqual(types.sort());
  for (const season of SEASONS) {
    const played = types.filter((type) => traitsOf(tableOf(season), { type }));
    expect(played).toEqual(types.filter((type) => eventSchemaOf(season, type)));
  }
});

test("a retry changes nothing, however much later it comes", () => {
  holds((season, log, pick, delay) => {
    const index = pick % log.length;
    const retried = log.toSpliced(index + 1 + (delay % (log.length - index)), 0, log[index]);
    expect(replay(lineUpOf(season, 1), retried)).toEqual(replay(lineUpOf(season, 1), log));
  });
});

test("in a log stored without settlements, voiding an event equals never sending it", () => {
  holds((season, log, pick, delay) => {
    const index = pick % log.length;
    const undo = { event: { id: uuid(99), type: "void", eventId: log[index].event.id } };
    const voided = log.toSpliced(index + 1 + (delay % (log.length - index)), 0, undo);
    expect(outcome(season, voided)).toEqual(outcome(season, log.toSpliced(index, 1)));
  });
});

test("a tap of any kind, in either game, leaves the race as it was once it is undone", () => {
  holds((season, log) => {
    const lineUp = lineUpOf(season, 1);
    const stored = [];
    for (const { event } of log) {
      const before = replay(lineUp, stored);
      stored.push({ event: { ...event, settled: settle(before, event) } });
      const undo = { event: { id: uuid(99), type: "void", eventId: event.id } };
      expect(replay(lineUp, [...stored, undo]).race).toEqual(before.race);
    }
  });
});

test("whatever arrives after the finish leaves the race as it was", () => {
  holds((season, log, pick) => {
    const finish = pick % log.length;
    const withLate = log.map((entry, index) => ({ ...entry, late: index >= finish }));
    expect(replay(lineUpOf(season, 1), withLate).race).toEqual(
      replay(lineUpOf(season, 1), log.slice(0, finish)).race,
    );
  });
});

test("any log gives a result that can be entered, and wear within the setup", () => {
  holds((season, log) => {
    const { race } = replay(lineUpOf(season, 1), log);
    expect(race.cars).toHaveLength(4);
    expect(checkResults(withResult(season, 1, resultSoFar(race)))).toEqual([]);
    for (const dashboard of Object.values(race.state.dashboards ?? {})) {
      for (const [name, left] of Object.entries(dashboard.wear)) {
        expect(left).toBeGreaterThanOrEqual(0);
        expect(left).toBeLessThanOrEqual(dashboard.setup[name]);
      }
    }
    for (const { recoveryPoints } of outcome(season, log).summary.teams)
      expect([0, 1, 2]).toContain(recoveryPoints);
  });
});

test("playing only what is new gives the same as playing it all", () => {
  holds((season, log, pick) => {
    const lineUp = lineUpOf(season, 1);
    const earlier = replay(lineUp, log.slice(0, pick % log.length));
    expect(replay(lineUp, log, earlier)).toEqual(replay(lineUp, log));
  });
});

test("undoing any tap takes back that tap's own wear or repairs, and nothing else", () => {
  // Enough wear that no gauge reaches 0, where points would be lost from the count.
  const AMPLE = 99;
  const ample = Object.fromEntries(WEAR_CATEGORIES.map((name) => [name, AMPLE]));
  const setups = { Ada: ample, Bo: ample, Cy: ample, Di: ample };
  const lineUp = lineUpOf(sbmrl(TEAMS).round({ setups }).toCome(1), 1);
  const GAUGES = Object.keys(setups).flatMap((id) => WEAR_CATEGORIES.map((name) => ({ id, name })));
  const read = (log) => {
    const replayed = replay(lineUp, log);
    return {
      gauges: GAUGES.map(({ id, name }) => replayed.race.state.dashboards[id].wear[name]),
      recovery: summarise(replayed, ENGLISH).teams.map(({ recoveryPoints }) => recoveryPoints),
    };
  };
  const less = (a, b) => a.map((points, index) => points - b[index]);
  // A stop fits new tyres whatever was left of the old, and no repair makes a car better than new.
  const applied = ({ gauges, recovery }, own) => ({
    gauges: GAUGES.map(({ id, name }, index) =>
      name === "tyres" && id === own.stopped ? AMPLE : Math.min(AMPLE, gauges[index] + own.gauges[index]),
    ),
    recovery: recovery.map((points, team) => Math.max(0, points - (team === own.team ? own.repaired : 0))),
  });
  const often = ["gear", "gear", "gear", "wear", "wear", "pit-stop", "pit-stop"];
  const types = [...often, "elimination", ...Object.keys(formulaDTable.events)];
  const racing = fc.array(
    fc.oneof(...types.map((type) => fc.record({ type: fc.constant(type), driverId, ...FIELDS[type] }))),
    { minLength: 1, maxLength: 40, size: "max" },
  );
  fc.assert(
    fc.property(racing, fc.array(fc.nat(), { minLength: 1, maxLength: 4 }), (taps, picks) => {
      const [log, standing] = [[], new Map()];
      for (const [index, tap] of taps.entries()) {
        const [before, settled] = [read(log), settle(replay(lineUp, log), tap)];
        log.push({ event: { ...tap, id: uuid(index), settled } });
        const gauges = less(read(log).gauges, before.gauges);
        const repairs = gauges.filter((points, at) => points > 0 && GAUGES[at].name !== "tyres");
        standing.set(index, {
          gauges,
          stopped: tap.type === "pit-stop" && !settled.idle && tap.driverId,
          team: Object.values(TEAMS).findIndex((drivers) => drivers.includes(tap.driverId)),
          repaired: repairs.reduce((sum, points) => sum + points, 0),
        });
      }
      for (const index of new Set(picks.map((pick) => pick % taps.length))) {
        log.push({ event: { id: uuid(100 + index), type: "void", eventId: uuid(index) } });
        standing.delete(index);
        expect(read(log)).toEqual([...standing.values()].reduce(applied, read([])));
      }
    }),
    { numRuns: 300 },
  );
});
