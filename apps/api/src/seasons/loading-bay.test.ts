import { randomUUID } from "node:crypto";
import { expect, onTestFinished, test, vi } from "vitest";
import { emptyServerDatabase, scratchFolder, startTestServer } from "../testing/test-server";
import { inTurn } from "../writes/league-queue";
import { loadSeasons } from "./load";
import { storeWaitingResults } from "./waiting-results";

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

/** The results of these rounds of a season file, as a sheet. */
const sheetOf = ({ rounds }) =>
  [
    "Round,Circuit,Position,Driver,Team",
    ...rounds.flatMap(({ circuit, result }, n) =>
      result.map(({ driver }, at) => [n + 1, circuit, at + 1, driver, "Amber"]),
    ),
  ].join("\n");

/** Imports a large sheet into a season of two rounds, and lets `change` in between its loading and its arrival. */
async function importAfter({ leagueId, path }, change) {
  const answers = await inTurn(leagueId, async () => {
    const sent = [change(), server.admin.post(`${path}/imports`, sheetOf(seasonFile("Small")))];
    await vi.waitFor(async () => expect(await inBays()).toBe(1900), { timeout: 100_000 });
    expect((await server.admin.get(`${path}/export.json`)).body.rounds).toHaveLength(2);
    return sent;
  });
  expect((await Promise.all(answers)).map(({ status }) => status < 300)).toEqual([true, true]);
  expect(await bays()).toBe(0);
  return (await server.admin.get(`${path}/export.json`)).body;
}

const twoRounds = () => server.admin.addSeason({ file: seasonFile("Small", ["Driver 2", "Driver 1"], 2) });

test("a large sheet's new rounds are stored without the lock, and the season ends as it would have with it", async () => {
  const [calm, busy] = [await twoRounds(), await twoRounds()];
  const roundIds = async () => (await server.admin.get(calm.path)).body.season.rounds.map(({ id }) => id);
  const before = await roundIds();
  const imported = await importAfter(calm, () => server.admin.get(calm.path));
  expect(imported.rounds).toMatchObject(seasonFile("Small").rounds);
  expect((await roundIds()).slice(0, 2)).toEqual(before);
  expect((await namesIn(calm.leagueId)).drivers).toHaveLength(50);
  const [{ results }] = (await server.admin.get(`${calm.path}/log`)).body.entries;
  expect(results.map(({ roundId, from }) => [roundId, from.length])).toEqual(before.map((id) => [id, 2]));

  // A change meanwhile makes the bay's work stale, so this one is stored under the lock.
  const adjustment = { driverId: busy.ids["Driver 1"], round: 1, points: 1, reason: "Meanwhile" };
  expect(await importAfter(busy, () => server.admin.post(`${busy.path}/adjustments`, adjustment))).toEqual({
    ...imported,
    adjustments: [{ driver: "Driver 1", round: 1, points: 1, reason: "Meanwhile" }],
  });
});

test("a large sheet that is refused, or that changes nothing, leaves nothing behind", async () => {
  const { leagueId, path } = await twoRounds();
  const send = () => server.admin.post(`${path}/imports`, sheetOf(seasonFile("Small")));
  await server.admin.put(`${path}/archived`, { archived: true });
  expect((await send()).status).toBe(422);
  expect([await rows({ leagueId }), await bays(), (await namesIn(leagueId)).drivers.length]).toEqual([
    4, 0, 2,
  ]);

  await server.admin.put(`${path}/archived`, { archived: false });
  const [first, again] = [await send(), await send()];
  expect(again.body).toEqual(first.body);
  expect([await rows({ leagueId }), await bays()]).toEqual([2000, 0]);
});

