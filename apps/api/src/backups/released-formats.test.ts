import { readFileSync } from "node:fs";
import { table } from "@pitboard/rules-core/testing";
import { afterAll, expect, test } from "vitest";
import { holderOfLink } from "../access/viewer";
import { openDatabase } from "../database/database";
import { emptyServerDatabase, scratchFolder, startTestServer } from "../testing/test-server";
import { unpackBackup } from "./backup-file";
import { restoreBackup } from "./restore";

// People hold files like these. Never remake them: add a pair when a format changes.
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const seasonFile = fixture("format-1.season.json");

const settings = { databaseUrl: await emptyServerDatabase(), dataDir: scratchFolder() };
const database = await openDatabase(settings);
await restoreBackup(database.pool, await unpackBackup(fixture("format-1.pitboard"))).finally(database.close);
const server = await startTestServer({
  DATABASE_URL: settings.databaseUrl,
  PITBOARD_DATA_DIR: settings.dataDir,
});
afterAll(() => server.stop());
const { admin } = server;

async function expectFixtureSeason(path) {
  const { drivers, teams } = (await admin.get(`${path}/standings`)).body;
  expect(table(drivers)).toBe("1 Cy 49.5, 2 Ada 45, 3 Bo 25, 4 Dí 15.5, 5 Ed 0");
  expect(table(teams)).toBe("1 Amber 70, 2 Blue 63.5");
  expect((await admin.get(`${path}/export.json`)).body).toMatchObject(JSON.parse(seasonFile));
}

test("a backup of format 1 opens whole", async () => {
  const { leagues } = (await admin.get("/leagues")).body;
  const seasons = await Promise.all(
    leagues.map(async ({ id }) => (await admin.get(`/leagues/${id}`)).body.seasons),
  );
  expect(seasons.map((each) => each.map(({ ruleset, status }) => `${ruleset} ${status}`))).toEqual([
    ["sbmrl running"],
    ["rf90 running"],
    ["sbmrl running", "sbmrl closed"],
  ]);
  const path = `/seasons/${seasons[0][0].id}`;
  await expectFixtureSeason(path);

  const { token } = (
    await server.anyone.post("/sessions", { username: "player", password: "black-and-white" })
  ).body;
  const read = async (view) => (await server.as(token).get(`${path}/${view}`)).body;
  const { cars } = await read("rounds/4/race");
  expect(cars.find(({ name }) => name === "Ada").wear.tyres).toBe(4);
  expect(cars.find(({ out }) => out).name).toBe("Cy");
  expect((await read("rounds/4/result")).provisional.by).toBe("Player one");
  expect((await read("log")).entries).toHaveLength(3);
  expect((await read("log")).entries[0].action).toMatch(
    /^(sent a provisional result for|started) round 4 \(/,
  );
  expect((await server.anyone.get(path)).status).toBe(404);
});

test("a backup of format 1 knows its demos, and which grids a start worked out", async () => {
  const { leagues } = (await admin.get("/leagues")).body;
  const views = await Promise.all(leagues.map(async ({ id }) => (await admin.get(`/leagues/${id}`)).body));
  expect(views.filter(({ deletable }) => deletable).map(({ name }) => name)).toEqual([
    "Kitchen Table Series (demo)",
    "Thursday Night Formula D (demo)",
  ]);
  const { season } = (await admin.get(`/seasons/${views[0].seasons[0].id}`)).body;
  expect(season.rounds[3]).toMatchObject({ started: true, gridKept: true });
});

test("a waiver in the history of format 1 is shown by its rule's title", async () => {
  const { leagueId, seasonId, path } = await admin.addSeason({ file: JSON.parse(seasonFile) });
  const to = "sbmrl.wear-total for Ada, round 2 (Spa): Agreed: just once";
  const differences = [{ subject: "Waiver", to }];
  await server.services.database.prisma.auditEntry.create({
    data: { leagueId, seasonId, actorName: "Admin", action: "waived a rule", differences, results: [] },
  });
  expect((await admin.get(`${path}/log`)).body.entries[0].differences).toEqual([
    { subject: "Waiver", to: "Wear points, for Ada, round 2 (Spa): Agreed: just once" },
  ]);
});

test("a team link of format 1 still plays for its team", async () => {
  const [{ digest, teamId }] = (await unpackBackup(fixture("format-1.pitboard"))).tables.TeamLink;
  const { memberships } = await holderOfLink(server.services.database.prisma, digest);
  expect(memberships).toMatchObject([{ role: "player", teamId, driverId: null }]);
});

test("a season file of format 1 opens whole", async () => {
  const { body } = await admin.post(`/leagues/${await admin.addLeague()}/seasons`, seasonFile);
  await expectFixtureSeason(`/seasons/${body.id}`);
});
