import {
  admitSeason,
  type Difference,
  type HonoursChoice,
  type Season,
  sameFacts,
  sameName,
  say,
  type Wording,
} from "@pitboard/rules-core";
import { asJson } from "../database/rows";
import type { SeasonContext } from "../http/handlers";
import { requireVersion } from "../http/if-match";
import { refused } from "../http/problem";
import { giveWay } from "../workers/give-way";
import { type Deed, type Write, writeLeague } from "../writes/write-path";
import { type Account, accountOf, ruleOn } from "./change";
import { adoptIdentities, forgetUnusedIdentities } from "./identities";
import { isBulky } from "./large-seasons";
import { createSeason, saveSeason } from "./save";
import { requireFreeName } from "./season-name";
import type { StoredSeason } from "./season-store";

export interface SeasonWrite extends Write {
  /** The season as it is now, under the lock. */
  stored: StoredSeason;
}

/** A season as someone would have it, and how the history should put it. */
export interface Proposal extends Pick<Deed, "action" | "reason"> {
  season: Season;
  /** What to do about a closed season's honours. Left out, a change that unsettles them is refused with the question. */
  honours?: HonoursChoice;
}

/** Work on the route's season that is more than a change to its facts. Gives the revision that results. */
export function writeSeason(
  context: SeasonContext,
  work: (write: SeasonWrite) => Promise<void>,
  options?: { evenIfArchived?: boolean },
): Promise<{ revision: number }> {
  return withinSeason(
    context,
    async (write) => {
      await work(write);
      return { revision: write.stored.revision + Number(write.hasTouched(write.stored.id)) };
    },
    options,
  );
}

/** The same, for work with an outcome of its own, which a repeated request is given again. */
export async function withinSeason<Outcome>(
  context: SeasonContext,
  work: (write: SeasonWrite) => Promise<Outcome>,
  { evenIfArchived = false } = {},
): Promise<Outcome> {
  const { leagueId, season } = context.scope;
  await context.seasons.prepare(season);
  return writeLeague(context, leagueId, async (write) => {
    const stored = await context.seasons.readWithin(write.tx, season.id);
    requireVersion(context.seasonTag, `${stored.revision}`, "season");
    if (stored.archived && !evenIfArchived) {
      throw refused([{ message: say("seasons.seasonArchivedBring") }]);
    }
    return work({ ...write, stored });
  });
}

/** The usual write: a pure function from the season as it is to the season as it should be. */
export function changeSeason(
  context: SeasonContext,
  propose: (season: Season, write: SeasonWrite) => Proposal,
): Promise<{ revision: number }> {
  return writeSeason(context, (write) => applyProposal(write, propose(write.stored.season, write)));
}

/** Has the rules decide, then stores and records the change. One that changes nothing leaves no trace. */
export async function applyProposal(
  write: SeasonWrite,
  { season: proposed, honours, ...deed }: Proposal,
): Promise<void> {
  const before = write.stored.season;
  // Each of these steps takes a while over a large season, so visitors are let in between them.
  const pause = async (): Promise<void> => (isBulky([proposed]) ? giveWay() : undefined);
  const decided = ruleOn(before, proposed, honours);
  await pause();
  const season = await adoptIdentities(write, before, decided);
  await pause();
  if (sameFacts(before, season)) return;
  const account = accountOf(before, season);
  await pause();
  await storeChange(write, season, { ...deed, ...account });
}

/** For a season that the rules have allowed. `inRows` is what its rows hold, if some of it is there already. */
export async function storeChange(
  write: SeasonWrite,
  season: Season,
  { amendments, ...deed }: Deed & Account,
  inRows = write.stored.season,
): Promise<void> {
  const { tx, leagueId, stored } = write;
  const before = stored.season;
  if (!sameName(before.name, season.name)) await requireFreeName(write, season.name);
  await saveSeason(tx, stored.id, inRows, season);
  if (!sameFacts([before.drivers, before.teams], [season.drivers, season.teams]))
    await forgetUnusedIdentities(tx, leagueId);
  // Expulsions and teams' names reach into the league's other seasons.
  if (!sameFacts([before.honours, before.teams], [season.honours, season.teams]))
    await write.touchEverySeason();
  await recordAmendment(write, stored.id, amendments, deed.reason);
  await write.record({ ...deed, seasonId: stored.id });
}

export async function recordAmendment(
  { tx }: Write,
  seasonId: string,
  differences: Difference[],
  reason?: Wording,
): Promise<void> {
  if (differences.length > 0)
    await tx.amendment.create({
      data: { seasonId, differences: asJson(differences), reason: reason && asJson(reason) },
    });
}

export interface Origin {
  action: Wording;
  previousSeasonId?: string;
  directorId?: string | null;
  /** The year of a season with no dates. */
  racedIn?: number;
}

/** Adds a whole season to the league, if the rules admit it, and gives its id. */
export async function addSeason(
  write: Write,
  proposed: Season,
  { action, ...links }: Origin,
  /** Where `receiveSeasons` has admitted and stored it already. */
  storedId?: string,
): Promise<string> {
  const { tx, leagueId, caller } = write;
  await requireFreeName(write, proposed.name);
  const id = storedId ?? (await admitAndStore(write, proposed));
  await tx.season.update({
    where: { id },
    data: {
      leagueId,
      directorId: caller.account?.id,
      createdAt: new Date(),
      ...links,
    },
  });
  await write.record({ action, seasonId: id });
  if (links.previousSeasonId) write.touch(links.previousSeasonId);
  return id;
}

async function admitAndStore(write: Write, proposed: Season): Promise<string> {
  const { season, violations } = admitSeason(proposed);
  if (violations.length > 0) throw refused(violations);
  return createSeason(write.tx, write.leagueId, await adoptIdentities(write, undefined, season));
}
