import { expect, test } from "vitest";
import { open, sbmrl } from "../testing";
import { rollCallFrom } from "./answers";
import { decide } from "./decide";
import { withPreparation } from "./race-preparation";

const league = sbmrl({ Amber: "Ada Bo", Blue: "Cy Di", Green: "Ed Flo" }).toCome(2);

test("a team is absent only if none of it comes", () => {
  expect(rollCallFrom(league, 1, { Ada: "cant", Bo: "maybe", Cy: "cant" })).toBeUndefined();
  const answers = { Ada: "cant", Bo: "cant", Flo: "coming" };
  const rollCall = rollCallFrom(league, 1, answers);
  expect(rollCall).toEqual({ absences: { Amber: {} } });

  const { season, violations } = decide(league, withPreparation(league, 1, rollCall));
  expect([violations, rollCallFrom(season, 1, answers)]).toEqual([[], undefined]);
  expect(rollCallFrom(season, 1, { Ada: "coming", Bo: "cant" })).toEqual({ absences: { Amber: null } });
});

test("elsewhere whoever cannot come misses the race, and silence leaves the Director's word standing", () => {
  const season = withPreparation(open({ "": "Ada Bo Cy Di" }).toCome(1), 1, { away: ["Ada", "Bo"] });
  expect(rollCallFrom(season, 1, { Ada: "coming", Cy: "cant", Di: "maybe" })).toEqual({ away: ["Bo", "Cy"] });
});

test("a lone driver whose car another player runs is left so by a can't, and is back by a coming", () => {
  const season = open({ "": "Ada Bo" })
    .with({ ruleset: "formula-d" })
    .round({ driversInAbsentia: { Ada: "Bo" } });
  expect(rollCallFrom(season, 1, { Ada: "cant" })).toBeUndefined();
  expect(rollCallFrom(season, 1, { Ada: "coming" })).toEqual({ absences: { Ada: null } });
});
