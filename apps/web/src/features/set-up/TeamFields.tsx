import { capitalised, LIMITS, LIVERIES, type Team } from "@pitboard/rules-core";
import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../../ui/Button";
import { SelectField, TextField } from "../../ui/Field";
import styles from "./Editors.module.css";

interface Props {
  team: Team;
  onChange(team: Team): void;
  onRemove(): void;
}

export function TeamFields({ team, onChange, onRemove }: Props): ReactNode {
  const { name, colour, robots } = team;
  const liveries = LIVERIES.map((livery) => ({ value: livery.colour, label: livery.name }));
  if (colour && !liveries.some(({ value }) => value === colour))
    liveries.unshift({ value: colour, label: "Its own" });
  return (
    <div className={styles.named}>
      <TextField
        label={robots ? `${capitalised(robots)} robot team` : "Team name"}
        required
        autoFocus={name === ""}
        maxLength={LIMITS.nameLength}
        value={name}
        onChange={(typed) => onChange({ ...team, name: typed })}
      />
      <div className={styles.livery}>
        <SelectField
          label="Livery"
          options={liveries}
          value={colour}
          onChange={(chosen) => onChange({ ...team, colour: chosen })}
        />
      </div>
      <div className={styles.tools}>
        <IconButton icon={Trash2} label={`Remove ${name || "this team"}`} onClick={onRemove} />
      </div>
    </div>
  );
}
