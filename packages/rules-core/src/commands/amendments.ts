import { newRound } from "../model/calendar";
import type { Season } from "../model/game";
import { sameFacts } from "../model/same-facts";
import { fixtureOf } from "./calendar";
import { differences } from "./differences";
import { withTeamsNamed } from "./results";
import type { Difference } from "./schemas";

/** What a change to a started season did to its scoring, its circuits or a race already run. The report lists these. */
export function amendments(before: Season, after: Season): Difference[] {
  if (before.status === "draft" || after.status === "draft") return [];
  const raced = new Set(before.rounds.filter(({ result }) => result).map(({ id }) => id));
  const corrected = correctedRounds(before, after);
  const amendable = (season: Season): Season => ({
    ...after,
    adjustments: [],
    waivers: [],
    options: season.options,
    rounds: season.rounds.map((round) => {
      const fixture = newRound({
        ...fixtureOf(round),
        date: undefined,
        time: undefined,
        venue: undefined,
        laps: undefined,
      });
      return raced.has(round.id)
        ? { ...fixture, date: round.date, result: corrected.has(round.id) ? round.result : undefined }
        : fixture;
    }),
  });
  return differences(amendable(before), amendable(after));
}

/** A transfer writes the old team into results, which changes nothing that was raced. */
function correctedRounds(before: Season, after: Season): Set<string> {
  const sameDrivers = sameFacts(before.drivers, after.drivers);
  const corrected = before.rounds.filter(({ id, result: was }) => {
    const now = after.rounds.find((round) => round.id === id)?.result ?? [];
    if (!was || (sameDrivers && was === now)) return false;
    return !sameFacts(withTeamsNamed(before, was), withTeamsNamed(after, now));
  });
  return new Set(corrected.map(({ id }) => id));
}
