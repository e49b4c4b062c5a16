import { randomUUID } from "node:crypto";
import { names, sbmrl } from "@pitboard/rules-core/testing";
import { expect, test } from "vitest";
import { addTeamLink } from "../testing/cast";
import { sharedTestServer } from "../testing/test-server";

const server = await sharedTestServer();
const { admin, anyone } = server;

const RACED = sbmrl({ Amber: "Ada Bo", Blue: "Cy Di" }).race("Ada Bo Cy Di", { circuit: "Spa" });
const AT_HOME = { tyres: 6, brakes: 3, gearbox: 3, body: 4, engine: 3, suspension: 2 };

async function ok(request) {
  const { status, body } = await request;
  expect(status, JSON.stringify(body)).toBeLessThan(300);
  return body;
}

const PREPARED = RACED.driver("Ada", { country: "IE" })
  .round({ circuit: "Silverstone", setups: { Ada: AT_HOME }, stalls: { Amber: 1, Blue: 2 } })
  .round({ circuit: "Monza", absentia: ["Blue"], runBy: { Blue: "Bo" } })
  .with({ waivers: [{ rule: "sbmrl.grid", round: 2, reason: "Agreed" }] });
const absent =
  (n) =>
  ({ path, ids }, on) =>
    admin.patch(`${path}/rounds/${n}/sheet`, { absences: { [ids.Amber]: on ? {} : null } });
const CHANGES = {
  "cancelling a home round": ({ path, rounds }, on) =>
    admin.put(`${path}/calendar`, { rounds: rounds.with(1, { ...rounds[1], cancelled: on }) }),
  "the absence of a team with a setup": absent(2),
  "the absence of a team that runs another's cars": absent(3),
  "marking the pole-sitter away": ({ path, ids }, on) =>
    admin.patch(`${path}/rounds/2/sheet`, { away: on ? [ids.Ada] : [] }),
  "a start from a grid set by hand": ({ path }, on) =>
    admin.send(on ? "POST" : "DELETE", `${path}/rounds/2/start`),
  "a correction": ({ path, result }, on) =>
    admin.put(`${path}/rounds/1/result`, result(on ? "Di Cy Bo Ada" : "Ada Bo Cy Di")),
};

test.each(Object.keys(CHANGES))(
  "what %s sets aside is stored, so that its opposite puts it back",
  async (name) => {
    const added = await admin.addSeason(PREPARED);
    const { path, ids } = added;
    await ok(admin.put(`${path}/rounds/2/grid`, { grid: [ids.Ada, ids.Bo, ids.Cy, ids.Di] }));
    const facts = async () => (await anyone.get(path)).body.season;
    const before = await facts();
    const change = (on) => CHANGES[name]({ ...added, rounds: before.rounds }, on);
    await ok(change(true));
    expect(await facts()).not.toEqual(before);
    await ok(change(false));
    expect(await facts()).toEqual(before);
  },
);

test("a correction that changes who picks first says whose stalls to pick again", async () => {
  const { path, ids, result } = await admin.addSeason(PREPARED);
  await ok(admin.put(`${path}/rounds/1/result`, result("Di Cy Bo Ada")));
  const { stallsToPickAgain } = await ok(anyone.get(`${path}/rounds/2/sheet`));
  expect(new Set(stallsToPickAgain)).toEqual(new Set([ids.Amber, ids.Blue]));
});

test("a season file carries what was set aside, so that the opposite change works on its copy too", async () => {
  const added = await admin.addSeason(
    RACED.driver("Ada", { country: "IE" })
      .round({ circuit: "Silverstone", setups: { Ada: AT_HOME } })
      .round(),
  );
  const exported = async ({ path }) => (await admin.get(`${path}/export.json`)).body;
  const cancel = async ({ path }, cancelled) => {
    const { rounds } = (await admin.get(path)).body.season;
    await ok(admin.put(`${path}/calendar`, { rounds: rounds.with(1, { ...rounds[1], cancelled }) }));
  };
  const before = await exported(added);
  await cancel(added, true);
  const copy = await admin.addSeason({ file: await exported(added) });
  await cancel(copy, false);
  expect(await exported(copy)).toEqual(before);
});

