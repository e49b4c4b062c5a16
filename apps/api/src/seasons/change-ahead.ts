import { type Round, type Season, sameFacts, seasonOf } from "@pitboard/rules-core";
import type { SeasonContext } from "../http/handlers";
import type { Account } from "./change";
import { recogniseAll } from "./identities";
import { isBulky, onSeasonWorker } from "./large-seasons";
import { type Bay, throughBay, type Unload } from "./loading-bay";
import { createSeason } from "./save";
import type { StoredSeason } from "./season-store";
import { admitWaitingResults, storeWaitingResults } from "./waiting-results";
import { applyProposal, type Proposal, type SeasonWrite, storeChange, writeSeason } from "./write-season";

/**
 * `changeSeason`, for a change that is slow to work out or to store. As much as can be is done before the league
 * is locked, and again only if the season has changed meanwhile. `check` may refuse the season as it is by then.
 */
export async function changeSeasonAhead(
  context: SeasonContext,
  propose: (season: Season) => Promise<Proposal>,
  check: (stored: StoredSeason) => void,
): Promise<{ revision: number }> {
  const { season: seen } = await context.seasons.read(context.scope.season);
  const proposing = propose(seen);
  // A refusal waits for the write, which answers a repeated request as it did the first time.
  const proposal = await proposing.catch(() => undefined);
  const deliver = (unload?: Unload<Loaded>): Promise<{ revision: number }> =>
    writeSeason(context, async (write) => {
      check(write.stored);
      if (!sameFacts(seen, write.stored.season))
        return applyProposal(write, await propose(write.stored.season));
      const loaded = await unload?.(write);
      return loaded ? moveIn(write, loaded) : applyProposal(write, await proposing);
    });
  return proposal && isBulky([proposal.season])
    ? throughBay(context, context.scope.leagueId, (bay) => load(bay, seen, proposal), deliver)
    : deliver();
}

interface Loaded {
  bayId: string;
  /** A season in the bay, which holds the entry list and the rounds that the change adds. */
  holderId: string;
  season: Season;
  record: Account & Pick<Proposal, "action" | "reason">;
}

async function load(
  bay: Bay,
  before: Season,
  { season: proposed, honours, ...deed }: Proposal,
): Promise<Loaded | undefined> {
  if (before.rounds.some(({ id }, index) => proposed.rounds[index]?.id !== id)) return undefined;
  const identities = await recogniseAll(bay, before, proposed);
  const isFirstResult = ({ result }: Round, index: number): boolean =>
    Boolean(result?.length) && !before.rounds[index]?.result;
  const brief = isBulky([{ rounds: proposed.rounds.filter(isFirstResult) }]);
  const changed = await onSeasonWorker("change", { before, proposed, honours, identities, brief });
  if (!changed) return undefined;
  const season = seasonOf(changed.season);
  const rounds = season.rounds.slice(before.rounds.length);
  const holderId = await createSeason(bay.tx, bay.bayId, { ...season, rounds, adjustments: [], waivers: [] });
  await storeWaitingResults(
    bay.tx,
    bay.bayId,
    season.rounds.slice(0, before.rounds.length).filter(isFirstResult),
  );
  return { bayId: bay.bayId, holderId, season, record: { ...deed, ...changed.account } };
}

async function moveIn(write: SeasonWrite, { bayId, holderId, season, record }: Loaded): Promise<void> {
  const {
    tx,
    stored: { id: seasonId, season: before },
  } = write;
  const [where, data] = [{ seasonId: holderId }, { seasonId }];
  await tx.seasonTeam.deleteMany({ where: { seasonId } });
  await tx.seasonDriver.deleteMany({ where: { seasonId } });
  await tx.seasonTeam.updateMany({ where, data });
  await tx.seasonDriver.updateMany({ where, data });
  await tx.round.updateMany({ where, data: { ...data, number: { increment: before.rounds.length } } });
  await tx.season.delete({ where: { id: holderId } });

  const { teams, drivers, honours } = season;
  const admitted = await admitWaitingResults(tx, bayId);
  const rounds = season.rounds.map((round, index) => {
    const was = before.rounds[index] ?? round;
    return admitted.includes(round.id) ? { ...was, result: round.result } : was;
  });
  await storeChange(write, season, record, { ...before, teams, drivers, honours, rounds });
}
