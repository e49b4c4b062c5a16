import { sameFacts } from "@pitboard/rules-core";
import { useEffect, useRef } from "react";
import { type IfMatch, type OnLatest, Overtaken } from "./latest";
import { merge as mergeFields, type Side, type Versions } from "./merge";
import { useStoredState } from "./use-stored-state";
import { useWrite, type Write } from "./use-write";

interface Setting<View, Value> {
  /** What is typed is kept on the device under this name. */
  name: string;
  /** The season or league as this screen has it, the way to its newest version, and the form's part of it. */
  view: View;
  onLatest: OnLatest<View>;
  savedIn(view: View): Value;
  save(value: Value, headers: IfMatch): Promise<unknown>;
  onSaved(): void;
  /** It is sent even with nothing changed, as a request is. */
  alwaysSends?: boolean;
  merge?(versions: Versions<Value>, winner: Side): Value;
}

export interface SharedForm<Value> {
  /** What is saved, with this person's edits on top. */
  value: Value;
  changed: boolean;
  edit(value: Value): void;
  /** Gives the way back. */
  discard(): () => void;
  write: Write;
  /** Present while somebody else has saved another value for something that was edited here. */
  clash?: { theirs: Value; keepTheirs(): void; saveMine(): void };
}

/** A form that others may save too. It takes in their changes, and overwrites none without being told to. */
export function useSharedForm<View, Value>(setting: Setting<View, Value>): SharedForm<Value> {
  const { name, view, onLatest, savedIn, save, onSaved, alwaysSends, merge = mergeFields } = setting;
  const [draft, setDraft] = useStoredState<{ from: Value; value: Value }>(name);
  const saved = savedIn(view);
  const onTopOf = (theirs: Value, edits = draft): Record<Side, Value> => {
    if (!edits) return { mine: theirs, theirs };
    const versions = { base: edits.from, mine: edits.value, theirs };
    return { mine: merge(versions, "mine"), theirs: merge(versions, "theirs") };
  };
  const { mine: value, theirs } = onTopOf(saved);
  const clashing = !sameFacts(value, theirs);

  // "Save mine" settles the draft and saves in one tap, so the save cannot go by its own render's.
  const newest = useRef(draft);
  newest.current = draft;
  const write = useWrite(
    () =>
      onLatest(async (latest, headers) => {
        const stored = savedIn(latest);
        const merged = onTopOf(stored, newest.current);
        if (!sameFacts(merged.mine, merged.theirs)) throw new Overtaken();
        if (alwaysSends || !sameFacts(merged.mine, stored)) await save(merged.mine, headers);
      }),
    () => {
      setDraft(undefined);
      onSaved();
    },
  );

  // Left by a save whose answer never came. Kept, it would undo a later change back.
  const spent = draft && !clashing && sameFacts(value, saved);
  useEffect(() => {
    if (spent) setDraft(undefined);
  });

  function keep(kept: Value, from = saved): void {
    setDraft(sameFacts(kept, saved) ? undefined : { from, value: kept });
    write.reset();
  }
  function saveMine(): void {
    keep(value);
    write.mutate();
  }

  return {
    value,
    changed: !sameFacts(value, saved),
    // What is on its way stays as it is, or the screen would show something that was not saved.
    edit: (edited) => write.isPending || keep(edited, clashing ? draft?.from : saved),
    discard() {
      keep(saved);
      return () => setDraft(draft);
    },
    write,
    clash: clashing && !write.isPending ? { theirs, keepTheirs: () => keep(theirs), saveMine } : undefined,
  };
}
