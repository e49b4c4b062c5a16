import { type Round, roundAt, type Season } from "@pitboard/rules-core";
import { type IfMatch, onLatestRound } from "../../data/latest";
import { mergeWhole } from "../../data/merge";
import { useRound, useSeason } from "../../data/season";
import { type SharedForm, useSharedForm } from "../../data/use-shared-form";

interface Setting<Value> {
  name: string;
  savedIn(round: Round): Value;
  save(value: Value, headers: IfMatch): Promise<unknown>;
  onSaved(): void;
}

/** Edits one entry of the race sheet that is only right as a whole: a setup, or a grid. */
export function useRoundForm<Value>({ name, savedIn, save, onSaved }: Setting<Value>): SharedForm<Value> {
  const { id, season } = useSeason();
  const { n, round } = useRound();
  return useSharedForm<{ season: Season }, Value>({
    name: `${name}:${round.id}`,
    view: { season },
    onLatest: onLatestRound(id, season, n),
    savedIn: (view) => savedIn(roundAt(view.season, n)),
    merge: mergeWhole,
    save,
    onSaved,
  });
}
