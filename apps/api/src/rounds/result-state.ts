import type { ProvisionalResult } from "@pitboard/contract";
import type { ResultEntry, Round } from "@pitboard/rules-core";
import type { Request } from "express";
import { requireVersion, versionOf } from "../http/if-match";
import type { StoredSeason } from "../seasons/season-store";
import { requireRound } from "./find-round";

export interface ResultState {
  entries: ResultEntry[];
  provisional?: ProvisionalResult;
}

export function resultState({ season, provisional }: StoredSeason, n: number): ResultState {
  return {
    entries: requireRound(season, n).result ?? [],
    provisional: provisional.find(({ round }) => round === n),
  };
}

/**
 * It covers a player's provisional result too, so that nobody's entry is replaced unseen,
 * and the round itself, whose number another may have taken.
 */
function resultVersion({ id }: Pick<Round, "id">, { entries, provisional }: ResultState): string {
  const facts = [entries, provisional?.entries].map((list) =>
    list?.map(({ driverId, status, cause, causedBy, teamId, tied, bonuses }) =>
      Object.values({
        driverId,
        status,
        cause,
        causedBy,
        teamId: `${teamId}`,
        tied: !tied,
        bonuses: bonuses ?? [],
      } satisfies Record<keyof ResultEntry, unknown>),
    ),
  );
  return versionOf(JSON.stringify([id, facts]));
}

export function resultTag(round: Pick<Round, "id">, state: ResultState): string {
  return `"${resultVersion(round, state)}"`;
}

export function requireUnchanged(request: Request, stored: StoredSeason, n: number): void {
  const version = resultVersion(requireRound(stored.season, n), resultState(stored, n));
  requireVersion(request.get("If-Match"), version, "result");
}
