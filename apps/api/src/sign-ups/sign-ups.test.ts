import { randomUUID } from "node:crypto";
import { open, sbmrl } from "@pitboard/rules-core/testing";
import { expect, test } from "vitest";
import { addMember, addTeamLink } from "../testing/cast";
import { sharedTestServer } from "../testing/test-server";

const server = await sharedTestServer();
const { admin, anyone } = server;
const DRAFT = sbmrl({ Amber: "Ada Bo" })
  .toCome(3)
  .driver("Ada", { country: "IT" })
  .driver("Bo", { country: "BE" })
  .with({ status: "draft" });
const entryOf = (team, ...names) => ({
  team: { name: team, colour: "#123456" },
  drivers: names.map((name) => ({ name, player: `${name}'s player`, country: "IT" })),
});

async function openDraft(draft = DRAFT) {
  const added = await admin.addSeason(draft, await admin.addLeague("private"));
  const { path } = added;
  const { secret } = (await admin.post(`${path}/sign-up-links`)).body;
  const sent = async () => (await admin.get(`${path}/sign-ups`)).body.signUps;
  const settle = async (status, { by = admin, seen } = {}) => {
    const { id, sentAt } = seen ?? (await sent()).at(-1);
    return (await by.patch(`${path}/sign-ups/${id}`, { status, sentAt })).status;
  };
  const send = (key, entry) => anyone.post("/sign-ups", { secret, key, entry });
  const facts = async () => (await admin.get(path)).body.season;
  return { ...added, secret, sent, settle, send, facts, key: randomUUID() };
}

test("a sign-up enters nobody until it is approved, and then its key is the team's link", async () => {
  const { path, key, send, sent, settle, facts } = await openDraft();
  await Promise.all([1, 2].map(() => send(key, entryOf("Blue", "Cy", "Di"))));
  expect([(await sent()).length, (await facts()).teams.length]).toEqual([1, 1]);
  expect((await server.as(key).get(path)).status).toBe(404);

  expect([await settle("approved"), await settle("approved"), await settle("declined")]).toEqual([
    200, 200, 422,
  ]);
  const { rights, season } = (await server.as(key).get(path)).body;
  expect(season.teams[1]).toEqual({ id: rights.teamIds[0], name: "Blue", colour: "#123456" });
  expect(season.drivers.slice(2)).toMatchObject(entryOf("Blue", "Cy", "Di").drivers);
  expect((await anyone.post("/sign-ups/status", { key })).body.isPlayerLink).toBe(true);
  expect(JSON.stringify(await server.services.database.prisma.signUp.findMany())).not.toContain(key);
});

test("the Director approves only what they have read, and a declined sign-up can be sent again", async () => {
  const { key, send, sent, settle } = await openDraft();
  await send(key, entryOf("Blue", "Cy", "Di"));
  const [seen] = await sent();
  await settle("declined");
  await send(key, entryOf("Blue", "Cy", "Ed"));
  expect(await settle("approved", { seen })).toBe(412);
  expect((await sent()).map(({ status }) => status)).toEqual(["waiting"]);
});

test("a name that another team has is refused, when it is sent or when it is approved", async () => {
  const { key, send, sent, settle } = await openDraft();
  expect((await send(key, entryOf("Blue", "Cy", "ada"))).body.detail).toContain("called ada already");
  await send(key, entryOf("Blue", "Cy", "Di"));
  await send(randomUUID(), entryOf("Green", "Cy", "Ed"));
  const [blue, green] = await sent();
  expect([await settle("approved", { seen: blue }), await settle("approved", { seen: green })]).toEqual([
    200, 422,
  ]);
});

test("a team link declares for its own team, which keeps its link under a new name", async () => {
  const { leagueId, path, ids, key, send, settle, facts } = await openDraft();
  const amber = await addTeamLink(server, leagueId, ids.Amber);
  await send(key, entryOf("Blue", "Cy", "Di"));
  await settle("approved");
  const own = `${path}/teams/${ids.Amber}/sign-up`;
  expect((await server.as(key).put(own, entryOf("Mine", "Ada", "Bo"))).status).toBe(403);
  expect((await amber.put(own, entryOf("Blue", "Ada", "Bo"))).status).toBe(422);
  await amber.put(own, entryOf("Gold", "Ada", "Flo"));
  expect((await amber.get(`${path}/sign-ups`)).body.signUps).toHaveLength(1);
  await settle("approved");
  const { teams, drivers } = await facts();
  expect(teams[0]).toMatchObject({ id: ids.Amber, name: "Gold" });
  expect(drivers.map(({ name }) => name)).toEqual(["Ada", "Flo", "Cy", "Di"]);
  expect(drivers[0]).toMatchObject({ id: ids.Ada, player: "Ada's player" });
});

test("only an admin's approval gives a link to a team that the league already has", async () => {
  const { leagueId, path, key, send, settle } = await openDraft();
  const director = await addMember(server, leagueId);
  await admin.put(`${path}/director`, { accountId: director.id });
  await send(key, entryOf("Amber", "Ada", "Bo"));
  expect(await settle("approved", { by: director })).toBe(200);
  expect((await server.as(key).get(path)).status).toBe(404);
});

test("a driver who signs up alone gets a link, with which they change their own declarations", async () => {
  const { leagueId, path, ids, key, send, settle, facts } = await openDraft(
    open({ "": "Ada" }).toCome(1).with({ status: "draft" }),
  );
  const director = await addMember(server, leagueId);
  await admin.put(`${path}/director`, { accountId: director.id });
  await send(key, { drivers: [{ name: "Bo", player: "Pat" }] });
  await settle("approved", { by: director });
  const bo = server.as(key);
  const [id] = (await bo.get(path)).body.rights.driverIds;
  expect((await bo.put(`${path}/drivers/${ids.Ada}/sign-up`, { player: "Pat" })).status).toBe(403);
  await bo.put(`${path}/drivers/${id}/sign-up`, { name: "Ada", player: "Pat", country: "IT" });
  expect((await bo.get(`${path}/sign-ups`)).body.signUps).toMatchObject([{ driverId: id }]);
  await settle("approved");
  expect((await facts()).drivers).toMatchObject([{ name: "Ada" }, { id, name: "Bo", country: "IT" }]);

  const claim = randomUUID();
  await send(claim, { drivers: [{ name: "Ada" }] });
  expect(await settle("approved", { by: director })).toBe(200);
  expect((await server.as(claim).get(path)).status).toBe(404);
});

test("a link shows a draft only, and stops when it is revoked", async () => {
  const { path, secret, key, send } = await openDraft();
  const preview = () => anyone.post("/sign-ups/preview", { secret });
  expect((await preview()).body.draft.rounds).toHaveLength(3);
  expect((await admin.post(`${path}/start`)).body.violations).toBeUndefined();
  expect((await preview()).body.draft).toBeUndefined();
  expect((await send(key, entryOf("Blue", "Cy", "Di"))).status).toBe(422);
  await admin.delete(`${path}/sign-up-links`);
  expect((await preview()).status).toBe(404);
});
