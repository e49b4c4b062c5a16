import { randomUUID } from "node:crypto";
import { open } from "@pitboard/rules-core/testing";
import { expect, test } from "vitest";
import { addDriverLink, addMember } from "../testing/cast";
import { sharedTestServer } from "../testing/test-server";

const server = await sharedTestServer();
const { admin, anyone } = server;
const SETUP = { tyres: 9, brakes: 4, gearbox: 2, body: 2, engine: 2, suspension: 1 };
const LEAGUE = open({ "": "Ada Bo Cy Eve Gus" })
  .with({ ruleset: "formula-d" })
  .driver("Eve", { role: "reserve" })
  .driver("Gus", { role: "guest" });

async function seated(season, name) {
  const added = await admin.addSeason(season, await admin.addLeague("private"));
  return { ...added, link: await addDriverLink(server, added.leagueId, added.ids[name]) };
}
const driversOf = async (client, path) => (await client.get(path)).body.rights.driverIds;

test("a driver's link declares, answers, logs and sends a result, until it is revoked", async () => {
  const { leagueId, seasonId, path, ids, link, result } = await seated(
    LEAGUE.round({ gridRolls: { Ada: [3], Bo: [2], Cy: [1] } }),
    "Ada",
  );
  const round = `${path}/rounds/1`;
  const opened = await anyone.post("/team-sessions", { secret: link.token });
  expect(opened.body).toEqual({ driver: "Ada", leagueId, seasonId });
  expect((await link.get("/sessions/current")).body.driver).toEqual({ id: ids.Ada, name: "Ada", leagueId });
  const forEach = async (send) => [(await send(ids.Ada)).status, (await send(ids.Bo)).status];

  expect(await forEach((id) => link.patch(`${round}/answers`, { answers: { [id]: "coming" } }))).toEqual([
    200, 403,
  ]);
  expect((await admin.get(`${round}/answers`)).body.unclaimed).toEqual([ids.Bo, ids.Cy]);
  expect(await forEach((id) => link.patch(`${round}/sheet`, { setups: { [id]: SETUP } }))).toEqual([
    200, 403,
  ]);
  await admin.post(`${round}/start`);
  const wear = { type: "wear", category: "tyres", points: 1 };
  expect(
    await forEach((driverId) => link.post(`${round}/events`, { ...wear, id: randomUUID(), driverId })),
  ).toEqual([201, 403]);
  await link.put(`${round}/result`, result("Bo Ada Cy"));
  expect((await admin.get(`${round}/result`)).body.provisional.by).toBe("Ada");
  const feed = `/feeds/${(await link.post(`${path}/feed-links`)).body.secret}/calendar.ics`;
  expect((await anyone.get(feed)).status).toBe(200);

  await admin.delete(`/leagues/${leagueId}/drivers/${ids.Ada}/links`);
  expect([(await link.get(path)).status, (await anyone.get(feed)).status]).toEqual([404, 404]);
});

test("a sealed setup is seen by its own driver's player, a stand-in's and a guest's too, and by no runner", async () => {
  const setups = {
    Ada: SETUP,
    Eve: SETUP,
    Gus: SETUP,
    Cy: { ...SETUP, tyres: 6, brakes: 3, gearbox: 3, body: 3, engine: 3, suspension: 2 },
  };
  const round = { standIns: { Eve: "Bo" }, guests: ["Gus"], driversInAbsentia: { Cy: "Ada" }, setups };
  const { leagueId, path, ids } = await admin.addSeason(LEAGUE.round(round).with({ sealedSetups: true }));
  for (const name of ["Ada", "Eve", "Gus"]) {
    const player = await addMember(server, leagueId, { driverId: ids[name] });
    expect((await player.get(path)).body.season.rounds[0].setups).toEqual({ [ids[name]]: SETUP });
  }
});

test("a seat is a team or one driver, and an invitation moves a member from one to the other", async () => {
  const { leagueId, path, ids } = await admin.addSeason(open({ Amber: "Ada", "": "Bo" }).toCome(1));
  const invite = (seat) => admin.post(`/leagues/${leagueId}/invitations`, { role: "player", ...seat });
  expect((await invite({ teamId: ids.Amber, driverId: ids.Bo })).status).toBe(422);
  const member = await addMember(server, leagueId, { teamId: ids.Amber });
  const { secret } = (await invite({ driverId: ids.Bo })).body;
  expect((await anyone.post("/invitations/preview", { secret })).body.driver).toBe("Bo");
  await member.post("/invitations/acceptances", { secret });
  expect((await member.get(path)).body.rights).toMatchObject({ teamIds: [], driverIds: [ids.Bo] });
  expect((await admin.get(`/leagues/${leagueId}/people`)).body.drivers).toMatchObject([
    { name: "Ada", racing: true, inTeam: true },
    { name: "Bo", racing: true, inTeam: false },
  ]);
});

test("a driver's players follow a merge, and come back when it is undone", async () => {
  const { leagueId, path, ids, link } = await seated(open({ "": "Adda Bo" }).race("Adda Bo"), "Adda");
  const { Ada } = (
    await admin.addSeason(open({ "": "Ada Bo" }).race("Ada Bo").with({ name: "Later" }), leagueId)
  ).ids;
  const member = await addMember(server, leagueId, { driverId: ids.Adda });
  const seats = async () => [await driversOf(link, path), await driversOf(member, path)].flat();
  await admin.post(`/leagues/${leagueId}/drivers/${ids.Adda}/merge`, { into: Ada });
  expect(await seats()).toEqual([Ada, Ada]);
  const [merge] = (await admin.get(`/leagues/${leagueId}/roster`)).body.merges;
  await admin.delete(`/leagues/${leagueId}/merges/${merge.id}`);
  expect(await seats()).toEqual([ids.Adda, ids.Adda]);
});

test.each(["earlier", "later"])(
  "a link goes on into the next season, and stays with it when the %s one is split off",
  async (which) => {
    const { leagueId, seasonId, path, ids, link } = await seated(
      open({ "": "Ada Bo" }).race("Ada Bo"),
      "Ada",
    );
    await admin.post(`${path}/close`);
    const next = (await admin.post(`${path}/next`, { name: "Next" })).body.id;
    const seasonIds = [which === "earlier" ? seasonId : next];
    expect((await admin.post(`/leagues/${leagueId}/drivers/${ids.Ada}/split`, { seasonIds })).status).toBe(
      201,
    );
    expect((await anyone.post("/team-sessions", { secret: link.token })).body.seasonId).toBe(next);
    const { rights, season } = (await link.get(`/seasons/${next}`)).body;
    expect(rights.driverIds).toEqual([season.drivers[0].id]);
  },
);

test.each([
  ["Alexander", true],
  ["Zed", false],
])("in a draft, typing %s over Alexnader keeps the link: %s", async (name, keeps) => {
  const { path, link } = await seated(
    open({ "": "Alexnader" }).toCome(1).with({ status: "draft" }),
    "Alexnader",
  );
  const [driver] = (await admin.get(path)).body.season.drivers;
  await admin.put(`${path}/entry-list`, { teams: [], drivers: [{ ...driver, name }] });
  const { rights, season } = (await link.get(path)).body;
  expect([season.drivers[0].name, rights.driverIds.includes(season.drivers[0].id)]).toEqual([name, keeps]);
});
