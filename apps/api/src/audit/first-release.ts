import { type Difference, RULESETS, ruleName, rulesOf, say, type Wording } from "@pitboard/rules-core";

const WAIVER = /^(\S+) for (.+?): (.*)$/s;

/** The first release stored a waiver as a sentence that begins with its rule's id. People are shown the title. */
export function withRuleTitles(difference: Difference): Difference {
  if (difference.subject !== "Waiver") return difference;
  const { from, to } = difference;
  return { subject: say("fact.waiver"), from: from && titled(from), to: to && titled(to) };
}

function titled(stored: Wording): Wording {
  const [, id, scope, reason] = (typeof stored === "string" && WAIVER.exec(stored)) || [];
  const rule = rulesOf(...RULESETS).find((known) => known.id === id);
  return rule ? say("fact.waiverIs", { rule: ruleName(rule.id), scope, reason }) : stored;
}
