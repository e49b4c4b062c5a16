import { names, open, rf90, sbmrl } from "@pitboard/rules-core/testing";
import { describe, expect, test } from "vitest";
import { readPdf } from "../reports/testing/read-pdf";
import { sharedTestServer } from "../testing/test-server";

// Slips that once changed a table unnoticed, each played from the request to what is then stored.

const { admin } = await sharedTestServer();
const FOUR = { Amber: "Ada Bo", Blue: "Cy Di" };
const inItaly = (season) =>
  season.drivers.reduce((it, { name }) => it.driver(name, { country: "IT" }), season);
const factsOf = async ({ path }) => (await admin.get(path)).body.season;
const fileOf = async ({ path }) => (await admin.get(`${path}/export.json`)).body;
const outcome = ({ status, body }) => [status, ...new Set(body.violations?.map(({ rule }) => rule))];
const replace = ({ path }, driverId, name, fromRound) =>
  admin.post(`${path}/replacements`, { driverId, fromRound, newcomer: { name }, reason: "Moved away" });

async function editRound(added, n, changes) {
  const { rounds } = await factsOf(added);
  return admin.put(`${added.path}/calendar`, {
    rounds: rounds.with(n - 1, { ...rounds[n - 1], ...changes }),
  });
}

async function editEntrant(added, name, changes) {
  const { teams, drivers } = await factsOf(added);
  const edited = (list) => list.map((it) => (it.name === name ? { ...it, ...changes } : it));
  return admin.put(`${added.path}/entry-list`, { teams: edited(teams), drivers: edited(drivers) });
}

test("the last driver is expelled, though they were replaced for the finale", async () => {
  const added = await admin.addSeason(sbmrl(FOUR).race("Ada Bo Di Cy").race("Ada Bo Di Cy").round());
  await replace(added, added.ids.Cy, "Ed", 3);
  const { drivers } = await factsOf(added);
  const order = ["Ada", "Bo", "Di", "Ed"].map((name) => drivers.find((it) => it.name === name));
  await admin.put(`${added.path}/rounds/3/result`, { entries: order.map(({ id }) => ({ driverId: id })) });
  await admin.post(`${added.path}/close`);
  expect((await fileOf(added)).honours.expelled).toEqual(["Cy"]);
});

test("a replaced driver comes back as themselves", async () => {
  const added = await admin.addSeason(sbmrl(FOUR).race("Ada Bo Cy Di").toCome(3));
  await replace(added, added.ids.Cy, "Ed", 2);
  const ed = (await factsOf(added)).drivers.find(({ name }) => name === "Ed");
  expect(outcome(await replace(added, ed.id, "Cy", 4))).toEqual([200]);
  expect(names((await factsOf(added)).drivers)).toBe("Ada Bo Cy Ed Di");
});

test("the report says who replaced whom, and the replacement can be undone", async () => {
  const added = await admin.addSeason(sbmrl(FOUR).race("Ada Bo Cy Di").toCome(2));
  const before = await fileOf(added);
  await replace(added, added.ids.Cy, "Ed", 2);
  const pages = await readPdf((await admin.get(`${added.path}/export.pdf`)).body);
  expect.soft(pages.map(({ text }) => text).join(" ")).toContain("Ed replaced Cy");
  const ed = (await factsOf(added)).drivers.find(({ name }) => name === "Ed");
  expect(outcome(await admin.delete(`${added.path}/replacements/2/${ed.id}`))).toEqual([200]);
  expect(await fileOf(added)).toEqual(before);
});

test("a banned name without its accent is questioned", async () => {
  const last = sbmrl({ Amber: "Ada Pérez" }).race("Ada Pérez").with({ status: "closed" });
  const next = inItaly(sbmrl({ Amber: "Ada Perez" }))
    .round()
    .with({ name: "Next", status: "draft" });
  const { path } = await admin.addSeason(next, (await admin.addSeason(last)).leagueId);
  expect(outcome(await admin.post(`${path}/start`))).toEqual([422, "sbmrl.expulsion"]);
});

test("a postponed round's grid follows the points and the penalty of the round raced before it", async () => {
  const { path, result } = await admin.addSeason(sbmrl(FOUR).race("Ada Bo Cy Di").toCome(3));
  await admin.put(`${path}/rounds/3/result`, result("Di Cy Ada Bo:collision-by-Cy"));
  expect(names((await admin.get(`${path}/rounds/2/sheet`)).body.grid)).toBe("Bo Di Cy Ada");
});