test.each([
  ["before it was cleared", ["correct", "clear"], { restores: "history" }],
  ["while it was cleared", ["clear", "correct"], { restores: "undo" }],
  ["before it was cleared and typed again", ["correct", "clear"], {}],
])("a result comes back with its raced grid, though round 1 was corrected %s", async (_, steps, how) => {
  const { path, result } = await admin.addSeason(RACED.race("Bo Ada Di Cy"));
  const orders = async () => {
    const { grid, pitOrder } = await ok(anyone.get(`${path}/rounds/2/sheet`));
    return [grid, pitOrder].map(names);
  };
  const change = {
    correct: () => admin.put(`${path}/rounds/1/result`, result("Di Cy Bo Ada")),
    clear: () => admin.delete(`${path}/rounds/2/result`),
  };
  for (const step of steps) await ok(change[step]());
  expect(await orders()).toEqual(["Ada Bo Cy Di", "Blue Amber"]);
  await ok(admin.put(`${path}/rounds/2/result`, { ...result("Bo Ada Di Cy"), ...how }));
  expect(await orders()).toEqual(["Di Cy Bo Ada", "Amber Blue"]);
});

test("a false start's log is kept, or wiped and brought back from the history", async () => {
  const { path, ids } = await admin.addSeason(RACED.round());
  const round = `${path}/rounds/2`;
  const wear = (points) => ({ id: randomUUID(), type: "wear", driverId: ids.Di, category: "tyres", points });
  const tyres = async () => (await anyone.get(`${round}/race`)).body.cars[0].wear.tyres;
  const wiped = async () => (await anyone.get(`${path}/log`)).body.entries.filter((it) => it.raceLogOf);
  const startAgain = async (query) => {
    await ok(admin.delete(`${round}/start${query}`));
    await ok(admin.post(`${round}/start`));
  };
  const first = wear(4);
  await ok(admin.post(`${round}/start`));
  await ok(admin.post(`${round}/events`, first));

  await startAgain("");
  expect(await tyres()).toBe(2);
  await startAgain("?log=discard");
  // A phone that never heard back sends its tap again.
  expect((await admin.post(`${round}/events`, first)).status).toBe(200);
  expect([await tyres(), (await anyone.get(`${round}/events`)).body.events]).toEqual([6, []]);
  expect((await admin.delete(`${round}/start?log=burn`)).status).toBe(400);

  await ok(admin.post(`${round}/events`, wear(1)));
  const [{ seq, action }] = await wiped();
  expect(action).toBe("wiped the race log of round 2 (Spa)");
  expect((await admin.post(`${path}/rounds/1/events/restorations`, { seq })).status).toBe(404);
  await ok(admin.post(`${round}/events/restorations`, { seq }));
  expect((await admin.post(`${round}/events/restorations`, { seq })).status).toBe(404);
  expect(await tyres()).toBe(2);

  const [second, ...others] = await wiped();
  await ok(admin.post(`${round}/events/restorations`, { seq: second.seq }));
  expect([await tyres(), others]).toEqual([5, []]);
});

test("a player's result comes back as it was sent, after it was confirmed or turned down", async () => {
  const { leagueId, path, ids, result } = await admin.addSeason(RACED);
  const player = await addTeamLink(server, leagueId, ids.Blue);
  const round = `${path}/rounds/1`;
  const restore = (headers) => admin.post(`${round}/provisional-result/restorations`, undefined, headers);
  expect((await restore()).status).toBe(404);

  await ok(player.put(`${round}/result`, { ...result("Cy Di"), reason: "Photo finish" }));
  const sent = await ok(admin.get(`${round}/result`));
  expect(sent.provisional).toMatchObject({ by: "Blue (team link)", reason: "Photo finish" });

  const confirmed = await admin.put(`${round}/result`, result("Cy Di"));
  expect((await anyone.get(path)).body.provisional).toEqual([]);
  await ok(admin.put(`${round}/result`, { entries: sent.entries }));
  expect((await restore({ "If-Match": confirmed.headers.get("ETag") })).status).toBe(412);
  await ok(restore());
  expect(await ok(admin.get(`${round}/result`))).toEqual(sent);

  const turnedDown = await admin.delete(`${round}/provisional-result`);
  await ok(restore({ "If-Match": turnedDown.headers.get("ETag") }));
  expect(await ok(admin.get(`${round}/result`))).toEqual(sent);
});

test("a season goes back to a draft only while it has no result, not even a player's", async () => {
  const { leagueId, path, ids, result } = await admin.addSeason(sbmrl({ Amber: "Ada Bo" }).round());
  const player = await addTeamLink(server, leagueId, ids.Amber);
  await ok(player.put(`${path}/rounds/1/result`, result("Ada")));
  expect((await admin.delete(`${path}/start`)).body.detail).toContain("turn it down first");
  await ok(admin.delete(`${path}/rounds/1/provisional-result`));
  await ok(admin.delete(`${path}/start`));
  expect((await anyone.get(path)).body.season.status).toBe("draft");
  expect((await admin.delete(path)).status).toBe(204);

  expect((await admin.delete(`${(await admin.addSeason(RACED)).path}/start`)).status).toBe(422);
});
