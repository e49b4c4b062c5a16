import { inFinishingOrder, type ResultEntry } from "@pitboard/rules-core";
import { useRound } from "../../data/season";
import { useStoredState } from "../../data/use-stored-state";
import type { SavedResult } from "./use-saved-result";

export interface ResultDraft {
  entries: ResultEntry[];
  setEntries(entries: ResultEntry[]): void;
  /** Something has been entered on this device, and not saved. */
  edited: boolean;
  discard(): void;
  /** The server's version: a player's provisional result, else the one that counts. */
  latest: ResultEntry[];
  /** The server's version has changed since this one was begun. */
  overtaken: boolean;
}

/** The result being entered. It begins as the one on record, or failing that as the race log has it. */
export function useResultDraft(saved: SavedResult, logged: ResultEntry[]): ResultDraft {
  const [draft, setDraft] = useStoredState<{ entries: ResultEntry[]; tag: string }>(
    `result:${useRound().round.id}`,
  );
  const latest = inFinishingOrder(saved.provisional?.entries ?? saved.entries);
  const tag = draft?.tag ?? saved.tag;
  return {
    entries: inFinishingOrder(draft?.entries ?? (latest.length > 0 ? latest : logged)),
    setEntries: (entries) => setDraft({ entries, tag }),
    edited: draft !== undefined,
    discard: () => setDraft(undefined),
    latest,
    overtaken: tag !== saved.tag,
  };
}
