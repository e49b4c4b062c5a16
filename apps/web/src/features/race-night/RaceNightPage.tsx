import { counted, hasStarted } from "@pitboard/rules-core";
import { Flag as FinishFlag, Tv } from "lucide-react";
import type { ReactNode } from "react";
import { useRound, useSeason } from "../../data/season";
import { LinkButton } from "../../ui/Button";
import { Flag } from "../../ui/Flag";
import { Loaded } from "../../ui/Loaded";
import { Notice } from "../../ui/Notice";
import { PageHeader } from "../../ui/PageHeader";
import { FlaggedEvents } from "./FlaggedEvents";
import { GAME_SCREENS } from "./game-screens";
import { NotStarted } from "./NotStarted";
import { RaceLog } from "./RaceLog";
import { RunningOrder } from "./RunningOrder";
import { RaceNightContext, useLogging, useRaceNight } from "./race-night";
import { RefusedTaps, TapBar } from "./TapStatus";

export function RaceNightPage(): ReactNode {
  const { path: seasonPath } = useSeason();
  const { n, round } = useRound();
  const night = useLogging(n);
  const { laps } = night.race;
  return (
    <RaceNightContext value={night}>
      <PageHeader
        title={round.circuit}
        eyebrow={`Race night · Round ${n}${laps ? ` · ${counted(laps, "lap")}` : ""}`}
        mark={<Flag country={round.country} />}
        actions={
          <LinkButton to={`${seasonPath}/wall`} icon={Tv}>
            Wall
          </LinkButton>
        }
      />
      <Loaded query={night.query}>{() => (hasStarted(round) ? <AtTheTable /> : <NotStarted />)}</Loaded>
      <RefusedTaps />
      <TapBar />
    </RaceNightContext>
  );
}

function AtTheTable(): ReactNode {
  const { season, rights } = useSeason();
  const { path } = useRound();
  const { isOpen } = useRaceNight();
  const GameScreen = GAME_SCREENS[season.ruleset];
  return (
    <>
      {!isOpen && (
        <Notice tone="good" action={<LinkButton to={path}>See the result</LinkButton>}>
          This race is over. Below is what was logged at the table.
        </Notice>
      )}
      {rights.direct && <FlaggedEvents />}
      <div className="columns">
        {isOpen && GameScreen && <GameScreen />}
        <div className="stack">
          <RunningOrder />
          {isOpen && rights.play && (
            <LinkButton
              to={`${path}/result`}
              variant={rights.direct ? "primary" : "plain"}
              size="large"
              icon={FinishFlag}
            >
              Finish race
            </LinkButton>
          )}
          <RaceLog />
        </div>
      </div>
    </>
  );
}
