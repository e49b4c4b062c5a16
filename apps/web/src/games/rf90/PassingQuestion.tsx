import { ownsCar, say } from "@pitboard/rules-core";
import { type Pass, type Passing, pairing, pass, specialRules } from "@pitboard/rules-core/games/rf90/table";
import { isRunning } from "@pitboard/rules-core/race";
import type { ReactNode } from "react";
import { useSeason } from "../../data/season";
import { ButtonGrid } from "../../features/race-night/ButtonGrid";
import { NumberPad } from "../../features/race-night/NumberPad";
import { told, Verdict, yesOrNo } from "../../features/race-night/Verdict";
import { t } from "../../language/words";
import { Choice } from "../../ui/Choice";
import { SelectField } from "../../ui/Field";
import { SECTION_OPTIONS, useConsole, useRf90 } from "./race-night";
import { useFacts } from "./use-facts";

const MANOEUVRES = [
  { value: "overtake", label: say("rf90.screen.pass.overtake") },
  { value: "lap", label: say("rf90.screen.pass.lap") },
];

export function PassingQuestion(): ReactNode {
  const { race } = useRf90();
  const { rights } = useSeason();
  const { phase, circuitKey } = useConsole();
  const cars = race.cars.filter(isRunning);
  const { facts, change, tick } = useFacts<Omit<Passing, "phase"> & { moverId?: string; otherId?: string }>({
    section: "straight",
    moverId: cars.find(({ id }) => ownsCar(rights, race.season, race.n, id))?.id,
  });
  const { section, lapping, moverId = "", otherId = "" } = facts;
  const known = pairing(race, moverId, otherId);
  const answer = pass({ ...facts, ...known, skippedTurn: facts.skippedTurn, phase, circuitKey });
  const carsBut = (id: string) =>
    cars.filter((car) => car.id !== id).map(({ id, name }) => ({ value: id, label: name }));

  return (
    <>
      <ButtonGrid>
        <SelectField
          label={t("rf90.screen.pass.moving")}
          none={t("rf90.screen.aPlayer")}
          options={carsBut(otherId)}
          value={facts.moverId}
          onChange={(moverId) => change({ moverId })}
        />
        <SelectField
          label={t("rf90.screen.pass.ahead")}
          none={t("rf90.screen.pass.rival")}
          options={carsBut(moverId)}
          value={facts.otherId}
          onChange={(otherId) =>
            change({ otherId, skippedTurn: pairing(race, moverId, otherId ?? "").skippedTurn })
          }
        />
      </ButtonGrid>
      <div className="stack-tight">
        <Choice
          label={t("rf90.screen.pass.manoeuvre")}
          hideLabel
          options={told(MANOEUVRES)}
          value={lapping ? "lap" : "overtake"}
          onChange={(value) => change({ lapping: value === "lap", baseCost: undefined })}
        />
        <Choice
          label={t("rf90.screen.pass.section")}
          hideLabel
          options={told(SECTION_OPTIONS)}
          value={section}
          onChange={(section) => change({ section, baseCost: undefined })}
        />
        <div>
          {tick("skippedTurn", t("rf90.screen.pass.skipped"))}
          {section === "corner" && tick("yellowFlag", t("rf90.screen.flagOnCorner"))}
          {lapping && tick("blueFlag", t("rf90.screen.pass.blueFlag"))}
          {section === "braking" &&
            specialRules(circuitKey).closedBrakingSections &&
            tick("noLateBrakingSymbol", t("rf90.screen.pass.noSymbol"))}
          {section === "braking" &&
            !lapping &&
            !known.moverIsRobot &&
            tick("bangingWheels", t("rf90.screen.pass.bangingWheels"))}
        </div>
      </div>
      {answer.usesBaseCost && (
        <NumberPad
          label={t("rf90.screen.pass.baseCost")}
          from={0}
          to={4}
          value={facts.baseCost}
          onChange={(baseCost) => change({ baseCost })}
        />
      )}
      <Verdict
        answer={answer}
        headline={headline(answer)}
        tone={answer.allowed && answer.cost === undefined ? "info" : undefined}
      />
    </>
  );
}

function headline({ allowed, cost }: Pass): string {
  if (!allowed) return yesOrNo(allowed);
  if (cost === undefined) return t("rf90.screen.seeManual");
  return t("rf90.screen.pass.cost", { cost });
}
