import { createHash } from "node:crypto";
import type { ProvisionalResult } from "@pitboard/contract";
import type { ResultEntry } from "@pitboard/rules-core";
import type { Request } from "express";
import { Problem } from "../http/problem";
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

/** It covers a player's provisional result too, so that nobody's entry is replaced unseen. */
export function resultTag({ entries, provisional }: ResultState): string {
  const facts = [entries, provisional?.entries].map((list) =>
    list?.map(({ driverId, status, cause, causedBy, teamId }) => [
      driverId,
      status,
      cause,
      causedBy,
      `${teamId}`,
    ]),
  );
  return `"${createHash("sha256").update(JSON.stringify(facts)).digest("base64url").slice(0, 22)}"`;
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
