import { API_ROOT } from "@pitboard/contract";
import { expect, test } from "vitest";
import { addMember, addTeamLink } from "../testing/cast";
import { SAMPLE_SEASON } from "../testing/sample-requests";
import { sharedTestServer } from "../testing/test-server";

const server = await sharedTestServer();
const { admin, anyone } = server;
const { prisma } = server.services.database;

const privateSeason = async () => admin.addSeason(SAMPLE_SEASON, await admin.addLeague("private"));
const invite = async (leagueId, seat = { role: "player" }) =>
  (await admin.post(`/leagues/${leagueId}/invitations`, seat)).body;
const newcomer = (username) => ({ name: "Newcomer", username, password: "green-flag" });
const accept = (secret, account) => anyone.post("/invitations/acceptances", { secret, account });

test("an invitation seats one person, even when two race for it", async () => {
  const { leagueId, path, ids } = await privateSeason();
  const { secret } = await invite(leagueId, { role: "player", teamId: ids.Blue });
  expect((await anyone.post("/invitations/preview", { secret })).body).toEqual({
    league: "Test league",
    role: "player",
    team: "Blue",
  });
  const replies = await Promise.all(["racer-1", "racer-2"].map((name) => accept(secret, newcomer(name))));
  expect(replies.map(({ status }) => status).sort()).toEqual([201, 404]);
  const { token } = replies.find(({ status }) => status === 201).body;
  expect((await server.as(token).get(path)).body.rights).toMatchObject({
    direct: false,
    teamIds: [ids.Blue],
  });
  const [latest] = (await admin.get(`/leagues/${leagueId}/log`)).body.entries;
  expect(latest).toMatchObject({ by: "Newcomer", action: "joined as a player for Blue" });
});

test("an invitation ends when it expires or is withdrawn, but not on a taken username", async () => {
  const leagueId = await admin.addLeague();
  const [stale, withdrawn, good] = [await invite(leagueId), await invite(leagueId), await invite(leagueId)];
  await prisma.invitation.update({ where: { id: stale.id }, data: { expiresAt: new Date(0) } });
  await admin.delete(`/leagues/${leagueId}/invitations/${withdrawn.id}`);
  expect((await accept(stale.secret, newcomer("too-late"))).status).toBe(404);
  expect((await accept(withdrawn.secret, newcomer("too-late"))).status).toBe(404);
  expect((await accept(good.secret, newcomer("admin"))).body.detail).toContain("is taken");
  expect((await accept(good.secret)).status).toBe(401);
  expect((await accept(good.secret, newcomer("second-try"))).status).toBe(201);
});

test("a member who accepts an invitation gains a team and loses no right", async () => {
  const { leagueId, path, ids } = await privateSeason();
  const member = await addMember(server, leagueId, { role: "admin" });
  const { secret } = await invite(leagueId, { role: "player", teamId: ids.Amber });
  await member.post("/invitations/acceptances", { secret });
  expect((await member.get(path)).body.rights).toMatchObject({ administer: true, teamIds: [ids.Amber] });
});

test("a Director runs their season until they leave the league", async () => {
  const { leagueId, path, result } = await privateSeason();
  const member = await addMember(server, leagueId, {}, "The Director");
  await admin.put(`${path}/director`, { accountId: member.id });
  expect((await member.put(`${path}/rounds/2/result`, result("Bo Ada"))).body.provisional).toBe(false);
  expect((await member.get(path)).body.season.director).toBe("The Director");
  await admin.delete(`/leagues/${leagueId}/members/${member.id}`);
  expect((await member.get(path)).status).toBe(404);
  expect((await admin.get(`/leagues/${leagueId}/people`)).body.seasons[0].director).toBeNull();
});

test("a league keeps its last admin", async () => {
  const leagueId = await admin.addLeague();
  const [{ id }] = (await admin.get(`/leagues/${leagueId}/people`)).body.members;
  const member = `/leagues/${leagueId}/members/${id}`;
  expect((await admin.put(member, { role: "player" })).status).toBe(422);
  expect((await admin.delete(member)).status).toBe(422);
  await addMember(server, leagueId, { role: "admin" });
  expect((await admin.put(member, { role: "player" })).status).toBe(204);
});

test("a team link gives that team's rights in a browser, until it is revoked", async () => {
  const { leagueId, seasonId, path, ids } = await privateSeason();
  const link = await addTeamLink(server, leagueId, ids.Amber);
  const { body, headers } = await anyone.post("/team-sessions", { secret: link.token });
  expect(body).toEqual({ team: "Amber", leagueId, seasonId });
  const Cookie = headers.get("Set-Cookie").split(";")[0];
  const stall = (team) => anyone.patch(`${path}/rounds/2/sheet`, { stalls: { [ids[team]]: 1 } }, { Cookie });
  expect((await stall("Blue")).status).toBe(403);
  expect((await stall("Amber")).status).toBe(200);
  expect((await admin.get(`${path}/log`)).body.entries[0].by).toBe("Amber (team link)");

  await admin.delete(`/leagues/${leagueId}/teams/${ids.Amber}/links`);
  expect((await stall("Amber")).status).toBe(401);
  expect((await anyone.post("/team-sessions", { secret: link.token })).status).toBe(404);
});

test("a stream ends when its league goes private", async () => {
  const { leagueId, path } = await admin.addSeason(SAMPLE_SEASON);
  const follow = () => fetch(`${server.url}${API_ROOT}${path}/live`);
  const stream = await follow();
  await admin.patch(`/leagues/${leagueId}`, { visibility: "private" });
  expect(await stream.text()).toContain("retry:");
  expect((await follow()).status).toBe(404);
});
