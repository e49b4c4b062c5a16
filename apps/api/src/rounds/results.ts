import {
  decide,
  type HonoursChoice,
  type ResultEntry,
  resultWords,
  roundName,
  sameFacts,
  say,
  withoutResult,
  withResult,
  withResultBack,
} from "@pitboard/rules-core";
import { notFound, refused } from "../http/problem";
import { provisionalFrom } from "../seasons/load";
import { applyProposal, type SeasonWrite } from "../seasons/write-season";
import type { RecordedResult } from "../writes/write-path";
import { requireRound } from "./find-round";
import { type ResultState, resultState } from "./result-state";

interface EnteredResult {
  entries: ResultEntry[];
  honours: HonoursChoice | "ask";
  reason?: string;
  restores?: "undo" | "history";
}

export async function saveResult(
  write: SeasonWrite,
  n: number,
  { entries, honours, reason, restores }: EnteredResult,
): Promise<ResultState> {
  const { season } = write.stored;
  const { entries: old, provisional } = resultState(write.stored, n);

  const cleared = old.length === 0 ? await lastCleared(write, n) : undefined;
  const order = (result: ResultEntry[] = []): string[] => result.map(({ driverId }) => driverId);
  const entered =
    cleared?.asRaced && (restores || sameFacts(order(cleared.from), order(entries)))
      ? withResultBack(season, n, entries, cleared.asRaced)
      : withResult(season, n, entries);
  await applyProposal(write, {
    action: say("rounds.saved", {
      how: old.length > 0 ? "corrected" : provisional ? "confirmed" : "entered",
      round: roundName(season, n),
    }),
    reason: restores ? say("rounds.restores", { restores }) : reason,
    season: entered,
    honours: honours === "ask" ? undefined : honours,
  });
  await settleProvisionalResult(write, n);
  return { entries: requireRound(entered, n).result ?? [] };
}

async function lastCleared({ tx, stored }: SeasonWrite, n: number): Promise<RecordedResult | undefined> {
  const roundId = requireRound(stored.season, n).id;
  const entry = await tx.auditEntry.findFirst({
    where: { seasonId: stored.id, results: { array_contains: [{ roundId, asRaced: {} }] } },
    orderBy: { seq: "desc" },
    select: { results: true },
  });
  return (entry?.results as RecordedResult[] | undefined)?.find((change) => change.roundId === roundId);
}

export async function clearResult(write: SeasonWrite, n: number): Promise<ResultState> {
  const { season } = write.stored;
  const action = say("rounds.clearedResult", { round: roundName(season, n) });
  await applyProposal(write, { action, season: withoutResult(season, n) });
  return { ...resultState(write.stored, n), entries: [] };
}

/** Holds a player's result for the Director, having checked it as if it were to count. */
export async function saveProvisionalResult(
  write: SeasonWrite,
  n: number,
  { entries, reason }: EnteredResult,
): Promise<ResultState> {
  const { tx, stored, caller } = write;
  const { season } = stored;
  const { violations } = decide(season, withResult(season, n, entries));
  if (violations.length > 0) throw refused(violations);

  const roundId = requireRound(season, n).id;
  const from = resultState(stored, n).provisional?.entries;
  const row = {
    roundId,
    entries,
    reason: reason ?? null,
    settled: false,
    actorName: caller.name,
    createdAt: new Date(),
  };
  await tx.provisionalResult.upsert({ where: { roundId }, create: row, update: row });
  await write.record({
    seasonId: stored.id,
    action: say("rounds.sentProvisionalResult", { round: roundName(season, n) }),
    reason,
    differences: [
      {
        subject: say("rounds.provisionalResult"),
        from: from && resultWords(season, from),
        to: resultWords(season, entries),
      },
    ],
    results: [{ roundId, from, to: entries }],
  });
  return {
    ...resultState(stored, n),
    provisional: provisionalFrom(row),
  };
}

export async function turnDownProvisionalResult(write: SeasonWrite, n: number): Promise<ResultState> {
  const { id: seasonId, season } = write.stored;
  const { entries, provisional } = resultState(write.stored, n);
  if (!provisional) return { entries };
  await settleProvisionalResult(write, n);
  await write.record({
    seasonId,
    action: say("rounds.turnedDownProvisional", { round: roundName(season, n) }),
    differences: [
      { subject: say("rounds.provisionalResult"), from: resultWords(season, provisional.entries) },
    ],
  });
  return { entries };
}

/** The last result that a player sent waits for the Director again, with its sender, time and reason. */
export async function restoreProvisionalResult(write: SeasonWrite, n: number): Promise<ResultState> {
  const { tx, stored } = write;
  const { season } = stored;
  const state = resultState(stored, n);
  if (state.provisional) return state;
  const where = { roundId: requireRound(season, n).id };
  const row = await tx.provisionalResult.findUnique({ where });
  if (!row) throw notFound("sent-result");
  const provisional = provisionalFrom(row);
  const { violations } = decide(season, withResult(season, n, provisional.entries));
  if (violations.length > 0) throw refused(violations);

  await tx.provisionalResult.update({ where, data: { settled: false } });
  await write.record({
    seasonId: stored.id,
    action: say("rounds.broughtBackProvisional", { round: roundName(season, n) }),
    differences: [{ subject: say("rounds.provisionalResult"), to: resultWords(season, provisional.entries) }],
  });
  return { ...state, provisional };
}

async function settleProvisionalResult({ tx, stored, touch }: SeasonWrite, n: number): Promise<void> {
  if (!resultState(stored, n).provisional) return;
  const where = { roundId: requireRound(stored.season, n).id };
  await tx.provisionalResult.update({ where, data: { settled: true } });
  touch(stored.id);
}
