import {
  carOf,
  type Driver,
  fieldAt,
  findDriver,
  findTeam,
  hasStarted,
  isRobot,
  lineUp,
  regularsAt,
  runnerOf,
  say,
  type Team,
} from "@pitboard/rules-core";
import { Badge } from "@pitboard/views";
import { UserPlus, UserX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useRound, useSeason } from "../../data/season";
import { t } from "../../language/words";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { DriverName } from "../../ui/Entrant";
import { Refusal } from "../../ui/Refusal";
import { RuleLink } from "../../ui/RuleLink";
import { useAnswers } from "../appointments/use-answers";
import { NewcomerDialog, reservesFor, StandInDialog } from "./newcomer-dialogs";
import styles from "./RaceSheet.module.css";
import { RunnerBadge, RunnerField } from "./runners";
import { usePreparation } from "./use-preparation";
import { useRollCall } from "./use-roll-call";

/** Who races tonight. */
export function RollCall(): ReactNode {
  const { season, ruleset, rights } = useSeason();
  const { n, round, actsForCar } = useRound();
  const [adding, setAdding] = useState(false);
  const regulars = regularsAt(season, n);
  const open = !hasStarted(round);
  const teams = ruleset.absences
    ? season.teams.filter(({ id }) => regulars.some(({ teamId }) => teamId === id))
    : [];
  const others = regulars.filter(({ teamId }) => !teams.some(({ id }) => id === teamId));
  const guests = season.drivers.filter(
    ({ id, role }) => role === "guest" && ((open && actsForCar(id)) || round.guests?.includes(id)),
  );
  const cars = t("sheet.carCars", { count: fieldAt(season, n).length });
  return (
    <Card title={t("sheet.rollCall")} action={<span className="muted">{cars}</span>}>
      <ul className="ruled-list">
        {teams.map((team) => (
          <li key={team.id} className="stack-tight">
            <RunByAnother team={team} />
            {lineUp(season, team.id, n).map((driver) => (
              <Attendance key={driver.id} driver={driver} />
            ))}
          </li>
        ))}
        {[...others, ...guests].map((driver) => (
          <li key={driver.id}>
            <Attendance driver={driver} />
          </li>
        ))}
      </ul>
      <div className="row-between">
        {open && rights.direct && (
          <Button icon={UserPlus} onClick={() => setAdding(true)}>
            {t("sheet.somebodyNew")}
          </Button>
        )}
        {ruleset.absences && <RuleLink rule={ruleset.absences.rule} />}
      </div>
      {adding && <NewcomerDialog onClose={() => setAdding(false)} />}
    </Card>
  );
}

function Attendance({ driver }: { driver: Driver }): ReactNode {
  const { season, ruleset } = useSeason();
  const { n, round, actsForCar } = useRound();
  const answer = useRollCall();
  const said = useAnswers(n).data?.answers[driver.id];
  const [choosing, setChoosing] = useState(false);
  const { id, name, role } = driver;
  const racing = fieldAt(season, n).find((car) => carOf(round, car.id) === id);
  const standIn = racing?.id === id ? undefined : racing;
  const absent = round.driversInAbsentia?.[id] !== undefined;
  // A team's cars are handed over together.
  const handsOver = absent || Boolean(ruleset.absences && !role && !driver.teamId);
  const runner = runnerOf(season, n, id);
  const editable = actsForCar(id) && !hasStarted(round) && !isRobot(season, driver);
  const speed = driver.robot && ruleset.robots?.speedOf(season, driver);
  const facts = [
    said && !hasStarted(round) && t("answers.said", { answer: said }),
    role && t(`set-up.role.${role}`),
    !ruleset.absences && findTeam(season, driver.teamId)?.name,
    driver.player,
    speed && t("sheet.robotTeammate", { speed: say(`robots.${speed}`) }),
    driver.carChart && t("sheet.chartCar", { carChart: driver.carChart }),
    driver.skill && t("sheet.skill", { skill: driver.skill }),
  ];
  const callReserve = (): void => {
    const [only, ...more] = reservesFor(season, n, driver);
    if (only && more.length === 0 && !standIn) answer.mutate({ driver: only.id, is: { standingInFor: id } });
    else setChoosing(true);
  };
  const button = (label: string, pressed: boolean, onClick: () => void): ReactNode => (
    <Button aria-pressed={pressed} busy={answer.isPending} onClick={onClick}>
      {label}
    </Button>
  );
  return (
    <>
      <div className={editable && handsOver ? styles.wideAttendance : styles.attendance}>
        <DriverName
          id={id}
          detail={standIn ? t("sheet.standsIn", { name: standIn.name }) : facts.filter(Boolean).join(" · ")}
        />
        {editable ? (
          <fieldset className={styles.answers} aria-label={t("sheet.isHere", { name })}>
            {button(t("sheet.here"), racing?.id === id && !absent, () =>
              answer.mutate({ driver: id, is: "here" }),
            )}
            {button(t("sheet.away"), !racing, () => answer.mutate({ driver: id, is: "away" }))}
            {!role && button(t("sheet.standIn"), Boolean(standIn), callReserve)}
            {handsOver &&
              button(t("sheet.runAnotherPlayer"), absent, () =>
                answer.mutate({ driver: id, is: "in-absentia" }),
              )}
          </fieldset>
        ) : (
          (absent && <RunnerBadge runner={runner} />) ||
          (!racing && <Badge tone="warn">{t("sheet.away")}</Badge>)
        )}
      </div>
      {absent && editable && <RunnerField id={id} label={t("sheet.whoRunsCar", { name })} runner={runner} />}
      <Refusal of={answer} />
      {choosing && <StandInDialog regular={driver} onClose={() => setChoosing(false)} />}
    </>
  );
}

/** A team whose player is missing, and whose cars race all the same. */
function RunByAnother({ team: { id, name } }: { team: Team }): ReactNode {
  const { season } = useSeason();
  const { round, actsForTeam } = useRound();
  const prepare = usePreparation();
  const absent = round.absentia.includes(id);
  const editable = actsForTeam(id) && !hasStarted(round);
  const runner = findDriver(season, round.runBy[id]);
  return (
    <>
      <div className={styles.attendance}>
        <h3 className="eyebrow">{name}</h3>
        {editable ? (
          <Button
            variant="quiet"
            icon={UserX}
            aria-pressed={absent}
            aria-label={t("sheet.runByAnother", { name })}
            onClick={() => prepare.mutate({ absences: { [id]: absent ? null : {} } })}
          >
            {t("sheet.runAnotherPlayer")}
          </Button>
        ) : (
          absent && <RunnerBadge runner={runner} />
        )}
      </div>
      <Refusal of={prepare} />
      {absent && editable && <RunnerField id={id} label={t("sheet.whoRuns", { name })} runner={runner} />}
    </>
  );
}
