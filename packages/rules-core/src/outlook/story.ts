import { allOf } from "../language/english";

/** A story is read out before a race, so it keeps to this many for each fight. */
export const SENTENCES_ON_NEXT_RACE = 2;

const MOST_NAMES = 4;

/** "Ada and Bo", or "7 drivers" where a list would be too long to take in. */
export function namedOrCounted(names: readonly string[], plural: string): string {
  return names.length <= MOST_NAMES ? allOf(names) : `${names.length} ${plural}`;
}
