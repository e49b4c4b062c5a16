import {
  amendments,
  type Difference,
  decide,
  differences,
  type HonoursChoice,
  honoursQuestion,
  howItWasRaced,
  type Season,
  sameFacts,
  unsettlesHonours,
  withHonours,
  withTeamsNamed,
} from "@pitboard/rules-core";
import { refused } from "../http/problem";
import type { RecordedResult } from "../writes/write-path";

// The part of a change that needs no database, and so can be done on a worker.

/** The season as the rules would have it. It throws their refusal, or the question about its honours. */
export function ruleOn(before: Season, proposed: Season, honours: HonoursChoice | undefined): Season {
  const { season, violations } = decide(before, honours ? withHonours(proposed, honours) : proposed);
  if (violations.length > 0) throw refused(violations);
  if (!honours && unsettlesHonours(before, season)) throw refused([honoursQuestion(season)]);
  return season;
}

/** What the history and the report keep of a change. */
export interface Account {
  differences: Difference[];
  amendments: Difference[];
  results: RecordedResult[];
}

export function accountOf(before: Season, after: Season): Account {
  return {
    differences: differences(before, after),
    amendments: amendments(before, after),
    results: resultChanges(before, after),
  };
}

function resultChanges(before: Season, after: Season): RecordedResult[] {
  return after.rounds.flatMap(({ id, result: to }) => {
    const n = before.rounds.findIndex((round) => round.id === id) + 1;
    const from = before.rounds[n - 1]?.result;
    if (sameFacts(from, to)) return [];
    return {
      roundId: id,
      from: from && withTeamsNamed(before, from),
      to: to && withTeamsNamed(after, to),
      asRaced: to ? undefined : howItWasRaced(before, n),
    };
  });
}
