import { capitalised, rulesetOf, type Season } from "@pitboard/rules-core";
import type { ReactNode } from "react";
import { Card } from "../../ui/Card";
import styles from "./SeasonFacts.module.css";

const CHAMPIONSHIPS = { both: "Drivers' and teams'", drivers: "Drivers' only", teams: "Teams' only" };
const ROBOT_TEAMMATES = { extra: "Extra cars", replace: "Take seats from the top robot team" };

export function SeasonFacts({ season }: { season: Season }): ReactNode {
  const { mode, championships, robotTeammates, points, retirementsScore, tieBreak, bestResults } =
    season.options;
  const facts = {
    "Series Director": season.director,
    Ruleset: rulesetOf(season).name,
    Mode: mode && capitalised(mode),
    Championships: championships && CHAMPIONSHIPS[championships],
    "Robot teammates": robotTeammates && ROBOT_TEAMMATES[robotTeammates],
    Points: points.join(", "),
    Retirements: retirementsScore ? "Score, behind the finishers" : "Do not score",
    Ties: tieBreak === "countback" ? "Countback" : "Shared",
    "Results that count": bestResults && `A driver's best ${bestResults}`,
  };
  return (
    <Card title="The season">
      <dl className={`${styles.facts} ruled-list`}>
        {Object.entries(facts).map(
          ([term, value]) =>
            value && (
              <div key={term}>
                <dt className="muted">{term}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
    </Card>
  );
}
