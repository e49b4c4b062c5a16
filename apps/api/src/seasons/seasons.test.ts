import { seasonFileSchema, seasonFileText, seasonFromFile } from "@pitboard/rules-core";
import { names, open, rf90, sbmrl, table } from "@pitboard/rules-core/testing";
import { describe, expect, test } from "vitest";
import { kitchenTableSeries } from "../demo/kitchen-table-series";
import { thursdayLeague } from "../demo/thursday-league";
import { sharedTestServer } from "../testing/test-server";

const server = await sharedTestServer();
const { admin, anyone } = server;
const TEAMS = { Amber: "Ada Bo", Blue: "Cy Di" };

const factsOf = async ({ path }) => (await anyone.get(path)).body.season;
const rulesOf = ({ status, body }) => [status, ...new Set(body.violations?.map(({ rule }) => rule))];
const exported = async ({ path }) => (await fetch(`${admin.url}/api/v1${path}/export.json`)).text();

describe("the season file", () => {
  const everything = sbmrl({ Amber: "Ada Bo Zed", Blue: "Cy Di" }, { bestResults: 2, points: [9, 4.5, 1] })
    .team("Amber", { colour: "#123456" })
    .driver("Ada", { country: "MC", code: "AAA", player: 'O\'Neil, "Ace"' })
    .driver("Bo", { untilRound: 2 })
    .driver("Zed", { fromRound: 3, country: "US", homeRound: 4 })
    .race("Bo Ada Di:dsq Cy:collision-by-Ada", {
      circuit: "Monaco",
      date: "2026-09-19",
      gridRolls: { Ada: [7, 12], Bo: [7, 3], Cy: [1], Di: [20] },
      pitRolls: { Blue: [3] },
      stalls: { Amber: 2 },
      setups: { Ada: { tyres: 7, brakes: 3, gearbox: 3, body: 3, engine: 3, suspension: 2 } },
      absentia: ["Blue"],
      runBy: { Blue: "Bo" },
      started: true,
      grid: ["Cy", "Bo", "Ada", "Di"],
      pitOrder: { Amber: 1, Blue: 1 },
    })
    .round({ circuit: "=1+1", cancelled: true, laps: 3 })
    .round({ circuit: "Austin", multiplier: 0.5 })
    .round({ circuit: "Sebring" })
    .with({
      adjustments: [{ team: "Blue", round: 1, points: -1, reason: "Late" }],
      waivers: [{ rule: "season.replacement", round: 3, team: "Amber", reason: "Moved away" }],
    });
  const transfers = open(TEAMS).round({
    result: [
      { driver: "Ada", team: "Blue" },
      { driver: "Bo", team: null },
    ],
  });
  const today = new Date("2027-01-01");
  const files = [
    everything.file,
    transfers.file,
    ...kitchenTableSeries(today),
    { ...thursdayLeague(today)[1], sealedSetups: undefined },
  ];

  test.each(files)("of a $ruleset season loses nothing in the database, and imports again", async (file) => {
    const added = await admin.addSeason({ file });
    const text = await exported(added);
    expect(text).toBe(seasonFileText(seasonFromFile(seasonFileSchema.parse(file))));
    expect(await exported(await admin.addSeason({ file: JSON.parse(text) }))).toBe(text);
  });

  test("is matched to the league's drivers by name", async () => {
    const first = await admin.addSeason(open(TEAMS));
    const second = await admin.addSeason(open({ amber: "ADA Zed" }).with({ name: "Second" }), first.leagueId);
    expect(second.ids).toMatchObject({ Ada: first.ids.Ada, Amber: first.ids.Amber });
  });

  test("that breaks rules is refused with every fault, and stores nothing", async () => {
    const leagueId = await admin.addLeague();
    const reply = await admin.post(`/leagues/${leagueId}/seasons`, rf90(TEAMS).race("Ada Ada").file);
    expect(rulesOf(reply)).toEqual([422, "result.entries", "rf90.calendar-length"]);
    expect(reply.headers.get("Content-Type")).toContain("application/problem+json");
    expect((await anyone.get(`/leagues/${leagueId}`)).body.seasons).toEqual([]);
  });

  test.each([
    [{ rounds: [{ circuit: "Spa", multipler: 2 }] }, "multipler"],
    [{ version: 2 }, "newer Pitboard"],
    [
      { drivers: Array.from({ length: 201 }, (_, index) => ({ name: `D${index}` })) },
      "The limit is 200 drivers",
    ],
    [{ name: "x".repeat(81) }, "The limit is 80 characters"],
    [
      { rounds: [{ circuit: "Spa", date: "2026-02-30" }] },
      "Check round 1, date. Write the date as YYYY-MM-DD.",
    ],
  ])("that is malformed is refused with the cause", async (fault, cause) => {
    const reply = await admin.post(`/leagues/${await admin.addLeague()}/seasons`, {
      ...open(TEAMS).file,
      ...fault,
    });
    expect(reply).toMatchObject({ status: 400, body: { detail: expect.stringContaining(cause) } });
  });

  test("saved with a byte order mark is read as any other", async () => {
    const reply = await admin.post(
      `/leagues/${await admin.addLeague()}/seasons`,
      `\uFEFF${JSON.stringify(open(TEAMS).file)}`,
    );
    expect(reply.status).toBe(201);
  });
});

