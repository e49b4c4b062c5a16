import { type HomeRace, roundAt } from "@pitboard/rules-core";
import type { ReactNode } from "react";
import { useSeason } from "../../data/season";
import { t } from "../../language/words";
import { SelectField } from "../../ui/Field";

interface Props {
  /** What the rule gives, before any pick. */
  home: HomeRace;
  value: number | undefined;
  /** The round to which a calendar change took it, which is nobody's overrule. */
  held?: number;
  onChange(homeRound: number | undefined): void;
}

export function HomeRaceField({ home, value, held, onChange }: Props): ReactNode {
  const { season } = useSeason();
  const label = (n: number): string => `${n}. ${roundAt(season, n).circuit}`;
  const overrules = (n: number): boolean => home.candidates.length > 0 && !home.candidates.includes(n);
  const noted = (n: number): string =>
    n === held
      ? t("set-up.sinceCalendarChanged", { round: label(n) })
      : overrules(n)
        ? t("set-up.roundOverrule", { round: label(n) })
        : label(n);
  const offered = new Set([...home.candidates, ...home.allowed, ...(value ? [value] : [])]);
  const options = [...offered]
    .filter((n) => n !== home.round)
    .map((n) => ({ value: `${n}`, label: noted(n) }));
  return (
    <SelectField
      label={t("set-up.homeRace")}
      none={home.round ? label(home.round) : t(home.goesWithout ? "set-up.noHomeRace" : "set-up.pickOne")}
      aria-invalid={!home.round && !home.goesWithout && !value && options.length > 0}
      options={options}
      value={value === home.round ? undefined : value?.toString()}
      onChange={(n) => onChange(n ? Number(n) : undefined)}
    />
  );
}
