import { expect, test } from "vitest";
import { addMember, addTeamLink, MEMBER_PASSWORD } from "../testing/cast";
import { SAMPLE_SEASON } from "../testing/sample-requests";
import { sharedTestServer } from "../testing/test-server";

const server = await sharedTestServer();
const { admin, anyone } = server;
const { prisma, pool } = server.services.database;

const signIn = (username, password) => anyone.post("/sessions", { username, password });
const signedIn = async (client) => Boolean((await client.get("/sessions/current")).body.account);
const reset = (secret, password) => anyone.post("/password-resets", { secret, password });

test("a new account has no password until its link is used, once", async () => {
  const { secret } = (await admin.post("/accounts", { name: "Timekeeper", username: "Timekeeper" })).body;
  expect((await signIn("timekeeper", "")).status).toBe(401);
  expect((await anyone.post("/password-resets/preview", { secret })).body.username).toBe("timekeeper");
  expect((await reset(secret, "first-password")).status).toBe(201);
  expect((await reset(secret, "second-password")).status).toBe(404);
  expect((await signIn("timekeeper", "first-password")).status).toBe(201);
});

test("a reset link expires, replaces the one before, and signs every device out", async () => {
  const member = await addMember(server, await admin.addLeague());
  const issue = async () => (await admin.post(`/accounts/${member.id}/reset-links`)).body.secret;
  const [replaced, stale] = [await issue(), await issue()];
  expect((await reset(replaced, "new-password")).status).toBe(404);
  await prisma.accountLink.updateMany({ where: { userId: member.id }, data: { expiresAt: new Date(0) } });
  expect((await reset(stale, "new-password")).status).toBe(404);
  expect(await signedIn(member)).toBe(true);
  await reset(await issue(), "new-password");
  expect(await signedIn(member)).toBe(false);
});

test("changing a password takes the current one, and signs the other devices out", async () => {
  const member = await addMember(server, await admin.addLeague());
  const phone = server.as((await signIn(member.username, MEMBER_PASSWORD)).body.token);
  const change = (current) => member.put("/account/password", { current, password: "new-password" });
  expect((await change("a guess")).status).toBe(422);
  expect((await change(MEMBER_PASSWORD)).status).toBe(204);
  expect([await signedIn(member), await signedIn(phone)]).toEqual([true, false]);
  expect((await signIn(member.username, MEMBER_PASSWORD)).status).toBe(401);
  expect((await signIn(member.username, "new-password")).status).toBe(201);
});

test("the site keeps its last admin", async () => {
  const { id } = (await admin.get("/sessions/current")).body.account;
  expect((await admin.patch(`/accounts/${id}`, { siteAdmin: false })).status).toBe(422);
  expect((await admin.delete(`/accounts/${id}`)).status).toBe(422);
  expect((await admin.get("/accounts")).status).toBe(200);
});

test("a deleted account's work stays, under its name", async () => {
  const { leagueId, path, result } = await admin.addSeason(SAMPLE_SEASON);
  const member = await addMember(server, leagueId, {}, "Former Director");
  await admin.put(`${path}/director`, { accountId: member.id });
  await member.put(`${path}/rounds/2/result`, result("Bo Ada"));
  expect((await admin.delete(`/accounts/${member.id}`)).status).toBe(204);
  expect(await signedIn(member)).toBe(false);
  expect((await admin.get(`${path}/log`)).body.entries[0].by).toBe("Former Director");
  expect((await admin.get(`${path}/rounds/2/result`)).body.entries).toHaveLength(2);
});

test("no table holds a secret as it was handed out", async () => {
  const { leagueId, ids } = await admin.addSeason(SAMPLE_SEASON);
  const member = await addMember(server, leagueId);
  const secrets = [
    MEMBER_PASSWORD,
    member.token,
    (await addTeamLink(server, leagueId, ids.Amber)).token,
    (await admin.post(`/leagues/${leagueId}/invitations`, { role: "admin" })).body.secret,
    (await admin.post(`/accounts/${member.id}/reset-links`)).body.secret,
  ];
  const [{ dump }] = (await pool.query("SELECT schema_to_xml('public', true, true, '')::text AS dump")).rows;
  expect(dump).toContain(member.username);
  for (const secret of secrets) expect(dump.includes(secret)).toBe(false);
});