test("anyone sees the standings, now and after any round", async () => {
  const { path } = await admin.addSeason(sbmrl(TEAMS).race("Ada Bo Cy Di").race("Bo Ada Di Cy"));
  const { drivers } = (await anyone.get(`${path}/standings`)).body;
  expect(table(drivers)).toBe("1 Ada 43, 1 Bo 43, 3 Cy 27, 3 Di 27");
  expect(drivers[1]).toMatchObject({
    movement: 1,
    finishes: ["2", "1"],
    tieReasons: [{ rule: "scoring.tie-break" }],
  });
  expect(table((await anyone.get(`${path}/standings?after=1`)).body.teams)).toBe("1 Amber 43, 2 Blue 27");
  expect((await anyone.get(`${path}/standings?after=last`)).status).toBe(400);
});

test("reordering the calendar keeps each round's identity", async () => {
  const added = await admin.addSeason(sbmrl(TEAMS).race("Ada Bo").toCome(3));
  const [monza, spa, suzuka] = (await factsOf(added)).rounds;
  const put = (rounds) => admin.put(`${added.path}/calendar`, { rounds });
  expect((await put([monza, suzuka, { id: "new", circuit: "Imola" }, spa])).status).toBe(200);
  const { rounds } = await factsOf(added);
  expect(rounds.map(({ id }) => id)).toEqual([monza.id, suzuka.id, expect.not.stringMatching("new"), spa.id]);
  expect(rounds[2]).toMatchObject({ circuitKey: "imola", country: "IT" });
  await admin.put(`${added.path}/rounds/4/result`, added.result("Bo Ada"));
  expect(rulesOf(await put([spa, monza]))).toEqual([422, "season.round-numbers"]);
});

test("a new spelling reaches every season, and options reach only their own", async () => {
  const first = await admin.addSeason(open(TEAMS).race("Ada"));
  const second = await admin.addSeason(open(TEAMS).race("Ada").with({ name: "Second" }), first.leagueId);
  await anyone.get(`${first.path}/standings`);
  const { teams, drivers, options } = await factsOf(second);
  await admin.put(`${second.path}/entry-list`, {
    teams,
    drivers: drivers.with(0, { ...drivers[0], name: "Adah", retyped: "spelling" }),
  });
  await admin.patch(second.path, { options: { ...options, points: [3] } });
  const leader = async ({ path }) => table((await anyone.get(`${path}/standings`)).body.drivers.slice(0, 1));
  expect([await leader(first), await leader(second)]).toEqual(["1 Adah 25", "1 Adah 3"]);
});

test("adjustments and waivers can be withdrawn", async () => {
  const added = await admin.addSeason(open(TEAMS).race("Ada"));
  const adjustment = { driverId: added.ids.Bo, round: 1, points: 30, reason: "Fair play" };
  await admin.post(`${added.path}/adjustments`, adjustment);
  expect(names((await anyone.get(`${added.path}/standings`)).body.drivers)).toMatch(/^Bo Ada/);
  expect((await admin.post(`${added.path}/adjustments/withdrawals`, adjustment)).status).toBe(200);
  expect((await admin.post(`${added.path}/adjustments/withdrawals`, adjustment)).status).toBe(404);
  expect((await factsOf(added)).adjustments).toEqual([]);
});

test("a closed season rolls over into a draft that refuses the expelled driver", async () => {
  const season = ["Ada", "Bo", "Cy", "Di"].reduce(
    (it, name) => it.driver(name, { country: "IT" }),
    sbmrl(TEAMS),
  );
  const first = await admin.addSeason(season.race("Ada Bo Cy Di"));
  expect(rulesOf(await admin.post(`${first.path}/next`, { name: "Two" }))).toEqual([422, "season.order"]);
  await admin.post(`${first.path}/close`);
  const next = { path: `/seasons/${(await admin.post(`${first.path}/next`, { name: "Two" })).body.id}` };
  expect(rulesOf(await admin.post(`${next.path}/start`))).toEqual([422, "sbmrl.expulsion"]);

  const { teams, drivers } = await factsOf(next);
  await admin.put(`${next.path}/entry-list`, {
    teams,
    drivers: drivers.with(3, { ...drivers[3], name: "Zed" }),
  });
  expect((await admin.post(`${next.path}/start`)).status).toBe(200);
  expect(names((await factsOf(next)).drivers)).toBe("Ada Bo Cy Zed");
  expect(names((await factsOf(first)).drivers)).toBe("Ada Bo Cy Di");
});

