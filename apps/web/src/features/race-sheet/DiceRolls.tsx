import { D20_FACES, hasStarted, nameIn, say, series } from "@pitboard/rules-core";
import { Dices, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { useRound, useSeason } from "../../data/season";
import { useStoredState } from "../../data/use-stored-state";
import { t } from "../../language/words";
import { Button, IconButton } from "../../ui/Button";
import { DriverName, TeamName } from "../../ui/Entrant";
import { NumberField } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { Refusal } from "../../ui/Refusal";
import styles from "./RaceSheet.module.css";
import { usePreparation } from "./use-preparation";

interface Props {
  of: "gridRolls" | "pitRolls";
  /** The ids of those who must roll now. */
  due: string[];
}

const rollD20 = (): number => 1 + Math.floor(Math.random() * D20_FACES);

/** Asks for a d20 roll from those who owe one, and from nobody else. */
export function DiceRolls({ of: kind, due }: Props): ReactNode {
  const { season, ruleset } = useSeason();
  const { round, actsForCar, actsForTeam } = useRound();
  const [typed = {}, setTyped] = useStoredState<Record<string, number | undefined>>(`${kind}:${round.id}`);
  const prepare = usePreparation(() => setTyped(undefined));
  const made = round[kind];
  const [Name, entrants] = kind === "gridRolls" ? [DriverName, season.drivers] : [TeamName, season.teams];
  const isMine = kind === "gridRolls" ? actsForCar : actsForTeam;
  const mine = due.filter(isMine);
  const rolledText = (id: string): string | undefined =>
    made[id] && t("sheet.rolledRolls", { rolls: series(made[id], say("sheet.then")) });
  const standInText = (id: string): string | undefined => {
    const [reserveId] = Object.entries(round.standIns ?? {}).find(([, regularId]) => regularId === id) ?? [];
    return reserveId && t("sheet.standsIn", { name: nameIn(season.drivers, reserveId) });
  };

  function record(rollFor: (id: string) => number | undefined): void {
    const rolls = mine.flatMap((id) => {
      const roll = rollFor(id);
      return roll ? [[id, [...(made[id] ?? []), roll]]] : [];
    });
    if (rolls.length > 0) prepare.mutate({ [kind]: Object.fromEntries(rolls) });
  }

  return (
    <>
      {due.length > 0 && (
        <div className={styles.dice}>
          <Form onSubmit={() => record((id) => typed[id])}>
            <div className="stack-tight">
              <h3>
                {t("sheet.roll", {
                  again: due.some((id) => made[id]),
                  first: ruleset.startingOrder?.dicePole,
                })}
              </h3>
              {due.map((id) => (
                <div key={id} className={styles.line}>
                  <Name id={id} detail={rolledText(id) ?? standInText(id)} />
                  {isMine(id) && (
                    <div className={styles.roll}>
                      <NumberField
                        label={t("sheet.sRoll", { name: nameIn(entrants, id) })}
                        hideLabel
                        inputMode="numeric"
                        min={1}
                        max={D20_FACES}
                        placeholder="1–20"
                        value={typed[id]}
                        onChange={(roll) => setTyped({ ...typed, [id]: roll })}
                      />
                    </div>
                  )}
                </div>
              ))}
            </div>
            {mine.length > 0 && (
              <div className="row">
                <Button type="submit" busy={prepare.isPending} disabled={!mine.some((id) => typed[id])}>
                  {t("sheet.saveRolls")}
                </Button>
                <Button
                  icon={Dices}
                  busy={prepare.isPending}
                  onClick={() => record((id) => typed[id] ?? rollD20())}
                >
                  {mine.some((id) => typed[id]) ? t("sheet.letPitboardRoll") : t("sheet.letPitboardRoll2")}
                </Button>
              </div>
            )}
          </Form>
        </div>
      )}
      {Object.keys(made).length > 0 && (
        <details>
          <summary>{t("sheet.rollsMade")}</summary>
          {entrants
            .filter(({ id }) => made[id])
            .map(({ id, name }) => (
              <div key={id} className={styles.line}>
                <Name id={id} detail={rolledText(id)} />
                {isMine(id) && (due.length > 0 || !hasStarted(round)) && (
                  <IconButton
                    icon={Undo2}
                    label={t("sheet.takeBackLast", { name })}
                    onClick={() => prepare.mutate({ [kind]: { [id]: made[id]?.slice(0, -1) } })}
                  />
                )}
              </div>
            ))}
        </details>
      )}
      <Refusal of={prepare} />
    </>
  );
}
