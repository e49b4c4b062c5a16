import { createHash } from "node:crypto";
import type { ProvisionalResult } from "@pitboard/contract";
import {
  closeSeason,
  decide,
  type ResultEntry,
  resultText,
  roundLabel,
  withResult,
} from "@pitboard/rules-core";
import type { Request } from "express";
import { Problem, refused } from "../http/problem";
import type { StoredSeason } from "../seasons/season-store";
import { applyProposal, type SeasonWrite } from "../seasons/write-season";
import { requireRound } from "./find-round";

interface ResultState {
  entries: ResultEntry[];
  provisional?: ProvisionalResult;
}

export function resultState({ season, provisional }: StoredSeason, n: number): ResultState {
  return {
    entries: requireRound(season, n).result ?? [],
    provisional: provisional.find(({ round }) => round === n),
  };
}

/** It covers a player's provisional result too, so that nobody's entry is replaced unseen. */
export function resultTag({ entries, provisional }: ResultState): string {
  return `"${createHash("sha256")
    .update(JSON.stringify([entries, provisional?.entries]))
    .digest("base64url")
    .slice(0, 22)}"`;
}

export function requireUnchanged(request: Request, stored: StoredSeason, n: number): void {
  const current = resultTag(resultState(stored, n));
  // A proxy that compresses the response marks its tag as weak.
  const expected = request
    .get("If-Match")
    ?.split(",")
    .map((tag) => tag.trim().replace(/^W\//, ""));
  if (!expected || expected.includes("*") || expected.includes(current)) return;
  throw new Problem(412, "Somebody else has changed this result since you opened it. Nothing was saved.");
}

interface EnteredResult {
  entries: ResultEntry[];
  honours: "keep" | "update";
  reason?: string;
}

export async function saveResult(
  write: SeasonWrite,
  n: number,
  { entries, honours, reason }: EnteredResult,
): Promise<void> {
  const { season } = write.stored;
  const { entries: old, provisional } = resultState(write.stored, n);
  const verb = old.length > 0 ? "corrected" : provisional ? "confirmed" : "entered";
  const entered = withResult(season, n, entries);
  await applyProposal(write, {
    action: `${verb} the result of ${roundLabel(season, n)}`,
    reason,
    season: season.status === "closed" && honours === "update" ? closeSeason(entered) : entered,
  });
  await dropProvisionalResult(write, n);
}

/** Holds a player's result for the Director, having checked it as if it were to count. */
export async function saveProvisionalResult(
  write: SeasonWrite,
  n: number,
  { entries, reason }: EnteredResult,
): Promise<void> {
  const { tx, stored, caller } = write;
  const { season } = stored;
  const { violations } = decide(season, withResult(season, n, entries));
  if (violations.length > 0) throw refused(violations);

  const roundId = requireRound(season, n).id;
  const from = resultState(stored, n).provisional?.entries;
  const row = { roundId, entries, actorName: caller.name, createdAt: new Date() };
  await tx.provisionalResult.upsert({ where: { roundId }, create: row, update: row });
  await write.record({
    seasonId: stored.id,
    action: `sent a provisional result for ${roundLabel(season, n)}`,
    reason,
    differences: [
      {
        subject: "Provisional result",
        from: from && resultText(season, from),
        to: resultText(season, entries),
      },
    ],
    results: [{ roundId, from, to: entries }],
  });
}

export async function dropProvisionalResult({ tx, stored, touch }: SeasonWrite, n: number): Promise<boolean> {
  if (!resultState(stored, n).provisional) return false;
  await tx.provisionalResult.delete({ where: { roundId: requireRound(stored.season, n).id } });
  touch(stored.id);
  return true;
}
