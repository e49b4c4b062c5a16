import { hasStarted, nextToPick, type RaceSheet, stallsToPickAgain, teamName } from "@pitboard/rules-core";
import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { useRound, useSeason } from "../../data/season";
import { t } from "../../language/words";
import { Badge } from "../../ui/Badge";
import { Button, IconButton } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { TeamName } from "../../ui/Entrant";
import { Notice } from "../../ui/Notice";
import { Position } from "../../ui/Position";
import { Refusal } from "../../ui/Refusal";
import { RuleLink } from "../../ui/RuleLink";
import { Why } from "../../ui/Why";
import { DiceRolls } from "./DiceRolls";
import styles from "./RaceSheet.module.css";
import { usePreparation } from "./use-preparation";

export function PitStalls({ sheet }: { sheet: RaceSheet }): ReactNode {
  const { rules, stalls: onTheBoard = 0 } = useSeason().ruleset.startingOrder ?? {};
  const rule = rules?.pits;
  const { round, actsForTeam } = useRound();
  const prepare = usePreparation();
  const { pitOrder } = sheet;
  const open = !hasStarted(round) && !sheet.awaiting;
  const picking = open ? nextToPick(sheet, round.stalls)?.id : undefined;
  const stalls = Array.from({ length: Math.max(onTheBoard, pitOrder.length) }, (_, index) => index + 1);
  const pick = (teamId: string, stall: number | null): void =>
    prepare.mutate({ stalls: { [teamId]: stall } });

  return (
    <Card id="stalls" title={t("sheet.pitStalls")} action={rule && <RuleLink rule={rule} />}>
      <OutOfTurn />
      {pitOrder.length === 0 && <p className="muted">{t("sheet.pickingOrderFollows")}</p>}
      {open && pitOrder.length > 0 && <DiceRolls of="pitRolls" due={sheet.pitRollsDue} />}
      {pitOrder.length > 0 && (
        <ol className="ruled-list" aria-label={t("sheet.pickingOrder")}>
          {pitOrder.map(({ id, name, position, points, reasons }) => {
            const stall = round.stalls[id];
            return (
              <li key={id} className="stack-tight">
                <div className={styles.line}>
                  <Position
                    value={position}
                    medal={false}
                    shared={pitOrder.some((other) => other.id !== id && other.position === position)}
                  />
                  <TeamName id={id} detail={t("sheet.points", { points })} />
                  {stall && <Badge tone="good">{t("sheet.stall", { stall })}</Badge>}
                  {stall && open && actsForTeam(id) && (
                    <IconButton
                      icon={Undo2}
                      label={t("sheet.takeBackStall", { name })}
                      onClick={() => pick(id, null)}
                    />
                  )}
                  {id === picking && <Badge tone="warn">{t("sheet.toPick")}</Badge>}
                  <Why question={t("sheet.whyDoesPick", { name, position })} reasons={reasons} />
                </div>
                {id === picking && actsForTeam(id) && (
                  <fieldset className="row" aria-label={t("sheet.picksAStall", { name })}>
                    {stalls.map((free) => (
                      <Button
                        key={free}
                        aria-label={t("sheet.stallFree", { free })}
                        disabled={Object.values(round.stalls).includes(free)}
                        busy={prepare.isPending}
                        onClick={() => pick(id, free)}
                      >
                        {free}
                      </Button>
                    ))}
                  </fieldset>
                )}
              </li>
            );
          })}
        </ol>
      )}
      <Refusal of={prepare} />
    </Card>
  );
}

/** The order has changed under the picks. They stand unless the Director has them made again. */
function OutOfTurn(): ReactNode {
  const { season, rights } = useSeason();
  const { n } = useRound();
  const prepare = usePreparation();
  const teams = stallsToPickAgain(season, n);
  if (teams.length === 0) return null;
  const pickAgain = (): void => prepare.mutate({ stalls: Object.fromEntries(teams.map((id) => [id, null])) });
  const action = rights.direct && (
    <Button busy={prepare.isPending} onClick={pickAgain}>
      {t("sheet.pickAgain")}
    </Button>
  );
  return (
    <>
      <Notice tone="warn" action={action}>
        {t("sheet.pickingOrderChanged", { names: teams.map((id) => teamName(season, id)).sort() })}
      </Notice>
      <Refusal of={prepare} />
    </>
  );
}
