import { describe, expect, test } from "vitest";
import { paddockNotes } from "../documents/race-notes";
import { fieldAt } from "../model/entry-list";
import { ownsCar, runsCar } from "../model/players";
import { names, open } from "../testing";
import { tell } from "../testing/english";
import { decide } from "./decide";
import { playerMayPrepare, withPreparation } from "./race-preparation";

const SETUP = { tyres: 9, brakes: 4, gearbox: 2, body: 2, engine: 2, suspension: 1 };
const league = open({ Amber: "Ada Bo", "": "Cy Di Ed Eve Gus Hal" })
  .with({ ruleset: "formula-d" })
  .driver("Eve", { role: "reserve" })
  .driver("Gus", { role: "guest" })
  .driver("Hal", { role: "guest" });
const seat = (id) => (id === "Amber" ? { teamIds: [id], driverIds: [] } : { teamIds: [], driverIds: [id] });

test.each([
  ["Cy", {}, "Cy", "Cy"],
  ["Ada", {}, "Ada", "Ada"],
  ["Gus", { guests: ["Gus", "Hal"] }, "Gus", "Gus"],
  ["Eve", {}, "", ""],
  ["Eve", { standIns: { Eve: "Ada" } }, "Eve", "Eve"],
  ["Cy", { standIns: { Eve: "Cy" } }, "Eve", "Eve"],
  ["Amber", { standIns: { Eve: "Ada" } }, "Eve Bo", "Eve Bo"],
  ["Cy", { driversInAbsentia: { Di: "Cy", Ed: null } }, "Cy", "Cy Di"],
  ["Amber", { driversInAbsentia: { Di: "Bo" } }, "Ada Bo", "Ada Bo Di"],
  ["Cy", { absentia: ["Amber"], runBy: { Amber: "Cy" } }, "Cy", "Ada Bo Cy"],
  ["Cy", { driversInAbsentia: { Di: "Cy" }, away: ["Cy"] }, "", ""],
])("the player of %s, with %j, owns '%s' and runs '%s'", (id, round, owned, run) => {
  const season = league.round(round);
  const cars = (may) => names(fieldAt(season, 1).filter((car) => may(seat(id), season, 1, car.id)));
  expect([cars(ownsCar), cars(runsCar)]).toEqual([owned, run]);
});

test.each([
  ["Eve", { gridRolls: { Cy: [4] }, setups: { Eve: SETUP } }, true],
  ["Eve", { standIns: { Eve: "Di" } }, false],
  ["Di", { standIns: { Eve: "Di" } }, false],
  ["Di", { absences: { Di: {} } }, true],
  ["Di", { absences: { Ed: { runBy: "Di" } } }, false],
  ["Di", { away: ["Ed"] }, false],
  ["Ada", { setups: { Bo: SETUP } }, false],
  ["Ada", { absences: { Amber: {} } }, false],
  ["Amber", { absences: { Amber: {} }, stalls: { Amber: 1 } }, true],
  ["Hal", { guests: ["Gus", "Hal"] }, true],
  ["Hal", { guests: ["Hal", "Gus"] }, false],
  ["Hal", { guests: [] }, false],
])("may the player of %s send %j? %s", (id, preparation, may) => {
  const season = league.round({ standIns: { Eve: "Cy" }, guests: ["Gus"] });
  expect(playerMayPrepare(seat(id), season, 1, preparation)).toBe(may);
});

describe("a driver with no team in absentia", () => {
  const prepare = (season, preparation) => decide(season, withPreparation(season, 1, preparation));
  const declared = league.round({ setups: { Cy: SETUP } });
  const { season } = prepare(declared, { absences: { Cy: { runBy: "Di" } } });
  const notes = (it) => paddockNotes(it, 1).map(tell);

  test("races on the default setup, and has their own back when they turn up", () => {
    expect([names(fieldAt(season, 1)), season.rounds[0].setups]).toEqual(["Ada Bo Cy Di Ed", {}]);
    expect(prepare(season, { setups: { Cy: SETUP } }).violations).toMatchObject([{ rule: "sbmrl.absentia" }]);
    expect(prepare(season, { absences: { Cy: null } }).season.rounds).toEqual(declared.rounds);
  });

  test("is run by nobody in particular for as long as the runner is missing too", () => {
    const alone = prepare(season, { away: ["Di"] }).season;
    expect([season, alone, prepare(alone, { away: [] }).season].flatMap(notes)).toEqual([
      "In absentia: Cy, run by Di.",
      "In absentia: Cy, run by another player.",
      "In absentia: Cy, run by Di.",
    ]);
  });

  test.each([
    { away: ["Cy"] },
    { standIns: { Eve: "Cy" } },
    { absences: { Ed: { runBy: "Cy" } } },
    { absences: { Gus: {} } },
  ])("refuses %j", (preparation) => {
    expect(prepare(season, preparation).violations).toHaveLength(1);
  });
});
