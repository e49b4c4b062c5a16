import { startTestServer } from "../apps/api/src/testing/test-server";
import type { Figure } from "./figure";
import { seededSeasonFile } from "./seasons";

export default async function benchQueries(): Promise<Figure[]> {
  const { admin, anyone, services, stop } = await startTestServer();
  let queries = 0;
  services.database.pool.on("acquire", () => queries++);

  /** With nothing cached: renaming the league raises every season's revision. */
  async function queriesFor(leagueId: string, page: string): Promise<number> {
    await admin.patch(`/leagues/${leagueId}`, { name: `League ${queries}` });
    const before = queries;
    const { status } = await anyone.get(`/leagues/${leagueId}${page}`);
    if (status !== 200) throw new Error(`${page} answered ${status}`);
    return queries - before;
  }

  async function leagueOf(seasons: number): Promise<string> {
    const { leagueId, ids } = await admin.addSeason({ file: seededSeasonFile(12, 12, 0) });
    for (let seed = 1; seed < seasons; seed++)
      await admin.post(`/leagues/${leagueId}/seasons`, seededSeasonFile(12, 12, seed));
    return `${await queriesFor(leagueId, "")} and ${await queriesFor(leagueId, `/drivers/${ids["Driver 1"]}/career`)}`;
  }

  try {
    const [few, many] = [await leagueOf(10), await leagueOf(100)];
    const what = "Queries for the league page and a career page";
    return [
      { what, measured: `${many} at 100 seasons; ${few} at 10`, target: "the same", met: few === many },
    ];
  } finally {
    await stop();
  }
}
