import { findDriver, runningOrder } from "@pitboard/rules-core";
import { names, sbmrl } from "@pitboard/rules-core/testing";
import { describe, expect, test } from "vitest";
import { readPdf } from "../reports/testing/read-pdf";
import { sharedTestServer } from "../testing/test-server";

const { admin } = await sharedTestServer();
const FOUR = { Amber: "Ada Bo", Blue: "Cy Di" };
const inItaly = (season) =>
  season.drivers.reduce((it, { name }) => it.driver(name, { country: "IT" }), season);
const closed = inItaly(sbmrl(FOUR)).race("Ada Bo Cy Di").with({ name: "2025", status: "closed" });
const rulesOf = ({ body }) => body.violations?.map(({ rule }) => rule);
const viewOf = async ({ path }) => (await admin.get(path)).body;

describe("a ban holds", () => {
  const start = async (leagueId) => {
    const draft = await admin.addSeason(
      inItaly(sbmrl(FOUR)).round().with({ name: "Another", status: "draft" }),
      leagueId,
    );
    return admin.post(`${draft.path}/start`);
  };

  test("beside a draft that was left", async () => {
    const { path, leagueId } = await admin.addSeason(closed);
    await admin.post(`${path}/next`, { name: "2026" });
    expect(rulesOf(await start(leagueId))).toEqual(["sbmrl.expulsion"]);
  });

  test("when its season is archived", async () => {
    const { path, leagueId } = await admin.addSeason(closed);
    await admin.put(`${path}/archived`, { archived: true });
    expect(rulesOf(await start(leagueId))).toEqual(["sbmrl.expulsion"]);
  });

  const underWay = inItaly(sbmrl(FOUR)).race("Di Cy Bo Ada").round().with({ name: "Under way" }).file;
  const rows = ["Di,Blue", "Cy,Blue", "Bo,Amber", "Ada,Amber"].map((car, at) => `1,Monza,${at + 1},${car}`);
  const sheet = ["Round,Circuit,Position,Driver,Team", ...rows].join("\n");
  const crowd = Array.from({ length: 50 }, (_, n) => `Driver ${n}`);
  const large = {
    ...underWay,
    name: "Large",
    ruleset: "open",
    options: undefined,
    drivers: crowd.map((name) => ({ name })),
    rounds: Array(20).fill({ circuit: "Spa", result: crowd.map((driver) => ({ driver })) }),
  };
  const IMPORTS = {
    "a file with no result": ["seasons?", { ...underWay, rounds: [{ circuit: "Monza" }] }],
    "a file with results": ["seasons?", underWay],
    "one of several files": ["imports/files?", { seasons: [{ file: underWay }] }],
    "a file beside a large one": ["imports/files?", { seasons: [{ file: underWay }, { file: large }] }],
    "a sheet": ["imports?name=Under%20way&ruleset=sbmrl&", sheet],
  };

  test.each(Object.keys(IMPORTS))("for %s, unless it is waived", async (kind) => {
    const [route, body] = IMPORTS[kind];
    const { leagueId } = await admin.addSeason(closed);
    const send = (query = "") => admin.post(`/leagues/${leagueId}/${route}${query}`, body);
    expect(rulesOf(await send())).toEqual(["sbmrl.expulsion"]);
    const path = `/seasons/${(await send("waiveBan=Pardoned")).body.id}`;
    const file = (await admin.get(`${path}/export.json`)).body;
    expect(file.waivers).toEqual([{ rule: "sbmrl.expulsion", reason: "Pardoned", driver: "Di" }]);
    await admin.addSeason({ file }, (await admin.addSeason(closed)).leagueId);
  });

  test("but not for a season that was raced before it", async () => {
    const { leagueId } = await admin.addSeason(closed);
    const dated = { ...underWay, rounds: underWay.rounds.map((round) => ({ ...round, date: "2019-05-01" })) };
    for (const [route, body] of [
      ["seasons", dated],
      ["imports?ruleset=sbmrl&name=Cup%202020", sheet],
      ["imports?ruleset=sbmrl&name=First&year=2018", sheet],
    ])
      expect((await admin.post(`/leagues/${leagueId}/${route}`, body)).status).toBe(201);
  });

  test("for a season that came in closed, once it is reopened", async () => {
    const { leagueId } = await admin.addSeason(closed);
    const { path } = await admin.addSeason(closed.with({ name: "The next" }), leagueId);
    expect(rulesOf(await admin.post(`${path}/reopen`))).toEqual(["sbmrl.expulsion"]);
    await admin.post(`${path}/waivers?honours=keep`, { rule: "sbmrl.expulsion", reason: "Pardoned" });
    expect((await admin.post(`${path}/reopen`)).status).toBe(200);
  });

  test("until a following season has been raced to its end", async () => {
    const { leagueId } = await admin.addSeason(closed);
    await admin.addSeason(sbmrl({ Amber: "Ada Bo" }).race("Ada Bo").with({ name: "2026" }), leagueId);
    expect((await start(leagueId)).status).toBe(200);
  });
});

