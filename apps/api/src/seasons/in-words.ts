import { type Explanation, sentence } from "@pitboard/rules-core";

/** An explanation as the API gives it: the figures, and their sentence. */
export function inWords({ rule, params }: Explanation): {
  rule: string;
  params: Record<string, unknown>;
  text: string;
} {
  return { rule, params: { ...params }, text: sentence({ rule, params }) };
}