describe("a closed season", () => {
  test("keeps a team's name when a later season types over it", async () => {
    const old = await admin.addSeason(open(FOUR).race("Ada Bo").with({ name: "2025", status: "closed" }));
    const now = await admin.addSeason(open(FOUR).race("Bo Ada").with({ name: "2026" }), old.leagueId);
    const { status } = await editEntrant(now, "Amber", { name: "Gold" });
    expect([(await fileOf(old)).honours.teams, status]).toEqual([["Amber"], 422]);
  });

  test("is locked, though a waiver closed it early", async () => {
    const added = await admin.addSeason(open(FOUR).race("Ada Bo").round());
    await admin.post(`${added.path}/waivers`, { rule: "season.order", reason: "Out of time" });
    await admin.post(`${added.path}/close`);
    expect(outcome(await editRound(added, 1, { multiplier: 2 }))).toEqual([422, "season.closed"]);
  });
});

test.each([
  ["another place for the league's own circuit", { circuit: "Desert Oval" }],
  ["cancelling a raced round", { cancelled: true }],
])("RF90's lock covers %s", async (_, changes) => {
  const added = await admin.addSeason(rf90(FOUR).race("Ada Bo", { circuit: "Harbour Loop" }).toCome(4));
  expect(outcome(await editRound(added, 1, changes))).toEqual([422, "rf90.locked"]);
});

test("a grid set by hand places every starter", async () => {
  const { path, ids } = await admin.addSeason(open(FOUR).round());
  const saved = await admin.put(`${path}/rounds/1/grid`, { grid: [ids.Di, ids.Cy] });
  expect(outcome(saved)).toEqual([422, "season.integrity"]);
});

test("a driver who joins at round 3 cannot have round 2 as their home race", async () => {
  const added = await admin.addSeason(
    ["Austin", "Sebring", "Daytona"]
      .reduce((it, circuit) => it.round({ circuit }), sbmrl({ Amber: "Ada Bo Zed" }).race("Ada Bo"))
      .driver("Bo", { untilRound: 2 })
      .driver("Zed", { fromRound: 3, country: "US" }),
  );
  expect(outcome(await editEntrant(added, "Zed", { homeRound: 2 }))).toEqual([422, "sbmrl.home-race"]);
});

describe("a ban that a correction has left standing", () => {
  /** Last season ends up expelling Cy and Di, and Cy is in this one. */
  async function scene() {
    const old = await admin.addSeason(
      sbmrl(FOUR).race("Ada Bo Cy Di").race("Ada Bo Cy Di").with({ status: "closed" }),
    );
    const next = inItaly(sbmrl({ Amber: "Ada Bo", Blue: "Cy Ed" })).round();
    const now = await admin.addSeason(next.with({ name: "Next", status: "draft" }), old.leagueId);
    await admin.post(`${now.path}/start`);
    await admin.put(`${old.path}/rounds/2/result`, { ...old.result("Ada Bo Di Cy"), honours: "update" });
    expect((await factsOf(now)).banned).toEqual(["Cy", "Di"]);
    return { old, now };
  }

  test("is no new fault when the name is respelt", async () => {
    const { now } = await scene();
    expect(outcome(await editEntrant(now, "Cy", { name: "CY", retyped: "spelling" }))).toEqual([200]);
  });

  test("excuses no merge that brings in a second banned driver", async () => {
    const { old, now } = await scene();
    const merge = admin.post(`/leagues/${old.leagueId}/drivers/${now.ids.Ed}/merge`, { into: old.ids.Di });
    expect(outcome(await merge)).toEqual([422, "sbmrl.expulsion"]);
  });
});

test.each([
  [
    "a finisher's team set to none",
    ({ path, ids }) =>
      admin.put(`${path}/rounds/1/result`, { entries: [{ driverId: ids.Ada, teamId: null }] }),
  ],
  ["a round's circuit", (added) => editRound(added, 2, { circuitKey: "imola" })],
  [
    "a merge",
    async ({ leagueId, ids }) => {
      const other = await admin.addSeason(open({ "": "Adah" }).round().with({ name: "Other" }), leagueId);
      return admin.post(`/leagues/${leagueId}/drivers/${ids.Ada}/merge`, { into: other.ids.Adah });
    },
  ],
])("History shows the difference made by %s", async (_, change) => {
  const added = await admin.addSeason(open(FOUR).race("Ada").round({ circuit: "Monza" }));
  expect((await change(added)).status).toBeLessThan(300);
  expect((await admin.get(`${added.path}/log`)).body.entries[0].differences).not.toEqual([]);
});
