import { RULESETS } from "@pitboard/rules-core";
import type { ReactNode } from "react";
import { Choice } from "../../ui/Choice";
import type { SeasonRules } from "./RulesFields";

const GAMES = Object.values(RULESETS).map(({ id, name, summary }) => ({
  value: id,
  label: name,
  description: summary,
}));

type NewRules = SeasonRules & { ruleset: keyof typeof RULESETS };

/** Choosing a game brings its own options with it. */
export function RulesetChoice({
  value,
  onChange,
}: {
  value: NewRules;
  onChange(value: NewRules): void;
}): ReactNode {
  return (
    <Choice
      label="Ruleset"
      options={GAMES}
      value={value.ruleset}
      onChange={(ruleset) => onChange({ ...value, ruleset, options: RULESETS[ruleset].defaults })}
    />
  );
}
