import type { SeasonStore, StoredSeason } from "../seasons/season-store";

/**
 * The seasons that make a league's history, oldest first. Archiving is how a season that was imported
 * by mistake is put away, so an archived one counts only on its own pages.
 */
export async function leagueSeasons(
  seasons: SeasonStore,
  leagueId: string,
  viewing?: string,
): Promise<StoredSeason[]> {
  return (await seasons.readLeague(leagueId)).filter(({ id, archived }) => !archived || id === viewing);
}
