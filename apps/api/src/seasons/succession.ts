import { bansFrom, checkRollOver, rollOver, type Season, startSeason } from "@pitboard/rules-core";
import { refused } from "../http/problem";
import type { Write } from "../leagues/write-path";
import { forgetUnusedIdentities } from "./identities";
import { loadSeasons } from "./load";
import { saveSeason } from "./save";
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
  const latest = await tx.season.findFirst({
    where: { leagueId, ruleset, archived: false, status: { not: "draft" } },
    orderBy: { createdAt: "desc" },
    include: { nextSeason: true },
  });
  return latest?.status === "closed" && !latest.nextSeason ? latest.id : undefined;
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

export async function discardDraft({ tx, leagueId, stored, record, touch }: SeasonWrite): Promise<void> {
  const { id, season, previousSeasonId } = stored;
  if (season.status !== "draft")
    throw refused([{ message: "Only a draft can be discarded. Archive this season instead." }]);
  await saveSeason(tx, id, season, {
    ...season,
    teams: [],
    drivers: [],
    rounds: [],
    adjustments: [],
    waivers: [],
  });
  await tx.auditEntry.deleteMany({ where: { seasonId: id } });
  await tx.season.delete({ where: { id } });
  await forgetUnusedIdentities(tx, leagueId);
  await record({ action: `discarded the draft ${season.name}` });
  if (previousSeasonId) touch(previousSeasonId);
}
