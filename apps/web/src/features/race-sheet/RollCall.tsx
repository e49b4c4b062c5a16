import {
  type Driver,
  hasStarted,
  likelyStandIn,
  lineUp,
  presentDrivers,
  type RuleId,
  teamsAt,
} from "@pitboard/rules-core";
import { UserX } from "lucide-react";
import type { ReactNode } from "react";
import { useRound, useSeason } from "../../data/season";
import { Badge } from "../../ui/Badge";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { TeamName } from "../../ui/Entrant";
import { SelectField } from "../../ui/Field";
import { Refusal } from "../../ui/Refusal";
import { RuleLink } from "../../ui/RuleLink";
import styles from "./RaceSheet.module.css";
import { usePreparation } from "./use-preparation";

const standInName = ({ name, player }: Driver): string => (player ? `${player} (${name})` : name);

export function RollCall({ rule }: { rule: RuleId }): ReactNode {
  const { season } = useSeason();
  const { n, round, actsFor } = useRound();
  const prepare = usePreparation();
  const present = presentDrivers(season, n);
  const setAbsence = (teamId: string, absence: { runBy?: string } | null): void =>
    prepare.mutate({ absences: { [teamId]: absence } });

  return (
    <Card title="Roll call" action={<RuleLink rule={rule} />}>
      <ul className="ruled-list">
        {teamsAt(season, n).map(({ id, name }) => {
          const absent = round.absentia.includes(id);
          const editable = actsFor(id) && !hasStarted(round);
          const standIn = present.find((driver) => driver.id === round.runBy[id]);
          const cars = lineUp(season, id, n)
            .map((driver) => driver.name)
            .join(" · ");
          return (
            <li key={id} className="stack-tight">
              <div className={styles.line}>
                <TeamName id={id} detail={standIn && !editable ? `Run by ${standInName(standIn)}` : cars} />
                {editable ? (
                  <Button
                    icon={UserX}
                    aria-pressed={absent}
                    aria-label={`Mark absent: ${name}`}
                    onClick={() =>
                      setAbsence(id, absent ? null : { runBy: likelyStandIn(season, n, id)?.id })
                    }
                  >
                    {absent ? "Absent" : "Mark absent"}
                  </Button>
                ) : (
                  absent && <Badge tone="warn">Absent</Badge>
                )}
              </div>
              {absent && editable && (
                <SelectField
                  label={`Who runs ${name}'s cars`}
                  none="Not decided"
                  options={present.map((driver) => ({ value: driver.id, label: standInName(driver) }))}
                  value={round.runBy[id]}
                  onChange={(runBy) => setAbsence(id, { runBy })}
                />
              )}
            </li>
          );
        })}
      </ul>
      <Refusal of={prepare} />
    </Card>
  );
}
