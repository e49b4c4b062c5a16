import { seasonOf } from "@pitboard/rules-core";
import { loggedResult, replay } from "@pitboard/rules-core/race";
import { lineUpOf } from "@pitboard/rules-core/tables";
import { expect, test } from "vitest";
import { addMember } from "../testing/cast";
import { sharedTestServer } from "../testing/test-server";

const server = await sharedTestServer();
const { admin, anyone, services } = server;
const { leagues } = (await admin.post("/demo")).body;

async function loggedRace(league, n) {
  const path = `/seasons/${(await anyone.get(`/leagues/${league.id}`)).body.seasons[0].id}`;
  const { season } = (await anyone.get(path)).body;
  const { race, lines } = replay(
    lineUpOf(seasonOf(season), n),
    (await anyone.get(`${path}/rounds/${n}/events`)).body.events,
  );
  return { race, round: season.rounds[n - 1], faults: lines.flatMap(({ faults }) => faults) };
}

test("if the second league cannot be stored, neither is the first", async () => {
  const { prisma } = services.database;
  const newcomer = await addMember(server, await admin.addLeague());
  const before = await prisma.league.count();
  await prisma.$executeRaw`ALTER TABLE "League" ADD CONSTRAINT full_up CHECK (name NOT LIKE 'Thursday%') NOT VALID`;
  const { status } = await newcomer.post("/demo");
  await prisma.$executeRaw`ALTER TABLE "League" DROP CONSTRAINT full_up`;
  expect([status, await prisma.league.count()]).toEqual([500, before]);
});

test("asked for twice at once, and again, it is added once", async () => {
  const newcomer = await addMember(server, await admin.addLeague());
  const ask = async () => (await newcomer.post("/demo")).body.leagues;
  const [first, twin] = await Promise.all([ask(), ask()]);
  expect([twin, await ask()]).toEqual([first, first]);
  expect(first).not.toContainEqual(leagues[0]);
});

test("the demo has a legal RF90 race under way", async () => {
  const { race, round, faults } = await loggedRace(leagues[0], 6);
  expect([round.started, round.result, faults]).toEqual([true, undefined, []]);
  expect(race.state).toMatchObject({ turn: 6, yellowFlags: [{}] });
});

test("the demo's last SBMRL race has a legal log that gives its result", async () => {
  const { race, round, faults } = await loggedRace(leagues[1], 7);
  expect(faults).toEqual([]);
  expect(round.result).toMatchObject(loggedResult(race));
});

test("the demo has answers, sealed setups and sign-ups waiting", async () => {
  const newestOf = async ({ id }) => `/seasons/${(await admin.get(`/leagues/${id}`)).body.seasons[0].id}`;
  const [running, draft] = [await newestOf(leagues[1]), await newestOf(leagues[2])];
  expect((await admin.get(`${running}/rounds/8/answers`)).body.answers).toHaveLength(6);
  expect(Object.values((await anyone.get(running)).body.sealed).flat()).toHaveLength(2);
  expect((await admin.get(`${draft}/sign-ups`)).body.signUps).toHaveLength(2);
});