test("the same season comes in once", async () => {
  const { leagueId } = await admin.addSeason(closed.with({ name: "Winter Cup" }));
  const sheet = "Round,Circuit,Position,Driver\n1,Monza,1,Ada\n";
  const other = await admin.addSeason(closed, leagueId);
  for (const reply of [
    await admin.post(`/leagues/${leagueId}/seasons`, { ...closed.file, name: "WINTER CUP" }),
    await admin.post(`/leagues/${leagueId}/imports?name=winter%20cup&ruleset=open`, sheet),
    await admin.patch(other.path, { name: "Winter cup" }),
  ]) {
    expect([reply.status, reply.body.violations?.[0].message]).toEqual([
      422,
      expect.stringContaining("called Winter Cup"),
    ]);
  }
});

test("undated seasons go by their year, and an admin can put them in order", async () => {
  const leagueId = await admin.addLeague();
  const newestFirst = async () => (await admin.get(`/leagues/${leagueId}`)).body.seasons;
  const sheet = "Round,Circuit,Position,Driver\n1,Monza,1,Ada\n";
  for (const query of ["name=Now", "name=Cup%202021", "name=First&year=2019"])
    await admin.post(`/leagues/${leagueId}/imports?ruleset=open&${query}`, sheet);
  const seasons = await newestFirst();
  expect(seasons.map(({ name }) => name)).toEqual(["Now", "Cup 2021", "First"]);

  const order = (list, headers) =>
    admin.put(`/leagues/${leagueId}/season-order`, { ids: list.map(({ id }) => id) }, headers);
  expect((await order(seasons.slice(1))).status).toBe(422);
  const opened = { "If-Match": (await admin.get(`/leagues/${leagueId}`)).headers.get("ETag") };
  expect((await order(seasons, opened)).status).toBe(204);
  expect((await order(seasons.toReversed(), opened)).status).toBe(412);
  expect((await admin.patch(`/leagues/${leagueId}`, { name: "Ours" }, opened)).status).toBe(200);
  expect((await newestFirst()).map(({ name }) => name)).toEqual(["First", "Cup 2021", "Now"]);
});

test("a ruling that would change a closed season's honours asks first", async () => {
  const added = await admin.addSeason(closed);
  const { path, ids } = added;
  const deduct = (points, query = "") =>
    admin.post(`${path}/adjustments${query}`, { driverId: ids.Ada, points, reason: "Stewards" });
  expect((await deduct(-1)).status).toBe(200);
  expect((await deduct(-7)).body.violations).toMatchObject([{ rule: "season.corrections", path: "honours" }]);
  expect(
    (await admin.put(`${path}/rounds/1/result`, { ...added.result("Bo Ada Cy Di"), honours: "ask" })).status,
  ).toBe(422);
  expect((await deduct(-7, "?honours=update")).status).toBe(200);
  expect((await viewOf(added)).season.honours.drivers).toEqual([ids.Bo]);
});

test("a return, the order of racing and amendments are stored, and the report tells them", async () => {
  const added = await admin.addSeason(
    sbmrl(FOUR).race("Ada Bo Cy Di").round().race("Ada Bo Cy Di").toCome(2),
  );
  const { path, ids } = added;
  const replace = (driverId, name, fromRound) =>
    admin.post(`${path}/replacements`, { driverId, fromRound, newcomer: { name }, reason: "Away" });
  await admin.put(`${path}/rounds/2/result`, added.result("Di Cy Bo Ada"));
  await replace(ids.Cy, "Ed", 4);
  const ed = (await viewOf(added)).season.drivers.find(({ name }) => name === "Ed").id;
  await replace(ed, "Cy", 5);
  const { season } = await viewOf(added);
  await admin.patch(path, { options: { ...season.options, points: [9, 6] }, reason: "Voted" });
  expect([runningOrder(season), findDriver(season, ids.Cy).returns]).toEqual([
    [1, 3, 2],
    [{ fromRound: 5, replaces: ed }],
  ]);

  const text = JSON.stringify(await readPdf((await admin.get(`${path}/export.pdf`)).body));
  for (const words of [
    "Ed replaced Cy from round 4",
    "Cy came back in place of Ed",
    "Changes after the start",
    "Voted",
  ])
    expect(text).toContain(words);

  await admin.put(`${path}/running-order`, { rounds: [1, 2, 3] });
  await admin.delete(`${path}/replacements/5/${ids.Cy}`);
  await admin.delete(`${path}/replacements/4/${ed}`);
  const undone = (await viewOf(added)).season;
  expect([runningOrder(undone), names(undone.drivers), undone.waivers]).toEqual([
    [1, 2, 3],
    "Ada Bo Cy Di",
    [],
  ]);
});
