import { writeSeasonFile } from "@pitboard/rules-core";
import { driverCareer, leagueHistory } from "@pitboard/rules-core/careers";
import { open } from "@pitboard/rules-core/testing";
import pg from "pg";
import { expect, test, vi } from "vitest";
import { wordsFor } from "../language/words";
import { sampleSeason } from "../reports/testing/sample-season";
import { sharedTestServer } from "../testing/test-server";

const { admin, anyone, services } = await sharedTestServer();
const TEAMS = { Amber: "Ada Bo", Blue: "Cy Di" };

async function leagueOf(winners) {
  const leagueId = await admin.addLeague();
  const seasons = [];
  for (const [index, order] of winners.entries()) {
    const year = `${2030 - index}`;
    const season = open(TEAMS).race(order, { circuit: "Attic / Loop 100%", date: `${year}-05-01` });
    seasons.push(await admin.addSeason(season.with({ name: year, status: "closed" }), leagueId));
  }
  return { league: `/leagues/${leagueId}`, ...seasons[0] };
}

test("history spans a league's seasons, in the order that they were raced", async () => {
  const { league, path, ids } = await leagueOf(["Ada Bo Cy Di", "Cy Ada Di Bo:engine"]);
  const { champions, circuits } = (await anyone.get(`${league}/records`)).body;
  expect(champions.map(({ seasonName, drivers }) => `${seasonName} ${drivers[0].name}`)).toEqual([
    "2030 Ada",
    "2029 Cy",
  ]);
  expect((await anyone.get(`${league}/drivers/${ids.Ada}/career`)).body.totals).toMatchObject({
    titles: 1,
    points: 43,
  });
  expect((await anyone.get(`${league}/teams/${ids.Blue}/history`)).body.totals).toMatchObject({
    wins: 1,
    starts: 4,
  });
  expect((await anyone.get(`${league}/circuits/${circuits[0].id}/history`)).body.races).toHaveLength(2);
  expect((await anyone.get(`${path}/rounds/1/past-winners`)).body.races).toMatchObject([
    { podium: [{ name: "Cy" }, {}, {}] },
  ]);
});

test("another league's driver has no career here", async () => {
  const [here, elsewhere] = [await leagueOf(["Ada Bo"]), await leagueOf(["Ada Bo"])];
  expect((await anyone.get(`${here.league}/drivers/${elsewhere.ids.Ada}/career`)).status).toBe(404);
});

test("a career takes as many queries over six seasons as over two", async () => {
  const queriesFor = async (count) => {
    const leagueId = await admin.addLeague();
    const { ids } = await admin.addSeason(open(TEAMS).race("Ada Bo"), leagueId);
    // Posted without being read back, so that the server holds no copy of them.
    for (let year = 1; year < count; year++) {
      await admin.post(
        `/leagues/${leagueId}/seasons`,
        open(TEAMS)
          .race("Ada Bo")
          .with({ name: `Year ${year}` }).file,
      );
    }
    const queries = vi.spyOn(pg.Client.prototype, "query");
    const { body } = await anyone.get(`/leagues/${leagueId}/drivers/${ids.Ada}/career`);
    const made = queries.mock.calls.length;
    queries.mockRestore();
    expect(body.seasons).toHaveLength(count);
    return made;
  };
  const few = await queriesFor(2);
  expect(few).toBeGreaterThan(2);
  expect(await queriesFor(6)).toBe(few);
});

test("an archived season is left out of the league's history", async () => {
  const { league, path } = await leagueOf(["Ada Bo", "Bo Ada"]);
  await admin.put(`${path}/archived`, { archived: true });
  expect((await anyone.get(`${league}/records`)).body.champions).toMatchObject([{ seasonName: "2029" }]);
});

test("the drivers, teams and circuits of an archived season keep their pages, with nothing counted", async () => {
  const { league, path, ids } = await leagueOf(["Ada Bo"]);
  const [circuit] = (await anyone.get(`${league}/records`)).body.circuits;
  await admin.put(`${path}/archived`, { archived: true });
  const pages = [`drivers/${ids.Ada}/career`, `teams/${ids.Amber}/history`, `circuits/${circuit.id}/history`];
  expect(await Promise.all(pages.map((page) => anyone.get(`${league}/${page}`)))).toMatchObject([
    { status: 200, body: { name: "Ada", seasons: [], totals: { wins: 0 } } },
    { status: 200, body: { name: "Amber", seasons: [] } },
    { status: 200, body: { races: [] } },
  ]);
});

test("the records are worked out once, and again after any change", async () => {
  const { league, path, ids, result } = await leagueOf(["Ada Bo"]);
  const winner = async () =>
    (await anyone.get(`${league}/records`)).body.drivers.find(({ wins }) => wins).name;
  const reads = vi.spyOn(services.seasons, "readLeague");
  expect([await winner(), await winner(), reads.mock.calls.length]).toEqual(["Ada", "Ada", 1]);
  reads.mockRestore();

  await admin.put(`${path}/rounds/1/result`, { ...result("Bo Ada"), honours: "update", reason: "Misread" });
  expect(await winner()).toBe("Bo");
  await admin.patch(`${league}/drivers/${ids.Bo}`, { name: "Beau" });
  expect(await winner()).toBe("Beau");
});

test("a large season's history, which a worker works out, is what the rules make of it", async () => {
  const file = writeSeasonFile(sampleSeason({ ruleset: "sbmrl", drivers: 52, rounds: 40, raced: 3 }));
  const { leagueId } = await admin.addSeason({ file });
  const league = await services.seasons.readLeague(leagueId);
  const [{ id }] = league[0].season.drivers;
  const answer = async (page) => (await anyone.get(`/leagues/${leagueId}/${page}`)).body;
  const asSent = (history) => JSON.parse(JSON.stringify(history));
  expect(await answer("records")).toEqual(asSent(leagueHistory(league, wordsFor("en"))));
  expect(await answer(`drivers/${id}/career`)).toEqual(asSent(driverCareer(league, id)));
  expect(await answer(`drivers/${leagueId}/career`)).toMatchObject({ status: 404 });
});

test("a failure to work the records out is not remembered", async () => {
  const { league } = await leagueOf(["Ada Bo"]);
  vi.spyOn(services.seasons, "readLeague").mockRejectedValueOnce(new Error("Lost for a moment"));
  expect((await anyone.get(`${league}/records`)).status).toBe(500);
  expect((await anyone.get(`${league}/records`)).body.champions).toHaveLength(1);
});
