import { randomUUID } from "node:crypto";
import { rf90, sbmrl } from "@pitboard/rules-core/testing";
import { expect, test } from "vitest";
import { newSecret } from "../access/secrets";
import { sharedTestServer } from "../testing/test-server";

const server = await sharedTestServer();
const { admin, anyone } = server;
const TEAMS = { Amber: "Ada Bo", Blue: "Cy Di" };
const SEASON = sbmrl(TEAMS)
  .round({ grid: ["Ada", "Bo", "Cy", "Di"] })
  .toCome(1);

async function startedRace(season = SEASON) {
  const added = await admin.addSeason(season);
  const round = `${added.path}/rounds/1`;
  expect((await admin.post(`${round}/start`)).status).toBe(200);
  return {
    ...added,
    round,
    send: async (event, client = admin) => (await client.post(`${round}/events`, event)).status,
    race: async () => (await anyone.get(`${round}/race`)).body,
  };
}

async function playerOf(teamId) {
  const { secret, digest } = newSecret();
  await server.services.database.prisma.playerLink.create({ data: { teamId, digest } });
  return server.as(secret);
}

const event = (type, fields) => ({ id: randomUUID(), type, ...fields });
const wear = (driverId, category = "tyres", points = 1) => event("wear", { driverId, category, points });

test("wear, a pit stop and an elimination show in the race, and an undo takes one back", async () => {
  const { ids, send, race } = await startedRace();
  const crash = event("elimination", { driverId: ids.Cy, cause: "collision", causedBy: ids.Ada });
  const stop = event("pit-stop", { driverId: ids.Ada, kind: "technical", repairs: { body: 1 } });
  for (const each of [wear(ids.Ada, "tyres", 4), wear(ids.Ada, "body"), stop, crash])
    expect(await send(each)).toBe(201);
  expect(await race()).toMatchObject({
    cars: [
      { id: ids.Ada, name: "Ada", wear: { tyres: 6, body: 2 }, out: false },
      {},
      {},
      { name: "Cy", out: true },
    ],
    teams: [{ id: ids.Amber, name: "Amber", recoveryPoints: 1 }, { recoveryPoints: 2 }],
    yellowFlag: true,
    warnings: [],
  });
  await send(event("void", { eventId: crash.id }));
  expect(await race()).toMatchObject({
    cars: [{ wear: { body: 3 } }, {}, { out: false }, {}],
    yellowFlag: false,
  });
});

test("an event sent many times at once is recorded once, and raises the revision once", async () => {
  const { ids, path, send, race } = await startedRace();
  const revision = async () => (await anyone.get(path)).body.revision;
  const before = await revision();
  const tap = wear(ids.Ada);
  const statuses = await Promise.all(
    [tap, tap, tap, { ...tap, id: tap.id.toUpperCase() }].map((each) => send(each)),
  );
  expect(statuses.sort()).toEqual([200, 200, 200, 201]);
  expect((await race()).cars[0].wear.tyres).toBe(5);
  expect(await revision()).toBe(before + 1);
});

test("an illegal event is kept and flagged; one that makes no sense here is refused", async () => {
  const { ids, path, round, send, race } = await startedRace();
  const illegal = event("over-rev", { driverId: ids.Ada, gear: 5, roll: 16 });
  expect(await send(illegal)).toBe(201);
  expect((await race()).warnings).toMatchObject([{ rule: "sbmrl.over-rev", eventId: illegal.id }]);

  expect(await send({ ...wear(ids.Ada), id: "1" })).toBe(400);
  expect(await send(wear(ids.Ada, "wings"))).toBe(400);
  expect(await send(wear(ids.Ada, "tyres", -1))).toBe(400);
  expect(await send(wear("nobody"))).toBe(422);
  expect(await send(event("turn", { turn: 2, phase: "normal" }))).toBe(422);
  expect((await admin.post(`${path}/rounds/2/events`, wear(ids.Ada))).status).toBe(422);
  expect((await admin.post(`${path}/rounds/3/events`, wear(ids.Ada))).status).toBe(404);
  expect((await anyone.get(`${round}/events`)).body.events).toMatchObject([{ event: illegal, late: false }]);
});

test("a UUID that was written by hand will do as an id", async () => {
  const { ids, send } = await startedRace();
  expect(await send({ ...wear(ids.Ada), id: "00000000-0000-0000-0000-000000000001" })).toBe(201);
});

test("a player logs and undoes only for their own cars", async () => {
  const { ids, send } = await startedRace();
  const amber = await playerOf(ids.Amber);
  const [own, other] = [wear(ids.Bo), wear(ids.Cy)];
  expect([
    await send(own, anyone),
    await send(other, amber),
    await send(own, amber),
    await send(other),
  ]).toEqual([401, 403, 201, 201]);
  expect(await send(event("void", { eventId: other.id }), amber)).toBe(403);
  expect(await send(event("void", { eventId: own.id }), amber)).toBe(201);
  expect(await send(event("flag-cleared"), amber)).toBe(403);
});

