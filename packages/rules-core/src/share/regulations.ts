import { capitalised, counted } from "../language/english";
import { rulesetOf } from "../rulesets";
import type { Season } from "../season/facts";

const CHAMPIONSHIPS = { both: "Drivers' and teams'", drivers: "Drivers' only", teams: "Teams' only" };
const ROBOT_TEAMMATES = { extra: "Extra cars", replace: "Take seats from the top robot team" };

export function reportTitle(season: Season): string {
  return rulesetOf(season).reportTitle ?? "Season Report";
}

/** How a season is run, for its report on the screen and on paper. */
export function regulations(season: Season): { term: string; text: string }[] {
  const { mode, championships, robotTeammates, points, retirementsScore, tieBreak, bestResults } =
    season.options;
  return Object.entries({
    "Series Director": season.director,
    Ruleset: rulesetOf(season).name,
    Mode: mode && capitalised(mode),
    Championships: championships && CHAMPIONSHIPS[championships],
    "Robot teammates": robotTeammates && ROBOT_TEAMMATES[robotTeammates],
    Points: points.join(", ") || "None",
    Retirements: retirementsScore ? "Score, behind the finishers" : "Do not score",
    "Level on points":
      tieBreak === "countback" ? "Most wins, then 2nd places, and so on" : "The position is shared",
    "Results that count": bestResults && `Each driver's best ${counted(bestResults, "result")}`,
  }).flatMap(([term, text]) => (text ? [{ term, text }] : []));
}
