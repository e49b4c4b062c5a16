import {
  capitalised,
  classify,
  driverName,
  FINISH_STATUSES,
  fieldAt,
  findDriver,
  finishLabel,
  RETIREMENT_CAUSES,
  type ResultEntry,
  type Season,
} from "@pitboard/rules-core";
import { Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useRound, useSeason } from "../../data/season";
import { IconButton } from "../../ui/Button";
import { DriverName } from "../../ui/Entrant";
import { SelectField } from "../../ui/Field";
import { Position } from "../../ui/Position";
import { SortableList } from "../../ui/SortableList";
import { Reasons } from "../../ui/Why";
import styles from "./FinishingOrder.module.css";

const STATUSES = FINISH_STATUSES.map((value) => ({ value, label: capitalised(value.replaceAll("-", " ")) }));
const CAUSES = RETIREMENT_CAUSES.map((value) => ({ value, label: capitalised(value) }));

interface Props {
  /** In finishing order. */
  entries: ResultEntry[];
  /** The season with these entries in it. */
  scored: Season;
  onChange(entries: ResultEntry[]): void;
}

export function FinishingOrder({ entries, scored, onChange }: Props): ReactNode {
  const { season } = useSeason();
  const classified = classify(scored, useRound().n);
  const [editing, setEditing] = useState<string>();
  const swaps = classified.flatMap(({ swap }) => swap ?? []);
  return (
    <>
      <SortableList
        label="Finishing order"
        items={entries}
        idOf={({ driverId }) => driverId}
        nameOf={({ driverId }) => driverName(season, driverId)}
        onReorder={onChange}
      >
        {(entry, index) => {
          const { driverId, status, teamId } = entry;
          const car = classified[index];
          const open = editing === driverId;
          return (
            <>
              <div className={styles.line}>
                <Position value={finishLabel({ status, place: index + 1 })} />
                <DriverName
                  id={driverId}
                  teamId={teamId ?? undefined}
                  detail={car?.swap && `Counts for ${driverName(season, car.driverId)}`}
                />
                <span className="display">{car?.points ? `+${car.points}` : ""}</span>
                <IconButton
                  icon={Pencil}
                  label={`Change ${driverName(season, driverId)}'s status`}
                  aria-expanded={open}
                  onClick={() => setEditing(open ? undefined : driverId)}
                />
              </div>
              {(open || status === "retired") && (
                <EntryDetails
                  entry={entry}
                  everything={open}
                  onChange={(changed) => onChange(entries.with(index, changed))}
                />
              )}
            </>
          );
        }}
      </SortableList>
      {swaps.length > 0 && <Reasons reasons={swaps} />}
    </>
  );
}

interface DetailsProps {
  entry: ResultEntry;
  /** Not only a retirement's cause. */
  everything: boolean;
  onChange(entry: ResultEntry): void;
}

function EntryDetails({ entry, everything, onChange }: DetailsProps): ReactNode {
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
