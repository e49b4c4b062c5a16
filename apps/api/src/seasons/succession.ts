import { bansFrom, checkRollOver, rollOver, type Season, startSeason } from "@pitboard/rules-core";
import { refused } from "../http/problem";
import type { Write } from "../leagues/write-path";
import { CHRONOLOGY, oldestFirst } from "./chronology";
import { loadSeasons } from "./load";
import { addSeason, applyProposal, type SeasonWrite } from "./write-season";

export async function addNextSeason(
  write: SeasonWrite,
  name: string,
  directorId: string | null,
): Promise<string> {
  const { tx, stored } = write;
  const violations = checkRollOver(stored.season);
  if (violations.length > 0) throw refused(violations);
  const next = await tx.season.findUnique({ where: { previousSeasonId: stored.id } });
  if (next) throw refused([{ message: `${next.name} already follows this season.` }]);
  const action = `rolled the season over from ${stored.season.name}`;
  return addSeason(write, rollOver(stored.season, name), { action, previousSeasonId: stored.id, directorId });
}

/**
 * A new draft follows the league's latest season of its game, if that has closed, so that a ban holds
 * whichever button began it. A season that arrives already started is history, and follows none.
 */
export async function seasonFollowedBy(
  { tx, leagueId }: Write,
  { status, ruleset }: Season,
): Promise<string | undefined> {
  if (status !== "draft") return undefined;
  const where = { leagueId, ruleset, archived: false, status: { not: "draft" } };
  const latest = oldestFirst(await tx.season.findMany({ where, ...CHRONOLOGY })).at(-1);
  if (latest?.status !== "closed") return undefined;
  const followed = await tx.season.findUnique({ where: { previousSeasonId: latest.id } });
  return followed ? undefined : latest.id;
}

/** A draft that was set up before the last season closed follows it from its start, bans and all. */
export async function startDraft(write: SeasonWrite): Promise<void> {
  const { tx, stored } = write;
  const season = { ...startSeason(stored.season) };
  const followed = stored.previousSeasonId ? undefined : await seasonFollowedBy(write, stored.season);
  const [previous] = followed ? await loadSeasons(tx, [followed]) : [];
  if (previous) {
    season.banned = bansFrom(previous.season);
    await tx.season.update({ where: { id: stored.id }, data: { previousSeasonId: previous.id } });
    write.touch(previous.id);
  }
  await applyProposal(write, { action: "started the season", season });
}
