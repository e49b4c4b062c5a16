import { say } from "@pitboard/rules-core";
import type { Transaction } from "../database/database";
import { refused } from "../http/problem";
import { clearBays } from "../seasons/loading-bay";
import { eraseLeague } from "../writes/erase-league";
import type { Write } from "../writes/write-path";

/** A league's results are never deleted, not even one that waits for the Director, unless it is a demo. */
export async function isDeletable(database: Pick<Transaction, "league">, id: string): Promise<boolean> {
  const withResult = { OR: [{ result: { some: {} } }, { provisional: { settled: false } }] };
  const unraced = { seasons: { none: { rounds: { some: withResult } } } };
  return (await database.league.count({ where: { id, OR: [{ demo: true }, unraced] } })) > 0;
}

export async function deleteLeague({ tx, leagueId, readmitScreens }: Write): Promise<void> {
  if (!(await isDeletable(tx, leagueId))) throw refused([{ message: say("leagues.leagueResultsCannot") }]);
  await readmitScreens();
  await clearBays(tx, { bayOf: leagueId });
  await eraseLeague(tx, leagueId);
}
