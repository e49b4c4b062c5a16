import { type Merge, mergeEntrants } from "@pitboard/rules-core/roster";
import type { Transaction } from "../database/database";
import { refused } from "../http/problem";
import type { Write } from "../leagues/write-path";
import { loadSeasons } from "../seasons/load";
import { saveSeason } from "../seasons/save";

/** Merges in every season that the duplicate entered, archived ones too, or in none. */
export async function mergeAcrossSeasons(write: Write, merge: Merge, reason?: string): Promise<void> {
  const { tx, leagueId } = write;
  const { list, duplicate, keeper } = merge;
  if (duplicate.id === keeper.id) throw refused([{ message: `Choose somebody other than ${keeper.name}.` }]);

  const entered = await tx.season.findMany({
    where:
      list === "drivers"
        ? { drivers: { some: { driverId: duplicate.id } } }
        : { teams: { some: { teamId: duplicate.id } } },
    select: { id: true },
  });
  const seasons = (
    await loadSeasons(
      tx,
      entered.map(({ id }) => id),
    )
  ).map(({ id, season }) => ({
    id,
    before: season,
    decision: mergeEntrants(season, merge),
  }));
  const violations = seasons.flatMap(({ decision }) => decision.violations);
  if (violations.length > 0) throw refused(violations);

  const deed = { action: `merged ${duplicate.name} into ${keeper.name}`, reason };
  for (const { id, before, decision } of seasons) {
    await saveSeason(tx, id, before, decision.season);
    await write.record({ ...deed, seasonId: id });
  }
  await redirectStoredMentions(tx, leagueId, duplicate.id, keeper.id);
  if (list === "drivers") await tx.driver.delete({ where: { id: duplicate.id } });
  else await retireTeam(tx, duplicate.id, keeper.id);
  await write.touchEverySeason();
  await write.record(deed);
}

/** Race logs and restorable results hold ids inside JSON. An id is a UUID, so its text means nothing else. */
async function redirectStoredMentions(
  tx: Transaction,
  leagueId: string,
  from: string,
  to: string,
): Promise<void> {
  await tx.$executeRaw`
    WITH rounds AS (
      SELECT "Round".id FROM "Round" JOIN "Season" ON "Season".id = "seasonId" WHERE "leagueId" = ${leagueId}
    ), events AS (
      UPDATE "RaceEvent" SET payload = replace(payload::text, ${from}, ${to})::jsonb
      WHERE "roundId" IN (SELECT id FROM rounds) AND strpos(payload::text, ${from}) > 0
    ), provisional AS (
      UPDATE "ProvisionalResult" SET entries = replace(entries::text, ${from}, ${to})::jsonb
      WHERE "roundId" IN (SELECT id FROM rounds)
    )
    UPDATE "AuditEntry" SET results = replace(results::text, ${from}, ${to})::jsonb
    WHERE "leagueId" = ${leagueId} AND strpos(results::text, ${from}) > 0`;
}

/** Its players, and their links, carry on under the keeper's name. */
async function retireTeam(tx: Transaction, teamId: string, keeperId: string): Promise<void> {
  const move = { where: { teamId }, data: { teamId: keeperId } };
  await tx.membership.updateMany(move);
  await tx.invitation.updateMany(move);
  await tx.teamLink.updateMany(move);
  await tx.team.delete({ where: { id: teamId } });
}
