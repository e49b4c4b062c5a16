import {
  capitalised,
  driverName,
  FINISH_STATUSES,
  fieldAt,
  findDriver,
  RETIREMENT_CAUSES,
  type ResultEntry,
} from "@pitboard/rules-core";
import type { ReactNode } from "react";
import { useRound, useSeason } from "../../data/season";
import { SelectField } from "../../ui/Field";
import styles from "./FinishingOrder.module.css";

const STATUSES = FINISH_STATUSES.map((value) => ({ value, label: capitalised(value.replaceAll("-", " ")) }));
const CAUSES = RETIREMENT_CAUSES.map((value) => ({ value, label: capitalised(value) }));

interface Props {
  entry: ResultEntry;
  /** Not only a retirement's cause. */
  everything: boolean;
  onChange(entry: ResultEntry): void;
}

/** How one car's race ended, and for which team. */
export function EntryDetails({ entry, everything, onChange }: Props): ReactNode {
  const { season, ruleset } = useSeason();
  const { driverId, status, teamId, causedBy, cause = causedBy ? "collision" : undefined } = entry;
  const others = fieldAt(season, useRound().n).filter(({ id }) => id !== driverId);
  const options = (entrants: { id: string; name: string }[]) =>
    entrants.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <fieldset className={styles.details} aria-label={driverName(season, driverId)}>
      {everything && (
        <SelectField
          label="Status"
          options={STATUSES}
          value={status}
          onChange={(changed = status) => onChange({ driverId, teamId, status: changed })}
        />
      )}
      {status === "retired" && (
        <SelectField
          label="Cause"
          none="Not recorded"
          options={CAUSES}
          value={cause}
          onChange={(changed) => onChange({ ...entry, cause: changed, causedBy: undefined })}
        />
      )}
      {cause === "collision" && (
        <SelectField
          label="Caused by"
          none="Nobody else"
          options={options(others)}
          value={causedBy}
          onChange={(changed) => onChange({ ...entry, cause, causedBy: changed })}
        />
      )}
      {everything && !ruleset.fixedTeams && season.teams.length > 0 && (
        <SelectField
          label="Raced for"
          none="No team"
          options={options(season.teams)}
          value={teamId === undefined ? findDriver(season, driverId)?.teamId : (teamId ?? undefined)}
          onChange={(changed) => onChange({ ...entry, teamId: changed ?? null })}
        />
      )}
    </fieldset>
  );
}
