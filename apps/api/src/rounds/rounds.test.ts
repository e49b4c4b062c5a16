import { names, open, rf90, sbmrl } from "@pitboard/rules-core/testing";
import { expect, test } from "vitest";
import { newSecret } from "../access/secrets";
import { sharedTestServer } from "../testing/test-server";

const server = await sharedTestServer();
const { admin, anyone } = server;
const TEAMS = { Amber: "Ada Bo", Blue: "Cy Di" };
const STANDARD = { tyres: 6, brakes: 3, gearbox: 3, body: 3, engine: 3, suspension: 2 };

const leader = async (path) => (await anyone.get(`${path}/standings`)).body.drivers[0];

async function playerOf(teamId) {
  const { secret, digest } = newSecret();
  await server.services.database.prisma.playerLink.create({ data: { teamId, digest } });
  return server.as(secret);
}

test("a result is kept as entered, and scored after the robot swap", async () => {
  const { path, result } = await admin.addSeason(rf90(TEAMS).team("Blue", { robots: "fast" }).toCome(4));
  const entered = result("Di Ada Bo:engine Cy:dsq");
  expect((await anyone.put(`${path}/rounds/1/result`, entered)).status).toBe(401);
  expect((await admin.put(`${path}/rounds/1/result`, entered)).status).toBe(200);
  expect((await anyone.get(`${path}/rounds/1/result`)).body).toEqual(entered);
  expect(await leader(path)).toMatchObject({ name: "Cy", points: 10 });
  for (const n of ["0", "5", "one"])
    expect((await admin.put(`${path}/rounds/${n}/result`, entered)).status).toBe(404);
});

test("of two people editing one result, the second is told and nothing is lost", async () => {
  const { path, result } = await admin.addSeason(sbmrl(TEAMS).round());
  const address = `${path}/rounds/1/result`;
  const headers = { "If-Match": (await admin.get(address)).headers.get("ETag") };
  const replies = await Promise.all(
    ["Ada Bo", "Bo Ada"].map((order) => admin.put(address, result(order), headers)),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 412]);
  expect((await leader(path)).name).toBe(replies[0].status === 200 ? "Ada" : "Bo");
});

test("saving and clearing each answer with the tag that the next change needs", async () => {
  const { path, ids, result } = await admin.addSeason(sbmrl(TEAMS).round());
  const address = `${path}/rounds/1/result`;
  const player = await playerOf(ids.Blue);
  for (const change of [
    () => admin.put(address, result("Ada Bo Cy:collision-by-Ada")),
    () => player.put(address, result("Cy Di")),
    () => admin.delete(address),
    () => admin.put(address, result("Di")),
  ]) {
    expect((await change()).headers.get("ETag")).toBe((await admin.get(address)).headers.get("ETag"));
  }
});

test("a result restored from the log scores for the teams that it scored for then", async () => {
  const { path, ids } = await admin.addSeason(open(TEAMS).race("Ada"));
  await admin.put(`${path}/rounds/1/result`, { entries: [{ driverId: ids.Ada, teamId: ids.Blue }] });
  const [corrected] = (await admin.get(`${path}/log`)).body.entries;
  await admin.put(`${path}/rounds/1/result`, { entries: corrected.results[0].from });
  expect((await anyone.get(`${path}/standings`)).body.teams[0]).toMatchObject({ name: "Amber", points: 25 });
});

test("the log says who changed what and why, and holds a cleared result whole", async () => {
  const { path, result } = await admin.addSeason(sbmrl(TEAMS).race("Ada Bo"));
  await admin.put(`${path}/rounds/1/result`, { ...result("Bo Ada"), reason: "Photo finish" });
  await admin.delete(`${path}/rounds/1/result`);
  const [cleared, corrected] = (await anyone.get(`${path}/log`)).body.entries;
  expect(corrected).toMatchObject({
    by: "Admin",
    action: "corrected the result of round 1 (Monza)",
    reason: "Photo finish",
    differences: [{ from: "Ada, Bo", to: "Bo, Ada" }],
  });
  await admin.put(`${path}/rounds/1/result`, { entries: cleared.results[0].from });
  expect(await leader(path)).toMatchObject({ name: "Bo", points: 25 });
});

test("a player's result counts only once the Director confirms it", async () => {
  const { path, ids, result } = await admin.addSeason(sbmrl(TEAMS).round());
  const address = `${path}/rounds/1/result`;
  const player = await playerOf(ids.Blue);
  expect((await player.put(address, result("Cy Cy"))).status).toBe(422);
  expect((await player.put(address, result("Cy Di"))).body.provisional).toBe(true);
  expect((await leader(path)).points).toBe(0);

  const { provisional } = (await admin.get(address)).body;
  expect(provisional.by).toBe("Blue (team link)");
  await admin.put(address, { entries: provisional.entries });
  expect(await leader(path)).toMatchObject({ name: "Cy", points: 25 });
  expect((await anyone.get(path)).body.provisional).toEqual([]);
});

test("a player declares for their own team, and for one that they run for an absentee", async () => {
  const { path, ids } = await admin.addSeason(sbmrl(TEAMS).round());
  const player = await playerOf(ids.Blue);
  const declare = async (body) => (await player.patch(`${path}/rounds/1/sheet`, body)).status;
  expect(await declare({ setups: { [ids.Cy]: STANDARD } })).toBe(200);
  expect(await declare({ gridRolls: { [ids.Ada]: [4] } })).toBe(403);
  await admin.patch(`${path}/rounds/1/sheet`, { absences: { [ids.Amber]: { runBy: ids.Di } } });
  expect(await declare({ gridRolls: { [ids.Ada]: [4] } })).toBe(200);
});

test("a grid that was started stays as raced through a correction", async () => {
  const { path, result } = await admin.addSeason(sbmrl(TEAMS).race("Ada Bo Cy Di").round());
  expect((await admin.post(`${path}/rounds/2/start`)).status).toBe(200);
  await admin.put(`${path}/rounds/1/result`, result("Di Cy Bo Ada"));
  const { grid, pitOrder } = (await anyone.get(`${path}/rounds/2/sheet`)).body;
  expect([names(grid), names(pitOrder), grid[0].wearPoints]).toEqual(["Di Cy Bo Ada", "Amber Blue", 20]);
});

test("an open screen hears of a saved result", async () => {
  const { path, result } = await admin.addSeason(sbmrl(TEAMS).round());
  const stream = await fetch(`${server.url}/api/v1${path}/live`);
  const { revision } = (await admin.put(`${path}/rounds/1/result`, result("Ada"))).body;
  let heard = "";
  for await (const text of stream.body.pipeThrough(new TextDecoderStream())) {
    heard += text;
    if (heard.includes(`data: ${revision}\n`)) break;
  }
  expect(revision).toBe((await anyone.get(path)).body.revision);
});
