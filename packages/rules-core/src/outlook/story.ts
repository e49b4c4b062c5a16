import { allOf } from "../language/english";

const MOST_NAMES = 5;

/** A story is read out before a race. It tells both sides of a duel, but only the first of a crowd. */
export function worthTelling(needs: readonly string[]): string[] {
  return needs.slice(0, needs.length > 2 ? 1 : 2);
}

/** "Ada and Bo", or "7 drivers" where a list would be too long to take in. */
export function namedOrCounted(names: readonly string[], plural: string): string {
  return names.length <= MOST_NAMES ? allOf(names) : `${names.length} ${plural}`;
}
