import { type Driver, roundName, roundNumbers, type Scope } from "@pitboard/rules-core";
import type { ReactNode } from "react";
import { useSeason } from "../../data/season";
import { t } from "../../language/words";
import { SelectField } from "../../ui/Field";

interface Props {
  value: Scope;
  drivers: readonly Driver[];
  onChange(scope: Scope): void;
  /** Where a ruling needs nobody in particular: the label for that. */
  nobody?: string;
  noRound: string;
}

/** Whom and which round a ruling is for. */
export function ScopeFields({ value, drivers, onChange, nobody, noRound }: Props): ReactNode {
  const { season } = useSeason();
  const { teams } = season;
  return (
    <div className="fields">
      <SelectField
        label={t("settings.for")}
        required={!nobody}
        none={nobody ?? t("ui.choose")}
        options={[
          ...drivers.map(({ id, name }) => ({ value: id, label: name })),
          ...teams.map(({ id, name }) => ({ value: id, label: t("settings.nameTeam", { name }) })),
        ]}
        value={value.driverId ?? value.teamId}
        onChange={(id) =>
          onChange({
            round: value.round,
            driverId: drivers.find((it) => it.id === id)?.id,
            teamId: teams.find((it) => it.id === id)?.id,
          })
        }
      />
      <SelectField
        label={t("settings.round")}
        none={noRound}
        options={roundNumbers(season).map((n) => ({
          value: `${n}`,
          label: t("settings.roundOption", { round: roundName(season, n) }),
        }))}
        value={value.round?.toString()}
        onChange={(n) => onChange({ ...value, round: n ? Number(n) : undefined })}
      />
    </div>
  );
}
