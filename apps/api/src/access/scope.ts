import type { Services } from "../services";

/** The league, and the season if any, that a route's path names. */
export interface Scope {
  leagueId: string;
  visibility: string;
  season?: { id: string; revision: number; directorId: string | null };
}

const QUERIES = {
  league: `SELECT id AS "leagueId", visibility FROM "League" WHERE id = $1`,
  season: `SELECT "leagueId", visibility, revision, "directorId"
           FROM "Season" JOIN "League" ON "League".id = "leagueId" WHERE "Season".id = $1`,
};

/** Plain prepared SQL, because for most reads this is the only query. */
export async function findScope(
  { database }: Services,
  kind: "league" | "season",
  id: string,
): Promise<Scope | undefined> {
  const { rows } = await database.pool.query({ name: `${kind}-scope`, text: QUERIES[kind], values: [id] });
  if (!rows[0]) return undefined;
  const { leagueId, visibility, revision, directorId } = rows[0];
  return { leagueId, visibility, season: kind === "season" ? { id, revision, directorId } : undefined };
}
