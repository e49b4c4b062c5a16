import { earnedHonours } from "../championship/honours";
import type { Violation } from "../rules/violation";
import { rulesetOf } from "../rulesets";
import type { Season } from "../season/facts";

/** A season as the app sets one up: no calendar yet, and the game's own robot teams. */
export function newDraft(given: Pick<Season, "name" | "ruleset" | "director" | "options">): Season {
  const { robots } = rulesetOf(given);
  const predefined = robots?.speeds(given.options).map(robots.predefinedTeam) ?? [];
  return {
    ...given,
    status: "draft",
    teams: predefined.flatMap(({ teams }) => teams),
    drivers: predefined.flatMap(({ drivers }) => drivers),
    rounds: [],
    adjustments: [],
    waivers: [],
    banned: [],
  };
}

export function checkDiscard({ status }: Season): Violation[] {
  const message = "Only a draft can be discarded. Archive this season instead.";
  return status === "draft" ? [] : [{ rule: "season.integrity", message }];
}

export function startSeason(draft: Season): Season {
  if (draft.status !== "draft") return draft;
  return { ...(rulesetOf(draft).robots?.seatTeammates(draft) ?? draft), status: "running" };
}

/** Crowns the champions and names the expelled. On a closed season, it does so again from today's tables. */
export function closeSeason(season: Season): Season {
  return { ...season, status: "closed", honours: earnedHonours(season) };
}

export function reopenSeason(season: Season): Season {
  return season.status === "closed" ? { ...season, status: "running", honours: undefined } : season;
}
