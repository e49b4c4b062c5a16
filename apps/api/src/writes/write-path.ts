import type { ResultChange } from "@pitboard/contract";
import { type AsRaced, type Difference, say, type Wording } from "@pitboard/rules-core";
import type { Transaction } from "../database/database";
import { asJson } from "../database/rows";
import type { Caller } from "../http/caller";
import type { Context } from "../http/handlers";
import { refused } from "../http/problem";
import { endStreams, raiseRevisions } from "../live/revisions";
import { inTurn } from "./league-queue";

/** A change to a result. One that clears it also keeps how the race was run, in case it is put back. */
export type RecordedResult = ResultChange & { asRaced?: AsRaced };

/** An entry for the history. */
export interface Deed {
  /** What was done, to follow the caller's name: "corrected the result of round 2 (Spa)". */
  action: Wording;
  seasonId?: string;
  reason?: Wording;
  differences?: Difference[];
  results?: RecordedResult[];
}

export interface Write {
  tx: Transaction;
  caller: Caller;
  leagueId: string;
  /** Adds to the history, and gives the entry's `seq`. An entry for a season also touches it. */
  record(deed: Deed): Promise<number>;
  /** Marks a season as changed, so that its revision rises and open screens refetch it. */
  touch(seasonId: string): void;
  touchEverySeason(): Promise<void>;
  hasTouched(seasonId: string): boolean;
  /** Somebody has lost the right to look: every open screen must be let in again. */
  readmitScreens(): Promise<void>;
}

/**
 * The one write path: lock, do the work, record it and raise revisions, in one transaction.
 * It locks the whole league, because seasons share its drivers' names and each other's bans.
 */
export async function writeLeague<Outcome>(
  context: Context,
  leagueId: string,
  work: (write: Write) => Promise<Outcome>,
  { evenIfArchived = false } = {},
): Promise<Outcome> {
  const caller = await context.caller();
  const lockAndWrite = async (tx: Transaction): Promise<Outcome> => {
    const [league] = await tx.$queryRaw<
      { archived: boolean }[]
    >`SELECT archived FROM "League" WHERE id = ${leagueId} FOR UPDATE`;
    if (league?.archived && !evenIfArchived) {
      throw refused([{ message: say("writes.leagueArchivedBring") }]);
    }

    const touched = new Set<string>();
    let readmitting = false;
    async function touchEverySeason(): Promise<void> {
      for (const { id } of await tx.season.findMany({ where: { leagueId }, select: { id: true } }))
        touched.add(id);
    }
    const outcome = await work({
      tx,
      caller,
      leagueId,
      async record({ differences = [], results = [], action, reason, seasonId }) {
        const { seq } = await tx.auditEntry.create({
          data: {
            seasonId,
            action: asJson(action),
            reason: reason && asJson(reason),
            leagueId,
            actorName: caller.name,
            differences: asJson(differences),
            // Prisma would otherwise look over each of an import's thousands of entries.
            results: { toJSON: () => results },
          },
          select: { seq: true },
        });
        if (seasonId) touched.add(seasonId);
        return seq;
      },
      touch: (seasonId) => void touched.add(seasonId),
      hasTouched: (seasonId) => touched.has(seasonId),
      touchEverySeason,
      readmitScreens() {
        readmitting = true;
        return touchEverySeason();
      },
    });
    if (touched.size > 0) await raiseRevisions(tx, [...touched]);
    // After the new revision, which makes each screen ask again and so learn that it is shut out.
    if (readmitting) await endStreams(tx, [...touched]);
    return outcome;
  };
  return inTurn(leagueId, () => context.transaction(lockAndWrite));
}
