import type { RulesetId } from "../season/vocabulary";
import { open } from "./open/ruleset";
import { rf90 } from "./rf90/ruleset";
import type { Ruleset } from "./ruleset";
import { sbmrl } from "./sbmrl/ruleset";

export const RULESETS: Readonly<Record<RulesetId, Ruleset>> = { rf90, sbmrl, open };

export function rulesetOf(season: { ruleset: RulesetId }): Ruleset {
  return RULESETS[season.ruleset];
}