test("a draft set up before the finale still refuses whoever the finale expels", async () => {
  const season = ["Ada", "Bo", "Cy", "Di"].reduce(
    (it, name) => it.driver(name, { country: "IT" }),
    sbmrl(TEAMS),
  );
  const league = await admin.addLeague();
  const first = await admin.addSeason(season.race("Ada Bo Cy Di"), league);
  const next = await admin.addSeason(season.round().with({ name: "Next", status: "draft" }), league);
  await admin.post(`${first.path}/close`);
  expect(rulesOf(await admin.post(`${next.path}/start`))).toEqual([422, "sbmrl.expulsion"]);

  await admin.post(`${next.path}/waivers`, {
    rule: "sbmrl.expulsion",
    driverId: next.ids.Di,
    reason: "Pardoned",
  });
  expect((await admin.post(`${next.path}/start`)).status).toBe(200);
  expect((await factsOf(next)).banned).toEqual(["Di"]);
});

test("importing an old season leaves the latest one current, and its ban in force", async () => {
  const league = await admin.addLeague();
  const raced = (date, name) => sbmrl(TEAMS).race("Ada Bo Cy Di", { date }).with({ name });
  await admin.addSeason(raced("2026-01-10", "Latest").with({ status: "closed" }), league);
  await admin.addSeason(raced("2019-01-10", "Old").with({ status: "closed" }), league);
  const next = await admin.addSeason(sbmrl(TEAMS).round().with({ status: "draft" }), league);
  await admin.addSeason(raced("2018-01-10", "Older").with({ status: "closed" }), league);
  expect((await admin.get("/leagues")).body.leagues.find(({ id }) => id === league).current.name).toBe(
    "Latest",
  );

  const withSheet = await admin.addLeague();
  await admin.addSeason(raced("2026-01-10", "Latest").with({ status: "closed" }), withSheet);
  await admin.addSeason(raced("2019-01-10", "Never closed"), withSheet);
  const draft = await admin.addSeason(sbmrl(TEAMS).round().with({ status: "draft" }), withSheet);
  expect([(await factsOf(next)).banned, (await factsOf(draft)).banned]).toEqual([["Di"], ["Di"]]);
});

test("a new team keeps its link when a draft respells it, or leaves it out", async () => {
  const draft = await admin.addSeason(sbmrl(TEAMS).round().with({ status: "draft" }));
  const { playerLink } = server.services.database.prisma;
  const link = await playerLink.create({ data: { teamId: draft.ids.Amber, digest: "amber" } });
  const { teams, drivers } = await factsOf(draft);
  await admin.put(`${draft.path}/entry-list`, {
    teams: teams.with(0, { ...teams[0], name: "Ambre" }),
    drivers,
  });
  expect((await factsOf(draft)).teams[0]).toMatchObject({ id: draft.ids.Amber, name: "Ambre" });
  expect((await admin.put(`${draft.path}/entry-list`, { teams: [], drivers: [] })).status).toBe(200);
  expect(await playerLink.findMany({ where: { teamId: draft.ids.Amber } })).toEqual([link]);
});

test("only a draft can be discarded; other seasons archive and come back", async () => {
  const draft = await admin.addSeason(open(TEAMS).round().with({ status: "draft" }));
  expect((await admin.delete(draft.path)).status).toBe(204);
  expect((await admin.get(draft.path)).status).toBe(404);

  const { path, result } = await admin.addSeason(open(TEAMS).round());
  expect((await admin.delete(path)).status).toBe(422);
  await admin.put(`${path}/archived`, { archived: true });
  expect((await admin.put(`${path}/rounds/1/result`, result("Ada"))).status).toBe(422);
  await admin.put(`${path}/archived`, { archived: false });
  expect((await admin.put(`${path}/rounds/1/result`, result("Ada"))).status).toBe(200);
});

test("the demo has a season under way, a closed one, one near its end, a casual one and a draft", async () => {
  const { leagues } = (await admin.post("/demo")).body;
  const seasons = await Promise.all(
    leagues.map(async ({ id }) => (await anyone.get(`/leagues/${id}`)).body.seasons),
  );
  expect(
    seasons
      .flat()
      .map(({ ruleset, status, roundsRun, rounds }) => `${ruleset} ${status} ${roundsRun}/${rounds}`),
  ).toEqual([
    "rf90 running 5/8",
    "sbmrl running 6/7",
    "sbmrl closed 6/6",
    "formula-d draft 0/3",
    "formula-d running 4/5",
  ]);
});
