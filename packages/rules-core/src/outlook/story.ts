import { allOf } from "../language/english";

const MOST_NAMES = 5;

/**
 * What the next race can settle, from sentences that each begin with their subject's name. A story is read
 * out, so the same need is told once, and of many different ones only the first.
 */
export function worthTelling(needs: readonly { name: string; sentence: string }[]): string[] {
  const alike = new Map<string, string[]>();
  for (const { name, sentence } of needs) {
    const need = sentence.slice(name.length);
    alike.set(need, [...(alike.get(need) ?? []), name]);
  }
  return [...alike]
    .slice(0, alike.size > 2 ? 1 : 2)
    .map(
      ([need, names]) => `${names.length > 1 ? "Each of " : ""}${namedOrCounted(names, "contenders")}${need}`,
    );
}

/** "Ada and Bo", or "7 drivers" where a list would be too long to take in. */
export function namedOrCounted(names: readonly string[], plural: string): string {
  return names.length <= MOST_NAMES ? allOf(names) : `${names.length} ${plural}`;
}
