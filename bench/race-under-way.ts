import { randomUUID } from "node:crypto";
import type { TestClient } from "../apps/api/src/testing/test-client";
import { sbmrl } from "../packages/rules-core/src/testing";

const TEAMS = { Amber: "Ada Bo", Blue: "Cy Di", Green: "Ed Flo", Red: "Gus Hal", White: "Ivy Jo" };

interface RaceUnderWay {
  leagueId: string;
  path: string;
  /** Logs a change of gear for the next car in turn. */
  tap(): Promise<void>;
}

/** A new league, ten cars into round 1. */
export async function raceUnderWay(admin: TestClient): Promise<RaceUnderWay> {
  const grid = Object.values(TEAMS).join(" ").split(" ");
  const { leagueId, path, ids } = await admin.addSeason(
    sbmrl(TEAMS).round({ grid, started: true }).toCome(1),
  );
  let logged = 0;
  async function tap(): Promise<void> {
    const gear = 3 + (Math.floor(logged / grid.length) % 2);
    const driverId = ids[grid[logged++ % grid.length] ?? ""];
    const { status } = await admin.post(`${path}/rounds/1/events`, {
      id: randomUUID(),
      type: "gear",
      driverId,
      gear,
    });
    if (status !== 201) throw new Error(`A tap answered ${status}`);
  }
  return { leagueId, path, tap };
}
