import {
  bannedIn,
  bansFrom,
  checkRollOver,
  isTotalsOnly,
  reopenSeason,
  rollOver,
  type Season,
  say,
  startSeason,
  waiversFor,
  yearInName,
} from "@pitboard/rules-core";
import type { Prisma } from "../database/generated/client";
import { refused } from "../http/problem";
import type { Write } from "../writes/write-path";
import { CHRONOLOGY, oldestFirst, racedBefore } from "./chronology";
import { loadSeasons, type StoredSeason } from "./load";
import { addSeason, applyProposal, type Origin, type SeasonWrite } from "./write-season";

export async function addNextSeason(
  write: SeasonWrite,
  name: string,
  directorId: string | null,
): Promise<string> {
  const { tx, stored } = write;
  const violations = checkRollOver(stored.season);
  if (violations.length > 0) throw refused(violations);
  const next = await tx.season.findFirst({ where: { previousSeasonId: stored.id, archived: false } });
  if (next) throw refused([{ message: say("seasons.alreadyFollowsSeason", { next: next.name }) }]);
  const action = say("seasons.rolledSeasonOver", { name: stored.season.name });
  return addSeason(write, rollOver(stored.season, name), { action, previousSeasonId: stored.id, directorId });
}

/** What an import says of its season, beside the facts. */
interface Import extends Pick<Origin, "action" | "racedIn"> {
  /** The reason for letting in whoever is serving a ban. */
  waiveBan?: string;
}

/** Adds a season from a file or a sheet. Unless it is closed, the bans of the season before it hold. */
export async function addImportedSeason(
  write: Write,
  imported: Season,
  { action, waiveBan, racedIn = hasResults(imported) ? yearInName(imported.name) : undefined }: Import,
): Promise<string> {
  const previous =
    imported.status === "closed" ? undefined : await seasonFollowedBy(write, imported, racedIn);
  const season = { ...imported, banned: previous ? bansFrom(previous.season) : [] };
  const lifted = waiveBan && season.status !== "draft" ? waiversFor(bannedIn(season), waiveBan) : [];
  return addSeason(
    write,
    { ...season, waivers: [...season.waivers, ...lifted] },
    { action, racedIn, previousSeasonId: previous?.id },
  );
}

/**
 * A season with no result yet follows the last one of its game to have finished, archived or not, so that a ban holds
 * however it was begun. One with results has a place in the league's order, and is tied to the season before that
 * place only by a ban.
 */
async function seasonFollowedBy(
  { tx, leagueId }: Write,
  season: Season,
  racedIn?: number,
): Promise<StoredSeason | undefined> {
  const finished: Prisma.SeasonWhereInput[] = [
    { status: "closed" },
    { status: "running", archived: false, rounds: { none: { cancelled: false, result: { none: {} } } } },
  ];
  const where = { leagueId, ruleset: season.ruleset, OR: finished };
  const seasons = await tx.season.findMany({ where, ...CHRONOLOGY });
  const latest = (hasResults(season) ? racedBefore(seasons, season, racedIn) : oldestFirst(seasons)).at(-1);
  const previous = latest && (await loadSeasons(tx, [latest.id]))[0];
  return previous && (!hasResults(season) || bansFrom(previous.season).length > 0) ? previous : undefined;
}

function hasResults(season: Season): boolean {
  return season.rounds.some(({ result }) => result) || isTotalsOnly(season);
}

/** Seasons may have closed since the draft was begun, so it is only now certain which one it follows. */
export async function startDraft(write: SeasonWrite): Promise<void> {
  const { season } = write.stored;
  const previous = season.status === "draft" ? await seasonFollowedBy(write, season) : undefined;
  await applyProposal(write, {
    action: say("seasons.startedTheSeason"),
    season: await following(write, previous, startSeason(season)),
  });
}

/** One that came in closed was let in as history. If it is the newest of its game, it can now be raced on. */
export async function reopenClosed(write: SeasonWrite): Promise<void> {
  const { tx, leagueId, stored } = write;
  const { season } = stored;
  const where = { leagueId, ruleset: season.ruleset, status: { not: "draft" } };
  const [before, newest] = oldestFirst(await tx.season.findMany({ where, ...CHRONOLOGY })).slice(-2);
  const isLoose = season.status === "closed" && !stored.previousSeasonId && newest?.id === stored.id;
  const [previous] = isLoose && before ? await loadSeasons(tx, [before.id]) : [];
  const banning = previous && bansFrom(previous.season).length > 0 ? previous : undefined;
  await applyProposal(write, {
    action: say("seasons.reopenedTheSeason"),
    season: await following(write, banning, reopenSeason(season)),
  });
}

async function following(
  { tx, stored, touchEverySeason }: SeasonWrite,
  previous: StoredSeason | undefined,
  season: Season,
): Promise<Season> {
  if (!previous || previous.id === stored.previousSeasonId) return season;
  await tx.season.update({ where: { id: stored.id }, data: { previousSeasonId: previous.id } });
  await touchEverySeason();
  return { ...season, banned: bansFrom(previous.season) };
}
