import { randomUUID } from "node:crypto";
import { expect, onTestFinished, test, vi } from "vitest";
import { emptyServerDatabase, scratchFolder, startTestServer } from "../testing/test-server";
import { inTurn } from "../writes/league-queue";

const place = { DATABASE_URL: await emptyServerDatabase(), PITBOARD_DATA_DIR: scratchFolder() };
let server = await startTestServer(place);

const NAMES = Array.from({ length: 50 }, (_, index) => `Driver ${index + 1}`);

/** Each round's order is the last one's, moved up by one. */
function seasonFile(name, names = NAMES, rounds = 40) {
  return {
    format: "pitboard-season",
    version: 1,
    name,
    ruleset: "open",
    teams: [{ name: "Amber" }],
    drivers: names.map((driver) => ({ name: driver, team: "Amber" })),
    rounds: Array.from({ length: rounds }, (_, n) => ({
      circuit: `Circuit ${n + 1}`,
      result: names.map((_, at) => ({ driver: names[(at + n) % names.length] })),
    })),
  };
}

const rows = (where) =>
  server.services.database.prisma.resultEntry.count({ where: { round: { season: where } } });
const inBays = () => rows({ league: { bayOf: { not: null } } });
const bays = () => server.services.database.prisma.league.count({ where: { bayOf: { not: null } } });
const namesIn = async (leagueId) => (await server.admin.get(`/leagues/${leagueId}/names`)).body;
const exported = async (id) => (await server.admin.get(`/seasons/${id}/export.json`)).body;

const smallLeague = () =>
  server.admin.addSeason({ file: seasonFile("Small", ["Driver 1", "Driver 2", "Ada"], 1) });

/** Sends a large season while the league is busy, and lets `change` in between its loading and its arrival. */
async function arriveAfter(leagueId, change, look = async () => {}) {
  const answers = await inTurn(leagueId, async () => {
    const sent = [change(), server.admin.post(`/leagues/${leagueId}/seasons`, seasonFile("Large"))];
    await vi.waitFor(async () => expect(await inBays()).toBe(2000), { timeout: 100_000 });
    await look();
    return sent;
  });
  const [changed, arrived] = await Promise.all(answers);
  expect(changed.status).toBeLessThan(300);
  expect(await exported(arrived.body.id)).toMatchObject(seasonFile("Large"));
  expect(await bays()).toBe(0);
}

test("large seasons arrive as their files have them, and share the league's drivers and each other's", async () => {
  const { leagueId } = await server.admin.addSeason({ file: seasonFile("Small", ["Driver 1", "Ada"], 1) });
  const files = [seasonFile("First"), seasonFile("Second", [...NAMES, "Bo"])];
  const { body } = await server.admin.post(`/leagues/${leagueId}/imports/files`, {
    seasons: files.map((file) => ({ file })),
  });
  expect(await Promise.all(body.ids.map(exported))).toMatchObject(files);
  expect(await namesIn(leagueId)).toEqual({
    drivers: expect.toSatisfy(({ length }) => length === 52),
    teams: ["Amber"],
  });
  expect(await bays()).toBe(0);
});

test("it is stored without the league's lock, and nothing of it shows until all of it does", async () => {
  const { leagueId, path, ids } = await smallLeague();
  const leagues = async () => (await server.admin.get("/leagues")).body.leagues.map(({ id }) => id);
  const before = await leagues();
  const adjustment = { driverId: ids.Ada, round: 1, points: 1, reason: "Meanwhile" };
  await arriveAfter(
    leagueId,
    () => server.admin.post(`${path}/adjustments`, adjustment),
    async () => {
      expect(await leagues()).toEqual(before);
      expect((await namesIn(leagueId)).drivers).toEqual(["Ada", "Driver 1", "Driver 2"]);
    },
  );
});

test("a driver whom the league gains meanwhile is not added twice", async () => {
  const { leagueId } = await smallLeague();
  await arriveAfter(leagueId, () =>
    server.admin.post(`/leagues/${leagueId}/seasons`, seasonFile("Other", ["Driver 3"], 1)),
  );
  expect((await namesIn(leagueId)).drivers).toHaveLength(51);
});

test("one of its drivers can be merged away meanwhile", async () => {
  const { leagueId, ids } = await smallLeague();
  const other = await server.admin.addSeason({ file: seasonFile("Other", ["Bo"], 1) }, leagueId);
  await arriveAfter(leagueId, () =>
    server.admin.post(`/leagues/${leagueId}/drivers/${ids["Driver 1"]}/merge`, { into: other.ids.Bo }),
  );
});

test("a refusal, or a repeat, leaves nothing behind", async () => {
  const leagueId = await server.admin.addLeague();
  const add = (body, key = randomUUID()) =>
    server.admin.post(
      `/leagues/${leagueId}/imports/files`,
      { seasons: body.map((file) => ({ file })) },
      { "Idempotency-Key": key },
    );
  const broken = seasonFile("Broken");
  broken.rounds[39].result[1].driver = broken.rounds[39].result[0].driver;
  expect((await add([seasonFile("First"), broken])).status).toBe(422);
  expect(await namesIn(leagueId)).toEqual({ drivers: [], teams: [] });

  const key = randomUUID();
  const [first, twin] = await Promise.all([add([seasonFile("First")], key), add([seasonFile("First")], key)]);
  expect(twin.body).toEqual(first.body);
  expect((await add([seasonFile("First")])).body.detail).toContain("already");
  expect([await rows({ leagueId }), await bays()]).toEqual([2000, 0]);
});

test("a large file's mistake is named as a small one's is", async () => {
  const file = seasonFile("Large", NAMES, 200);
  file.rounds[2].date = "soon";
  const { body } = await server.admin.post(`/leagues/${await server.admin.addLeague()}/seasons`, file);
  expect(body).toMatchObject({ status: 400, violations: [{ path: "rounds[2].date" }] });
});

test("what a crash left in a bay is cleared at the next start", async () => {
  const { leagueId } = await server.admin.addSeason({ file: seasonFile("Cut off", ["Ada"], 1) });
  const { prisma } = server.services.database;
  await prisma.league.update({ where: { id: leagueId }, data: { bayOf: await server.admin.addLeague() } });
  await server.stop();
  server = await startTestServer(place);
  onTestFinished(server.stop);
  expect([await rows({ leagueId }), await bays()]).toEqual([0, 0]);
});
