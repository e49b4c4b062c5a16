import {
  admitSeason,
  type SeasonFacts,
  type SeasonFile,
  seasonFromFile,
  seasonOf,
} from "@pitboard/rules-core";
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
