import {
  differences,
  resultEntrySchema,
  seasonFileSchema,
  seasonFileText,
  seasonFromFile,
  seasonOf,
} from "@pitboard/rules-core";
import { expect, test } from "vitest";
import { resultTag } from "../rounds/result-state";
import { sharedTestServer } from "../testing/test-server";

const { admin } = await sharedTestServer();
const SETUP = { tyres: 6, brakes: 3, gearbox: 3, body: 3, engine: 3, suspension: 2 };
const head = { format: "pitboard-season", version: 1, name: "Everything", status: "closed", director: "Ada" };

// Between them, these two set every field that a season has.
const FORMULA_D = {
  ...head,
  ruleset: "formula-d",
  timeZone: "Europe/Rome",
  sealedSetups: true,
  options: {
    points: [9, 6, 4],
    retirementsScore: true,
    tieBreak: ["last-race", "countback"],
    bestResults: 3,
    pointsByField: { 6: [12, 9, 6] },
    bonuses: [{ name: "Pole", points: 1, within: 3 }],
    teamCars: 1,
    teamBestResults: 2,
    standInPoints: "seat",
    guests: "take-places",
    grid: "standings",
    dicePole: "lowest",
    teamSize: "any",
    laps: 3,
    wearPoints: 20,
    homeBonus: 2,
    wearMinimum: 2,
    wearMaximum: { tyres: 9 },
    standardSetup: SETUP,
    recoveryPoints: 3,
    pitPicks: "grid",
    collisionPenalty: 2,
    expulsion: true,
    yellowFlag: true,
    overRev: true,
    slipstream: false,
    counters: [{ name: "Boosts", start: 2 }],
  },
  teams: [{ name: "Amber", colour: "#f2a900" }, { name: "Blue" }],
  drivers: [
    {
      name: "Ada",
      code: "AAA",
      team: "Amber",
      player: "A player",
      country: "NZ",
      homeRound: 3,
      homeHeld: true,
      homePick: 2,
    },
    { name: "Bo", team: "Amber" },
    { name: "Cy", team: "Blue", untilRound: 1, returns: [{ fromRound: 3, untilRound: 3, replaces: "Di" }] },
    { name: "Di", team: "Blue", fromRound: 2, untilRound: 2, replaces: "Cy" },
    { name: "Ed" },
    { name: "Eve", role: "reserve" },
    { name: "Gil", role: "guest" },
  ],
  rounds: [
    {
      circuit: "Monza",
      circuitKey: "monza",
      country: "IT",
      date: "2027-01-14",
      time: "19:30",
      venue: "The club",
      laps: 1,
      points: [3, 2],
      multiplier: 2,
      away: ["Ed"],
      standIns: { Eve: "Bo" },
      guests: ["Gil"],
      absentia: ["Blue"],
      runBy: { Blue: "Ada" },
      withdrawnRunBy: { Amber: "Cy" },
      gridRolls: { Ada: [3], Bo: [4], Cy: [9] },
      pitRolls: { Amber: [7] },
      stalls: { Amber: 2 },
      pickedAs: { Amber: 2 },
      setups: { Ada: SETUP },
      withdrawnSetups: { Cy: SETUP },
      started: true,
      runOrder: 2,
      racedUnder: { recoveryPoints: 1 },
      grid: ["Ada", "Eve", "Cy", "Gil"],
      withdrawnGrid: ["Ada", "Ed", "Bo", "Cy", "Gil"],
      pitOrder: { Amber: 1, Blue: 2 },
      result: [
        { driver: "Ada", team: "Blue", bonuses: ["Pole"] },
        { driver: "Eve", tied: true },
        { driver: "Cy", status: "retired", cause: "collision", causedBy: "Ada" },
      ],
      report: "A **close** one.\n\nAgain.",
    },
    {
      circuit: "Spa",
      circuitKey: "spa",
      country: "BE",
      friendly: true,
      runOrder: 1,
      driversInAbsentia: { Ada: "Di", Bo: null },
      result: [{ driver: "Di" }],
    },
    { circuit: "The garden", cancelled: true },
  ],
  adjustments: [
    { driver: "Ada", round: 1, points: -1, reason: "Late", finalPlace: 1 },
    { team: "Blue", points: 2, reason: "Cake" },
  ],
  waivers: [{ rule: "sbmrl.wear-total", reason: "Agreed", round: 1, driver: "Ada", team: "Amber" }],
  decisions: [
    {
      kind: "warning",
      date: "2027-01-15",
      text: "Corners do not touch",
      round: 1,
      driver: "Ada",
      rule: "sbmrl.collision",
    },
  ],
  honours: { drivers: ["Ada"], teams: ["Amber"], expelled: ["Ed"] },
};
const RF90 = {
  ...head,
  ruleset: "rf90",
  options: {
    points: [10, 6],
    retirementsScore: false,
    tieBreak: "countback",
    mode: "advanced",
    championships: "both",
    robotTeammates: "extra",
  },
  teams: [{ name: "Amber" }, { name: "Slow", robots: "slow" }],
  drivers: [
    { name: "Ada", team: "Amber", carChart: "Balanced", skill: "Pitting" },
    { name: "Bo", team: "Amber", robot: true },
    { name: "Cy", team: "Slow" },
    { name: "Di", team: "Slow" },
  ],
  rounds: Array.from({ length: 4 }, () => ({ circuit: "The garden", result: [{ driver: "Ada" }] })),
  adjustments: [],
  waivers: [],
  honours: { drivers: ["Ada"], teams: ["Amber"], expelled: [] },
};
const FILES = [FORMULA_D, RF90];
const factsOf = async ({ path }) => seasonOf((await admin.get(path)).body.season);

