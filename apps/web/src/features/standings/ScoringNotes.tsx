import { scopeText, signed } from "@pitboard/rules-core";
import type { ReactNode } from "react";
import { useSeason } from "../../data/season";
import { Card } from "../../ui/Card";
import { type Reason, Reasons } from "../../ui/Why";

/** The season's options in words, and every adjustment up to round `after`. */
export function ScoringNotes({ after = Number.POSITIVE_INFINITY }: { after?: number }): ReactNode {
  const { season } = useSeason();
  const { points, retirementsScore, tieBreak, bestResults } = season.options;
  const notes: Reason[] = [
    { rule: "scoring.points", text: `From the winner down, places earn ${points.join(", ") || "nothing"}.` },
    {
      rule: "scoring.retirements",
      text: retirementsScore ? "Retired cars score, behind the finishers." : "Retired cars do not score.",
    },
    {
      rule: "scoring.tie-break",
      text:
        tieBreak === "countback"
          ? "Ties go to the most wins, then 2nd places, and so on."
          : "A tie shares the position.",
    },
    ...(bestResults
      ? [
          {
            rule: "scoring.teams",
            text: `A driver's best ${bestResults} results count; dropped points are in brackets.`,
          },
        ]
      : []),
    ...season.adjustments
      .filter(({ round = 0 }) => round <= after)
      .map((adjustment) => ({
        rule: "scoring.adjustments",
        text: `${signed(adjustment.points)} for ${scopeText(season, adjustment)}: ${adjustment.reason}`,
      })),
  ];
  return (
    <Card title="How it is scored">
      <Reasons reasons={notes} />
    </Card>
  );
}
