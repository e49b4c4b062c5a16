import { type Driver, findTeam, presentDrivers, teamRacedFor } from "@pitboard/rules-core";
import { Badge } from "@pitboard/views";
import type { ReactNode } from "react";
import { useRound, useSeason } from "../../data/season";
import { t } from "../../language/words";
import { SelectField } from "../../ui/Field";
import { Refusal } from "../../ui/Refusal";
import styles from "./RaceSheet.module.css";
import { usePreparation } from "./use-preparation";

/** Where a player has a team of cars, the team's name is the nearest thing to theirs. */
function usePlayerOf(): (driver: Driver) => string {
  const { season, ruleset } = useSeason();
  const { n } = useRound();
  return ({ id, name, player }) =>
    player ?? (ruleset.fixedTeams && findTeam(season, teamRacedFor(season, n, id))?.name) ?? name;
}

export function RunnerBadge({ runner }: { runner?: Driver }): ReactNode {
  const playerOf = usePlayerOf();
  return (
    <Badge tone="warn">
      {runner ? t("sheet.runBy", { player: playerOf(runner) }) : t("sheet.runAnotherPlayer")}
    </Badge>
  );
}

/** Asks which of the players at the table runs the cars of the absent team or driver `id`. */
export function RunnerField({
  id,
  label,
  runner,
}: {
  id: string;
  label: string;
  runner?: Driver;
}): ReactNode {
  const { season } = useSeason();
  const { n } = useRound();
  const playerOf = usePlayerOf();
  const prepare = usePreparation();
  const players = new Map(
    [...presentDrivers(season, n).toReversed(), ...(runner ? [runner] : [])].map((driver) => [
      playerOf(driver),
      driver.id,
    ]),
  );
  return (
    <div className={styles.runner}>
      <SelectField
        label={label}
        none={t("sheet.notDecided")}
        options={[...players].map(([name, value]) => ({ value, label: name })).reverse()}
        value={runner?.id}
        onChange={(runBy) => prepare.mutate({ absences: { [id]: { runBy } } })}
      />
      <Refusal of={prepare} />
    </div>
  );
}
