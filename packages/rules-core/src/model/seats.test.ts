import { describe, expect, test } from "vitest";
import { withCalendar } from "../commands/calendar";
import { decide } from "../commands/decide";
import { differences } from "../commands/differences";
import { replaceDriver, undoReplacement } from "../commands/replacements";
import { withResult } from "../commands/results";
import { writeSeasonFile } from "../import/season-file/write";
import { outlook } from "../outlook/outlook";
import { earnedHonours, expulsionReasons } from "../scoring/honours";
import { standings } from "../scoring/standings";
import { tell, toldReason } from "../testing/english";
import { entries, fromFile, names, sbmrl } from "../testing/season-builder";
import { lineUp } from "./entry-list";
import { handovers, handoverWords } from "./seats";

const FOUR = { Amber: "Ada Bo", Blue: "Cy Di" };
const expelled = (season) => earnedHonours(season).expelled.join(" ");
const replace = (season, driverId, name, fromRound) =>
  decide(season, replaceDriver(season, { driverId, fromRound, newcomer: { name }, reason: "Moved away" }));
const told = (season) => handovers(season).map((handover) => tell(handoverWords(season, handover)));

describe("expulsion judges seats", () => {
  const replacedForTheFinale = sbmrl({ Amber: "Ada Bo", Blue: "Cy Ed Di" })
    .race("Ada Bo Di Cy")
    .race("Ada Bo Di Cy")
    .driver("Cy", { untilRound: 2 })
    .driver("Ed", { fromRound: 3 });

  test("leaving before the finale is no escape", () => {
    const season = replacedForTheFinale.race("Ada Bo Di Ed");
    expect(expelled(season)).toBe("Cy");
    expect(expulsionReasons(season, ["Cy"]).map(toldReason)).toEqual([
      "The seat that Cy and Ed shared finished last with 36 points. Cy started most of its races, and may not race next season.",
    ]);
  });

  test("the newcomer's points can save the seat", () => {
    expect(expelled(replacedForTheFinale.race("Ed Ada Bo Di"))).toBe("Di");
  });

  test("the outlook says so beforehand", () => {
    const risks = outlook(replacedForTheFinale.round()).drivers.map(({ name, expulsion }) => [
      name,
      expulsion,
    ]);
    expect(Object.fromEntries(risks)).toMatchObject({ Cy: "at-risk", Di: "at-risk", Ed: "safe" });
  });

  test("drivers who started equally often are all expelled, and a non-start does not count", () => {
    const shared = sbmrl({ Amber: "Ada Bo", Blue: "Cy Ed Di" })
      .driver("Cy", { untilRound: 2 })
      .driver("Ed", { fromRound: 3 });
    const run = (second) =>
      shared.race("Ada Bo Di Cy").race(second).race("Ada Bo Di Ed").race("Ada Bo Di Ed");
    expect(expelled(run("Ada Bo Di Cy"))).toBe("Cy Ed");
    expect(expelled(run("Ada Bo Di Cy:dns"))).toBe("Ed");
  });

  test("a seat that stood empty is not judged, unless that round was cancelled", () => {
    const late = sbmrl(FOUR).driver("Di", { fromRound: 2 });
    expect(expelled(late.race("Ada Bo Cy").race("Ada Bo Cy Di"))).toBe("Cy");
    expect(expelled(late.round({ cancelled: true }).race("Ada Bo Cy Di"))).toBe("Di");
  });
});

describe("a replacement", () => {
  const season = sbmrl(FOUR).race("Ada Bo Cy Di").toCome(4);

  test("can be undone until the newcomer has raced", () => {
    const { season: replaced } = replace(season, "Cy", "Ed", 2);
    const undo = (from) => decide(from, undoReplacement(from, handovers(from)[0]));
    expect(undo(replaced).violations).toEqual([]);
    expect(differences(season, undo(replaced).season)).toEqual([]);
    const raced = withResult(replaced, 2, entries("Ada @Ed"));
    expect(undo(raced).violations.map(({ message }) => tell(message))).toContain(
      "Ed has raced this season, and cannot be removed from it.",
    );
  });

  test.each([
    ["only cancelled rounds before it", [{ cancelled: true }, {}, {}]],
    ["only friendlies before it", [{ friendly: true }, {}, {}]],
    ["a friendly as its first round", [{}, { friendly: true }, {}]],
    ["a cancelled round as its first", [{}, { cancelled: true }, {}]],
    ["only cancelled rounds after it", [{}, { cancelled: true }]],
  ])("with %s is told, and can be undone", (_, rounds) => {
    const before = rounds.reduce((it, round) => it.round(round), sbmrl(FOUR));
    const { season: replaced, violations } = replace(before, "Cy", "Ed", 2);
    expect([violations, told(replaced)]).toEqual([[], ["Ed replaced Cy from round 2 (Spa)."]]);
    const undone = decide(replaced, undoReplacement(replaced, handovers(replaced)[0]));
    expect([undone.violations, differences(before, undone.season)]).toEqual([[], []]);
  });

  test("keeps the newcomer's round from being moved, unasked, ahead of one that was raced", () => {
    const { season: replaced } = replace(season, "Cy", "Ed", 2);
    const [first, second, ...rest] = replaced.rounds;
    const { violations } = decide(replaced, withCalendar(replaced, [second, first, ...rest]));
    expect(violations.map(({ message }) => tell(message))).toEqual([
      expect.stringMatching(/^Moving round 2 \(Spa\) ahead .* would change who races in it/),
    ]);
  });

  test("lets the replaced driver come back with their own points", () => {
    const { season: replaced } = replace(season, "Cy", "Ed", 2);
    const { season: back, violations } = replace(replaced, "@Ed", "cy", 4);
    expect(violations).toEqual([]);
    expect([2, 3, 4, 5].map((n) => names(lineUp(back, "Blue", n)))).toEqual([
      "Ed Di",
      "Ed Di",
      "Cy Di",
      "Cy Di",
    ]);
    expect(standings(back).drivers.find(({ name }) => name === "Cy").points).toBe(15);
    expect(told(back)).toEqual([
      "Ed replaced Cy from round 2 (Spa).",
      "Cy came back in place of Ed from round 4 (Silverstone).",
    ]);
    expect(told(fromFile(writeSeasonFile(back)))).toEqual(told(back));
    const undone = decide(back, undoReplacement(back, handovers(back)[1]));
    expect([undone.violations, differences(replaced, undone.season)]).toEqual([[], []]);
  });

  test("by somebody who is racing already is refused", () => {
    expect(replace(season, "Cy", "Di", 2).violations.map(({ message }) => tell(message))).toContain(
      "Di is already entered for round 2, and so cannot come back then.",
    );
  });
});
