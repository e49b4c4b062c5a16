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
import type { Transaction } from "../database/database";
import type { Prisma } from "../database/generated/client";
import type { Context } from "../http/handlers";
import { refused } from "../http/problem";
import type { Write } from "../writes/write-path";
import { CHRONOLOGY, oldestFirst, racedBefore } from "./chronology";
import { loadSeasons, type StoredSeason } from "./load";
import { receiveSeasons } from "./loading-bay";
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

/** A season from a file or a sheet, and what the import says of it. */
interface Import extends Pick<Origin, "action" | "racedIn"> {
  season: Season;
  /** The reason for letting in whoever is serving a ban. */
  waiveBan?: string;
}

/** All of them come in, or none does. Gives their ids. */
export function addImportedSeasons(
  context: Context,
  leagueId: string,
  imports: readonly Import[],
): Promise<string[]> {
  const seasons = imports.map(({ season }) => season);
  return receiveSeasons(context, leagueId, seasons, async (write, storedIds) => {
    const ids: string[] = [];
    for (const [index, one] of imports.entries())
      ids.push(await addImportedSeason(write, one, storedIds[index]));
    return ids;
  });
}

/** Unless it is closed, the bans of the season before it hold. */
async function addImportedSeason(
  write: Write,
  {
    season: imported,
    action,
    waiveBan,
    racedIn = hasResults(imported) ? yearInName(imported.name) : undefined,
  }: Import,
  storedId?: string,
): Promise<string> {
  const previous =
    imported.status === "closed" ? undefined : await seasonFollowedBy(write, imported, racedIn);
  const season = { ...imported, banned: previous ? bansFrom(previous.season) : [] };
  const lifted = waiveBan && season.status !== "draft" ? waiversFor(bannedIn(season), waiveBan) : [];
  return addSeason(
    write,
    { ...season, waivers: [...season.waivers, ...lifted] },
    { action, racedIn, previousSeasonId: previous?.id },
    // What was stored ahead was admitted without regard to any ban.
    season.banned.length > 0 ? undefined : storedId,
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
  if (!latest) return undefined;
  return hasResults(season) ? ifItBans(tx, latest.id) : (await loadSeasons(tx, [latest.id]))[0];
}

/** Asked before it is loaded, since most seasons ban nobody. */
async function ifItBans(tx: Transaction, seasonId: string): Promise<StoredSeason | undefined> {
  const expelled = await tx.seasonDriver.count({ where: { seasonId, expelled: true } });
  return expelled > 0 ? (await loadSeasons(tx, [seasonId]))[0] : undefined;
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
  const banning = isLoose && before ? await ifItBans(tx, before.id) : undefined;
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
