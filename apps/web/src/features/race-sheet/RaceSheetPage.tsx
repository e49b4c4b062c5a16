import { asRacedIn, nextRound, raceSheet, roundName, rulesetOf, startingOrderIn } from "@pitboard/rules-core";
import type { ReactNode } from "react";
import { Navigate } from "react-router";
import { useRound, useSeason } from "../../data/season";
import { t } from "../../language/words";
import { Notice } from "../../ui/Notice";
import { RoundHeader } from "../../ui/RoundHeader";
import { AnswersSoFar } from "../appointments/AnswersSoFar";
import { PastWinners } from "../history/PastWinners";
import { OutlookStory } from "../outlook/OutlookStory";
import { PdfButton } from "../share/PdfButton";
import { ShareButton } from "../share/ShareButton";
import { Briefing } from "./Briefing";
import { LeftoverLog } from "./FalseStart";
import { GridCard } from "./GridCard";
import { PitStalls } from "./PitStalls";
import { Qualifying } from "./Qualifying";
import { RollCall } from "./RollCall";
import { Setups } from "./Setups";
import { StartBar } from "./StartBar";

/** Everything that is settled before a race, in the order that the evening goes. */
export function RaceSheetPage(): ReactNode {
  const { season } = useSeason();
  const { n, round, path } = useRound();
  if (round.cancelled || season.status === "draft") return <Navigate to={path} replace />;
  const { grid, pitPicks } = startingOrderIn(season, n) ?? {};
  const { setups } = rulesetOf(asRacedIn(season, n));
  const sheet = raceSheet(season, n);

  return (
    <>
      <RoundHeader
        actions={
          <>
            <PdfButton round={n}>PDF</PdfButton>
            <ShareButton subject="grid" n={n} />
          </>
        }
      />
      {sheet?.awaiting && (
        <Notice tone="warn">{t("sheet.gridMayChange", { round: roundName(season, sheet.awaiting) })}</Notice>
      )}
      <LeftoverLog />
      <div className="columns">
        <div className="stack">
          <AnswersSoFar />
          <RollCall />
          {sheet && grid !== "qualifying" ? <GridCard sheet={sheet} /> : <Qualifying />}
        </div>
        <div className="stack">
          <Briefing />
          {sheet && pitPicks !== "none" && season.teams.length > 0 && <PitStalls sheet={sheet} />}
          {setups && <Setups rules={setups} />}
        </div>
      </div>
      <div className="columns">
        {nextRound(season) === n && <OutlookStory />}
        <PastWinners n={n} />
      </div>
      <StartBar sheet={sheet} />
    </>
  );
}
