import {
  admitSeason,
  type HonoursChoice,
  type SeasonFacts,
  type SeasonFile,
  sameFacts,
  seasonFromFile,
  seasonOf,
} from "@pitboard/rules-core";
import { type Account, accountOf, ruleOn } from "./change";
import { type Identities, withIdentities } from "./identities";

export function fromFiles(files: readonly SeasonFile[]): SeasonFacts[] {
  return files.map(seasonFromFile);
}

/** The season as the league would store it, or nothing if the rules refuse it. */
export function admit({
  facts,
  identities,
}: {
  facts: SeasonFacts;
  identities: Identities;
}): SeasonFacts | undefined {
  const { season, violations } = admitSeason(seasonOf(facts));
  return violations.length > 0 ? undefined : withIdentities(undefined, season, identities);
}

/** A change as the league would store it, or nothing if it changes nothing. It throws if the rules refuse it. */
export function change(job: {
  before: SeasonFacts;
  proposed: SeasonFacts;
  honours?: HonoursChoice;
  identities: Identities;
  /** As with a new season, the history gets no copy of a round's first result. */
  brief: boolean;
}): { season: SeasonFacts; account: Account } | undefined {
  const before = seasonOf(job.before);
  const season = withIdentities(before, ruleOn(before, seasonOf(job.proposed), job.honours), job.identities);
  if (sameFacts(before, season)) return undefined;
  const rounds = season.rounds.map((round, index) =>
    job.brief && !before.rounds[index]?.result ? { ...round, result: undefined } : round,
  );
  return { season, account: accountOf(before, { ...season, rounds }) };
}