test("a large sheet that would unsettle the honours asks first, as a small one does", async () => {
  const { path } = await server.admin.addSeason({ file: { ...seasonFile("Small"), status: "closed" } });
  const reversed = sheetOf(seasonFile("Small", NAMES.toReversed()));
  const send = (query) => server.admin.post(`${path}/imports${query}`, reversed);
  const season = async () => (await server.admin.get(`${path}/export.json`)).body;
  const before = await season();
  expect((await send("")).body.detail).toContain("honours");
  expect(await season()).toEqual(before);
  expect((await send("?honours=keep")).status).toBe(200);
  const { honours, rounds } = await season();
  expect([honours, rounds[0].result[0].driver, await bays()]).toEqual([before.honours, "Driver 50", 0]);
});

/** A season with one race run and 39 to come. */
function plannedSeason() {
  const file = seasonFile("Small");
  const rounds = file.rounds.map((round, index) => (index === 0 ? round : { circuit: round.circuit }));
  return server.admin.addSeason({ file: { ...file, rounds } });
}

const waiting = () => rows({ rounds: { some: { bayId: { not: null } } } });
const raced = async (id) => (await exported(id)).rounds.filter(({ result }) => result);

/** Sends the whole season's sheet, for the season as it is now, and lets these requests in once all of its results wait. */
async function fillAfter({ leagueId, seasonId, path }, changes) {
  const answers = await inTurn(leagueId, async () => {
    const { revision } = (await server.admin.get(path)).body;
    const cells = sheetOf(seasonFile("Small"))
      .split("\n")
      .map((line) => line.split(","));
    const sent = [
      ...changes.map((change) => change()),
      server.admin.post(`${path}/imports/cells`, { rows: cells, revision }),
    ];
    await vi.waitFor(async () => expect(await waiting()).toBe(2000), { timeout: 100_000 });
    const [{ season }] = await loadSeasons(server.services.database.prisma, [seasonId]);
    expect(season.rounds.filter(({ result }) => result)).toHaveLength(1);
    return sent;
  });
  const statuses = (await Promise.all(answers)).map(({ status }) => status);
  expect([await waiting(), await bays()]).toEqual([0, 0]);
  return statuses;
}

test("results for a season's own rounds wait there unseen, and then count together", async () => {
  const planned = await plannedSeason();
  expect(await fillAfter(planned, [])).toEqual([200]);
  expect(await raced(planned.seasonId)).toMatchObject(seasonFile("Small").rounds);
});

test("a result that is saved over a waiting one stays, when the import is then refused", async () => {
  const planned = await plannedSeason();
  const { path, seasonId, leagueId, ids } = planned;
  const entries = ["Driver 9", "Driver 7"].map((name) => ({ driverId: ids[name], status: "finished" }));
  const changes = [
    () => server.admin.put(`${path}/rounds/2/result`, { entries }),
    () => server.admin.put(`${path}/rounds/3/report`, { report: "Rained off, nearly." }),
  ];
  expect(await fillAfter(planned, changes)).toEqual([200, 200, 412]);
  expect((await raced(seasonId)).map(({ result }) => result.length)).toEqual([50, 2]);
  expect(await rows({ leagueId })).toBe(52);
});

test("no result waits in a round that has one by now", async () => {
  const { seasonId } = await plannedSeason();
  const { prisma } = server.services.database;
  const before = await loadSeasons(prisma, [seasonId]);
  const [first] = before[0].season.rounds;
  const late = { ...first, result: first.result.slice(7, 8) };
  await expect(storeWaitingResults(prisma, await server.admin.addLeague(), [late])).rejects.toThrow();
  expect(await loadSeasons(prisma, [seasonId])).toEqual(before);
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
  const planned = await plannedSeason();
  const [first, second] = (await loadSeasons(prisma, [planned.seasonId]))[0].season.rounds;
  await storeWaitingResults(prisma, leagueId, [{ ...second, result: first.result }]);
  await server.stop();
  server = await startTestServer(place);
  onTestFinished(server.stop);
  expect([await rows({ leagueId }), await bays()]).toEqual([0, 0]);
  expect(await rows({ id: planned.seasonId })).toBe(50);
});
