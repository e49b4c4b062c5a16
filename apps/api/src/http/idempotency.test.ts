import { randomUUID } from "node:crypto";
import { ADDING_ROUTES, allRoutes } from "@pitboard/contract";
import { sbmrl } from "@pitboard/rules-core/testing";
import { expect, test } from "vitest";
import { sharedTestServer, startTestServer, TEST_DATABASE_URL } from "../testing/test-server";

const server = await sharedTestServer();
const { admin, services } = server;
const season = sbmrl({ Amber: "Ada Bo", Blue: "Cy Di" }).race("Ada Bo Cy Di").toCome(2);
const newKey = () => ({ "Idempotency-Key": randomUUID() });
const SHEET = "Round,Circuit,Position,Driver\n1,Spa,1,Ada\n1,Spa,2,Bo\n";

async function scene() {
  const added = await admin.addSeason(season);
  const penalty = { driverId: added.ids.Ada, points: -1, reason: "Late" };
  const adjustments = async () => (await admin.get(added.path)).body.season.adjustments;
  return { ...added, penalty, adjustments };
}

const ADDITIONS = {
  league: () => ["/leagues", { name: "Twice" }],
  demo: () => ["/demo", undefined],
  season: ({ leagueId }) => [`/leagues/${leagueId}/seasons`, { ...season.file, name: "Another" }],
  import: ({ leagueId }) => [`/leagues/${leagueId}/imports?name=Old&ruleset=open`, SHEET],
  adjustment: ({ path, penalty }) => [`${path}/adjustments`, penalty],
  waiver: ({ path }) => [`${path}/waivers`, { rule: "season.order", reason: "Agreed" }],
  replacement: ({ path, ids }) => [
    `${path}/replacements`,
    { driverId: ids.Di, fromRound: 2, newcomer: { name: "Zed" }, reason: "Moved" },
  ],
  merge: async ({ leagueId, ids }) => {
    const other = await admin.addSeason(
      sbmrl({ Amber: "Adda Bo" }).round().with({ name: "Other" }),
      leagueId,
    );
    return [`/leagues/${leagueId}/drivers/${other.ids.Adda}/merge`, { into: ids.Ada }];
  },
  split: async ({ leagueId, ids }) => {
    const { seasonId } = await admin.addSeason(season.with({ name: "Other" }), leagueId);
    return [`/leagues/${leagueId}/drivers/${ids.Ada}/split`, { seasonIds: [seasonId], name: "Ada Two" }];
  },
  invitation: ({ leagueId }) => [`/leagues/${leagueId}/invitations`, { role: "admin" }],
  "team link": ({ leagueId, ids }) => [`/leagues/${leagueId}/teams/${ids.Amber}/links`],
  "driver's link": ({ leagueId, ids }) => [`/leagues/${leagueId}/drivers/${ids.Ada}/links`],
  "withdrawal of one of two like notes": async ({ path }) => {
    const note = { kind: "note", date: "2027-01-01", text: "Heard" };
    for (const _ of [1, 2]) await admin.post(`${path}/decisions`, note);
    return [`${path}/decisions/withdrawals`, note];
  },
  "sign-up link": async ({ leagueId }) => {
    const { path } = await admin.addSeason(sbmrl({}).with({ name: "Draft", status: "draft" }), leagueId);
    return [`${path}/sign-up-links`];
  },
  "link for answers": ({ path }) => [`${path}/rounds/2/answer-links`],
  "feed address": ({ path }) => [`${path}/feed-links`],
  "new account": () => ["/accounts", { name: "Lou", username: `lou${Date.now()}` }],
  "reset link": async () => {
    const { body } = await admin.post("/accounts", { name: "Max", username: `max${Date.now()}` });
    return [`/accounts/${body.id}/reset-links`];
  },
};

test.each(Object.keys(ADDITIONS))(
  "a %s sent three times at once and once more is added once",
  async (what) => {
    const [path, body] = await ADDITIONS[what](await scene());
    const key = newKey();
    const send = () => admin.post(path, body, key);
    const [first, ...twins] = await Promise.all([send(), send(), send()]);
    expect(first.status).toBeLessThan(300);
    const logged = await services.database.prisma.auditEntry.count();
    for (const { status, body: answer } of [...twins, await send()])
      expect([status, answer]).toEqual([first.status, first.body]);
    expect(await services.database.prisma.auditEntry.count()).toBe(logged);
  },
);