test("an event after the finish changes neither the race nor the result, and is flagged", async () => {
  const { ids, round, result, send, race } = await startedRace();
  const inTime = wear(ids.Ada);
  await send(inTime);
  await admin.put(`${round}/result`, result("Ada Bo Cy Di"));
  const late = event("elimination", { driverId: ids.Ada, cause: "engine" });
  expect([await send(late), await send(inTime)]).toEqual([201, 200]);
  expect(await race()).toMatchObject({
    cars: [{ name: "Ada", out: false }, {}, {}, {}],
    warnings: [{ rule: "race.log", eventId: late.id }],
  });
  expect((await anyone.get(`${round}/result`)).body).toEqual(result("Ada Bo Cy Di"));
});

test("any player moves an RF90 race on a turn", async () => {
  const { ids, send, race } = await startedRace(rf90(TEAMS).toCome(4));
  expect(await send(event("turn", { turn: 2, phase: "normal" }), await playerOf(ids.Blue))).toBe(201);
  expect(await race()).toMatchObject({ yellowFlag: false, warnings: [] });
});

test("a shift keeps the price that it had when it arrived", async () => {
  const { ids, send, race } = await startedRace();
  const crash = event("elimination", { driverId: ids.Di, cause: "tyres" });
  const [top, down] = [6, 3].map((gear) => event("gear", { driverId: ids.Ada, gear }));
  for (const each of [top, crash, down, event("void", { eventId: crash.id })]) await send(each);
  const { cars, warnings } = await race();
  expect([cars[0].wear.gearbox, warnings.map(({ eventId }) => eventId)]).toEqual([3, [down.id]]);
});

test("a collision that both players send at once is charged once", async () => {
  const { ids, send, race } = await startedRace();
  const report = () =>
    event("collision", {
      driverId: ids.Ada,
      contacts: [{ driverId: ids.Cy, roll: 1, moverRoll: 5 }],
      settled: {},
    });
  await Promise.all([ids.Amber, ids.Blue].map(async (team) => send(report(), await playerOf(team))));
  expect(await race()).toMatchObject({
    cars: [{}, {}, { wear: { body: 2 } }, {}],
    warnings: [{ rule: "race.log" }],
  });
});

test.each([0, 1])(
  "a tap for a log of %i events that was discarded stays out of the new one",
  async (logged) => {
    const { ids, round, send } = await startedRace();
    const sent = wear(ids.Ada);
    if (logged) await send(sent);
    const { log } = (await anyone.get(`${round}/events`)).body;
    await admin.delete(`${round}/start?log=discard`);
    await admin.post(`${round}/start`);
    expect((await admin.post(`${round}/events?log=${log}`, wear(ids.Bo))).status).toBe(409);
    expect((await admin.post(`${round}/events?log=${log}`, sent)).body.position).toBeUndefined();
    expect((await admin.post(`${round}/events?log=${log + 1}`, wear(ids.Cy))).status).toBe(201);
    expect((await anyone.get(`${round}/events?after=1&log=${log}`)).body).toMatchObject({
      log: log + 1,
      after: 0,
      events: [{ event: { driverId: ids.Cy } }],
    });
  },
);

test("a screen is sent each tap alone, and can fetch just what it missed", async () => {
  const { ids, path, round, send } = await startedRace();
  const { revision } = (await anyone.get(path)).body;
  async function heard(query, until) {
    const reader = (await fetch(`${anyone.url}/api/v1${path}/live${query}`)).body
      .pipeThrough(new TextDecoderStream())
      .getReader();
    let text = "";
    const read = async (end) => {
      while (!text.includes(end)) text += (await reader.read()).value;
    };
    await read(`data: ${revision}\n`);
    return () =>
      read(until)
        .then(() => reader.cancel())
        .then(() => text.trim().split("\n\n").slice(2));
  }
  const [screen, program] = [
    await heard("?taps=true", `data: ${revision + 3}\n`),
    await heard("", `data: ${revision + 3}\n`),
  ];
  const taps = [wear(ids.Ada), wear(ids.Bo)];
  for (const tap of taps) await send(tap);
  await admin.delete(`${round}/start`);

  const [first, second, ...rest] = await screen();
  expect([first, second].map((text) => JSON.parse(text.replace("event: tap\ndata: ", "")))).toMatchObject(
    taps.map((event, position) => ({ revision: revision + 1 + position, n: 1, tap: { event, position } })),
  );
  expect(rest).toEqual([`data: ${revision + 3}`]);
  expect(await program()).toEqual([1, 2, 3].map((more) => `data: ${revision + more}`));
  expect((await anyone.get(`${round}/events?after=1`)).body).toMatchObject({
    after: 1,
    events: [{ event: taps[1] }],
  });
});
