import { type SeasonFacts, seasonOf } from "@pitboard/rules-core";
import type { LeagueSeason } from "@pitboard/rules-core/careers";
import { type AnyQuestion, answerTo } from "./questions";

export function answer({
  league,
  question,
}: {
  league: (Omit<LeagueSeason, "season"> & { season: SeasonFacts })[];
  question: AnyQuestion;
}): object | undefined {
  return answerTo(
    league.map((one) => ({ ...one, season: seasonOf(one.season) })),
    question,
  );
}
