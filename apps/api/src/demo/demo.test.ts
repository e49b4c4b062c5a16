import { loggedResult, replay } from "@pitboard/rules-core/race-night";
import { expect, test } from "vitest";
import { sharedTestServer } from "../testing/test-server";

const { admin, anyone } = await sharedTestServer();
const { leagues } = (await admin.post("/demo")).body;

async function loggedRace(league, n) {
  const path = `/seasons/${(await anyone.get(`/leagues/${league.id}`)).body.seasons[0].id}`;
  const { season } = (await anyone.get(path)).body;
  const { race, lines } = replay(season, n, (await anyone.get(`${path}/rounds/${n}/events`)).body.events);
  return { race, round: season.rounds[n - 1], faults: lines.flatMap(({ faults }) => faults) };
}

test("the demo has a legal RF90 race under way", async () => {
  const { race, round, faults } = await loggedRace(leagues[0], 6);
  expect([round.started, round.result, faults]).toEqual([true, undefined, []]);
  expect(race.console).toMatchObject({ turn: 6, yellowFlags: 1 });
});

test("the demo's last SBMRL race has a legal log that gives its result", async () => {
  const { race, round, faults } = await loggedRace(leagues[1], 7);
  expect(faults).toEqual([]);
  expect(round.result).toMatchObject(loggedResult(race));
});