/** The schema's fields, each as the path of keys to it. */
function fieldsOf(schema, path = []) {
  const { shape, innerType, element, out } = schema.def;
  if (innerType ?? element ?? out) return fieldsOf(innerType ?? element ?? out, path);
  return Object.entries(shape ?? {}).flatMap(([key, field]) => [
    [...path, key],
    ...(key === "racedUnder" ? [] : fieldsOf(field, [...path, key])),
  ]);
}
const holders = (value, [key, ...rest]) =>
  [value ?? []]
    .flat()
    .flatMap((holder) =>
      rest.length > 0 ? holders(holder[key], rest) : holder[key] === undefined ? [] : [holder],
    );

test("the two seasons leave no field of the file out", () => {
  expect(fieldsOf(seasonFileSchema).filter((path) => holders(FILES, path).length === 0)).toEqual([]);
});

test.each(FILES)("every field of $ruleset goes through the database and the file", async (file) => {
  const { path } = await admin.addSeason({ file });
  expect((await admin.get(`${path}/export.json`)).body).toEqual(file);
});

test("every field that can be left out is missed by the history", () => {
  // The first follows from a change of options; the others are what a file gets where it leaves them out.
  const unworded =
    /racedUnder$|^options\.(retirementsScore|tieBreak|championships|robotTeammates)$|^rounds\.(circuitKey|country)$/;
  const silent = fieldsOf(seasonFileSchema).filter((path) => {
    const file = FILES.find((it) => holders(it, path).length > 0);
    const without = structuredClone(file);
    for (const holder of holders(without, path)) delete holder[path.at(-1)];
    const { data } = seasonFileSchema.safeParse(without);
    return data && differences(seasonFromFile(file), seasonFromFile(data)).length === 0;
  });
  expect(silent.map((path) => path.join(".")).filter((name) => !unworded.test(name))).toEqual([]);
});

test("the history notices another tie-break", () => {
  const season = seasonFromFile(RF90);
  expect(differences(season, { ...season, options: { ...season.options, tieBreak: "shared" } })).toHaveLength(
    1,
  );
});

test("every field of a result is in its ETag", async () => {
  const { entries } = (
    await admin.get(`${(await admin.addSeason({ file: FORMULA_D })).path}/rounds/1/result`)
  ).body;
  const fields = Object.keys(resultEntrySchema.shape);
  const tags = fields.map((field) =>
    resultTag({ id: "round" }, { entries: entries.map((entry) => ({ ...entry, [field]: undefined })) }),
  );
  expect(new Set([resultTag({ id: "round" }, { entries }), ...tags]).size).toBe(fields.length + 1);
});

test("the next season keeps what is the league's, and nothing that was this year's", async () => {
  const last = structuredClone(FORMULA_D);
  last.rounds[2] = { circuit: "The garden", result: [{ driver: "Ada" }] };
  last.drivers[4].fromRound = 3;
  last.rounds[0].away = undefined;
  const { body } = await admin.post(`${(await admin.addSeason({ file: last })).path}/next`, { name: "Next" });
  const { honours: _, ...kept } = FORMULA_D;
  expect(JSON.parse(seasonFileText(await factsOf({ path: `/seasons/${body.id}` })))).toEqual({
    ...kept,
    name: "Next",
    status: "draft",
    drivers: [
      { name: "Ada", code: "AAA", team: "Amber", player: "A player", country: "NZ" },
      { name: "Bo", team: "Amber" },
      { name: "Cy", team: "Blue" },
      { name: "Ed" },
      { name: "Eve", role: "reserve" },
    ],
    rounds: [
      {
        circuit: "Monza",
        circuitKey: "monza",
        country: "IT",
        time: "19:30",
        venue: "The club",
        laps: 1,
        points: [3, 2],
      },
      { circuit: "Spa", circuitKey: "spa", country: "BE", friendly: true },
      { circuit: "The garden" },
    ],
    adjustments: [],
    waivers: [],
    decisions: [
      { kind: "warning", date: "2027-01-15", text: "Corners do not touch", rule: "sbmrl.collision" },
    ],
  });
});
