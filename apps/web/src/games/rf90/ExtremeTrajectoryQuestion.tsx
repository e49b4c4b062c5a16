import { findDriver, isRobot, ownsCar, say } from "@pitboard/rules-core";
import {
  type Attempt,
  blindCheck,
  CARD_COLOURS,
  type CardColour,
  declineTrajectory,
  goOff,
  hasReflexes,
  nextTurn,
  playNoEtCard,
  robotTeammates,
  type Spot,
  sentByGreenCard,
  takeSpot,
  trajectoryBonus,
} from "@pitboard/rules-core/games/rf90/table";
import { isRunning } from "@pitboard/rules-core/race";
import { type ReactNode, useState } from "react";
import { useSeason } from "../../data/season";
import { ButtonGrid } from "../../features/race-night/ButtonGrid";
import { NumberPad } from "../../features/race-night/NumberPad";
import { told, Verdict } from "../../features/race-night/Verdict";
import { t } from "../../language/words";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { SelectField } from "../../ui/Field";
import { Rf90Button, useConsole, useRf90 } from "./race-night";
import { useFacts } from "./use-facts";

type Stage = "spot" | "check" | "declined" | "no-et-card" | "passed" | "off";

interface StageProps {
  attempt: Attempt;
  go(stage: Stage): void;
}

const COLOURS = CARD_COLOURS.map((value) => ({ value, label: say(`rf90.screen.colour.${value}`) }));
const FORCES = [
  { value: "orange-flag", label: say("rf90.screen.spot.orangeFlag") },
  { value: "green-card", label: say("rf90.screen.spot.greenCard") },
] as const;

/** From taking the spot to the bonus, or to going off. */
export function ExtremeTrajectoryQuestion(): ReactNode {
  const { season, rights } = useSeason();
  const console = useConsole();
  const { mode, circuitKey } = console;
  const { race } = useRf90();
  const cars = race.cars.filter(isRunning);
  const [stage, go] = useState<Stage>("spot");
  const { facts, change } = useFacts<Pick<Attempt, "forcedBy"> & { driverId?: string }>({
    driverId: cars.find(({ id }) => ownsCar(rights, season, race.n, id))?.id,
  });
  const driver = findDriver(season, facts.driverId);
  const forcedBy = facts.forcedBy ?? (sentByGreenCard(console, driver?.id) ? "green-card" : undefined);
  const attempt: Attempt = {
    mode,
    circuitKey,
    robot: driver && isRobot(season, driver),
    forcedBy,
    reflexes: hasReflexes(driver),
  };
  const isTeammate = robotTeammates(season).some(({ id }) => id === driver?.id);
  const back = <Button onClick={() => go("check")}>{t("rf90.screen.spot.back")}</Button>;

  switch (stage) {
    case "spot":
      return (
        <>
          <SelectField
            label={t("rf90.screen.car")}
            none={t("rf90.screen.aPlayer")}
            options={cars.map(({ id, name }) => ({ value: id, label: name }))}
            value={facts.driverId}
            onChange={(driverId) => change({ driverId, forcedBy: undefined })}
          />
          {attempt.robot && (
            <SelectField
              label={t("rf90.screen.spot.forcedBy")}
              none={t("rf90.screen.spot.nobody")}
              options={told(FORCES).filter(({ value }) => isTeammate || value !== "green-card")}
              value={forcedBy}
              onChange={(forcedBy) => change({ forcedBy })}
            />
          )}
          <TakeSpot attempt={attempt} go={go} />
        </>
      );
    case "check":
      return <MakeCheck attempt={attempt} go={go} />;
    case "no-et-card":
      return <NoEtCard attempt={attempt} go={go} />;
    case "passed":
      return <TakeBonus attempt={attempt} />;
    case "declined":
      return (
        <Verdict answer={declineTrajectory(attempt)} headline={t("rf90.screen.spot.declined")} tone="info">
          {back}
        </Verdict>
      );
    case "off":
      return (
        <Verdict answer={goOff(attempt)} headline={t("rf90.screen.spot.off")}>
          {back}
        </Verdict>
      );
  }
}

