import { expect, test } from "vitest";
import { say } from "../messages/message";
import { SPECTATOR } from "../model/players";
import { sbmrl } from "../testing";
import { tell } from "../testing/english";
import { checkSeason } from "./checks/check-season";
import { differences } from "./differences";
import { withPreparation } from "./race-preparation";
import { differencesSeenBy } from "./sealed-setups";

const SETUP = { tyres: 9, brakes: 4, gearbox: 2, body: 2, engine: 2, suspension: 1 };
const season = sbmrl({ Amber: "Ada Bo", Blue: "Cy Di" })
  .race("Ada Bo Cy Di")
  .toCome(2)
  .with({ sealedSetups: true });
const declared = (setup) => withPreparation(season, 2, { setups: { Cy: setup } });

test("the history keeps a setup sealed when its round is moved or removed", () => {
  const found = differences(season, declared(SETUP));
  const [first, second, third] = season.rounds;
  for (const rounds of [
    [first, third, second],
    [first, { ...third, started: true }],
  ])
    expect(
      differencesSeenBy({ ...season, rounds }, { ...SPECTATOR, teamIds: ["Amber"] }, found)[0].to,
    ).toEqual(say("fact.sealed"));
});

test("so does a history written by the first release", () => {
  const found = [{ subject: "Round 2 (Monza): Cy's setup", to: "9 tyres" }];
  expect(differencesSeenBy(season, SPECTATOR, found)[0].to).toEqual(say("fact.sealed"));
});

test("a refusal quotes no figure of a sealed setup", () => {
  const faults = checkSeason(declared({ ...SETUP, tyres: 12 }));
  expect(faults.map(({ rule }) => rule)).toEqual(["sbmrl.wear-total"]);
  expect(tell(faults[0].message)).not.toMatch(/\d/);
});