test("every other POST is known to add nothing when it is repeated", () => {
  const ONLY_READS = /\/(preview|status|sheets|season-files)$/;
  const SIGNS_IN = /\/(sessions|team-sessions)$/;
  const SETS_A_STATE = /\/(setup|start|close|reopen|answers|restorations)$/;
  const HAS_ITS_OWN_KEY = /\/(events|sign-ups|acceptances|password-resets)$/;
  const others = allRoutes()
    .map(({ key }) => key)
    .filter((key) => key.startsWith("POST") && !ADDING_ROUTES.includes(key));
  const known = [ONLY_READS, SIGNS_IN, SETS_A_STATE, HAS_ITS_OWN_KEY];
  expect(others.filter((key) => !known.some((kind) => kind.test(key)))).toEqual([]);
});

test("without a key, or with a new one, a repeat is a second adjustment", async () => {
  const { path, penalty, adjustments } = await scene();
  for (const headers of [{}, {}, newKey(), newKey()])
    await admin.post(`${path}/adjustments`, penalty, headers);
  expect(await adjustments()).toHaveLength(4);
});

test("a key is refused with another body, address or file", async () => {
  const [one, other] = [await scene(), await scene()];
  const [key, fileKey] = [newKey(), newKey()];
  const imports = `/leagues/${one.leagueId}/imports?ruleset=open&name=`;
  await admin.post(`${one.path}/adjustments`, one.penalty, key);
  await admin.post(`${imports}Old`, SHEET, fileKey);
  for (const reply of [
    await admin.post(`${one.path}/adjustments`, { ...one.penalty, points: -2 }, key),
    await admin.post(`${other.path}/adjustments`, one.penalty, key),
    await admin.post(`${imports}Older`, SHEET, fileKey),
    await admin.post(`${imports}Old`, `${SHEET}1,Spa,3,Cy\n`, fileKey),
  ])
    expect([reply.status, reply.body.detail]).toEqual([422, expect.stringContaining("Idempotency-Key")]);
  expect(await one.adjustments()).toHaveLength(1);
});

test("a refused request leaves its key unused", async () => {
  const { path, penalty, adjustments } = await scene();
  const key = newKey();
  expect((await admin.post(`${path}/adjustments`, { ...penalty, reason: "" }, key)).status).toBe(422);
  expect((await admin.post(`${path}/adjustments`, penalty, key)).status).toBe(200);
  expect(await adjustments()).toHaveLength(1);
});

test("what is kept for a repeat does not give a secret link away", async () => {
  const { leagueId } = await scene();
  const { body } = await admin.post(`/leagues/${leagueId}/invitations`, { role: "admin" }, newKey());
  expect(JSON.stringify(await services.database.prisma.idempotencyKey.findMany())).not.toContain(body.secret);
});

test("a key is its caller's own", async () => {
  const { secret } = (await admin.post("/accounts", { name: "Kit", username: `kit${Date.now()}` })).body;
  const kit = server.as(
    (await server.anyone.post("/password-resets", { secret, password: "a-long-password" })).body.token,
  );
  const key = newKey();
  const [mine, theirs] = await Promise.all(
    [admin, kit].map((caller) => caller.post("/leagues", { name: "Ours" }, key)),
  );
  expect([mine.status, theirs.status]).toEqual([201, 201]);
  expect(mine.body.id).not.toBe(theirs.body.id);
});

test("a key lasts a day", async () => {
  const { path, penalty, adjustments } = await scene();
  const key = newKey();
  for (const hours of [0, 23, 25]) {
    await services.database.prisma.idempotencyKey.updateMany({
      data: { createdAt: new Date(Date.now() - hours * 3_600_000) },
    });
    await admin.post(`${path}/adjustments`, penalty, key);
    expect(await adjustments()).toHaveLength(hours < 24 ? 1 : 2);
  }
});

test("a key that is too long is malformed", async () => {
  expect(
    (await admin.post("/leagues", { name: "Long" }, { "Idempotency-Key": "k".repeat(256) })).status,
  ).toBe(400);
});

test.skipIf(!TEST_DATABASE_URL)("a key holds across processes (needs TEST_DATABASE_URL)", async () => {
  const second = await startTestServer({ DATABASE_URL: services.settings.databaseUrl });
  const { path, penalty, adjustments } = await scene();
  const key = newKey();
  const replies = await Promise.all(
    [admin, second.admin].map((caller) => caller.post(`${path}/adjustments`, penalty, key)),
  );
  await second.stop();
  expect(replies.map(({ status }) => status)).toEqual([200, 200]);
  expect(await adjustments()).toHaveLength(1);
});

test("the API reference shows the header on every route that takes it", async () => {
  const { paths } = (await admin.get("/openapi.json")).body;
  for (const key of ADDING_ROUTES)
    expect(paths[key.split(" ")[1]].post.parameters).toContainEqual(
      expect.objectContaining({ name: "Idempotency-Key" }),
    );
});