function TakeSpot({ attempt, go }: StageProps): ReactNode {
  const { facts, tick } = useFacts<Spot>({ endedThere: true });
  const answer = takeSpot(attempt, facts);
  return (
    <>
      <div>
        {tick("endedThere", t("rf90.screen.spot.ended"))}
        {tick("occupied", t("rf90.screen.spot.occupied"))}
      </div>
      <Verdict answer={answer}>
        <Button variant="primary" disabled={!answer.allowed} onClick={() => go("check")}>
          {t("rf90.screen.spot.toCheck")}
        </Button>
      </Verdict>
    </>
  );
}

function MakeCheck({ attempt, go }: StageProps): ReactNode {
  const console = useConsole();
  const answer = blindCheck(attempt, console.phase);
  if (!answer.allowed) {
    return (
      <Verdict answer={answer}>
        <Rf90Button tap={nextTurn(console)}>{t("rf90.screen.nextTurn")}</Rf90Button>
      </Verdict>
    );
  }
  return (
    <Verdict
      answer={answer}
      headline={t("rf90.screen.spot.check", { modifier: answer.modifier })}
      tone="info"
    >
      <ButtonGrid>
        <Button onClick={() => go("passed")}>{t("rf90.screen.spot.passed")}</Button>
        <Button onClick={() => go("off")}>{t("rf90.screen.spot.failed")}</Button>
        {declineTrajectory(attempt).allowed && (
          <Button onClick={() => go("declined")}>{t("rf90.screen.spot.decline")}</Button>
        )}
        {playNoEtCard(attempt, true).allowed && (
          <Button onClick={() => go("no-et-card")}>{t("rf90.screen.spot.playCard")}</Button>
        )}
      </ButtonGrid>
    </Verdict>
  );
}

function NoEtCard({ attempt, go }: StageProps): ReactNode {
  const { facts, tick } = useFacts({ namesCorner: true });
  const answer = playNoEtCard(attempt, facts.namesCorner);
  return (
    <>
      {tick("namesCorner", t("rf90.screen.spot.namesCorner"))}
      <Verdict answer={answer}>
        <Button onClick={() => go(answer.allowed ? "passed" : "check")}>
          {answer.allowed ? t("rf90.screen.spot.toBonus") : t("rf90.screen.spot.back")}
        </Button>
      </Verdict>
    </>
  );
}

function TakeBonus({ attempt }: { attempt: Attempt }): ReactNode {
  const { facts, change, tick } = useFacts<{
    bonus?: number;
    colour: CardColour;
    first: CardColour;
    second: CardColour;
    balance?: boolean;
  }>({
    colour: "green",
    first: "green",
    second: "red",
  });
  const { bonus, colour, first, second, balance } = facts;
  const answer = bonus && trajectoryBonus(attempt, { bonus, colour, cards: [first, second], balance });
  return (
    <>
      <NumberPad
        label={t("rf90.screen.spot.bonus")}
        from={1}
        to={6}
        value={bonus}
        onChange={(bonus) => change({ bonus })}
      />
      {!attempt.robot && (
        <div className="stack-tight">
          <Choice
            label={t("rf90.screen.spot.colour")}
            options={told(COLOURS)}
            value={colour}
            onChange={(colour) => change({ colour })}
          />
          <Choice
            label={t("rf90.screen.spot.first")}
            options={told(COLOURS)}
            value={first}
            onChange={(first) => change({ first })}
          />
          <Choice
            label={t("rf90.screen.spot.second")}
            options={told(COLOURS)}
            value={second}
            onChange={(second) => change({ second })}
          />
          {tick("balance", t("rf90.screen.spot.balance"))}
        </div>
      )}
      {answer && (
        <Verdict
          answer={answer}
          headline={
            answer.allowed
              ? t("rf90.screen.movement", { bonus: answer.movement })
              : t("rf90.screen.spot.noBonus")
          }
        />
      )}
    </>
  );
}
