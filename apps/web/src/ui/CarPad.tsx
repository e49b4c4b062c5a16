import type { Driver } from "@pitboard/rules-core";
import type { ReactNode } from "react";
import { useSeason } from "../data/season";
import styles from "./CarPad.module.css";
import { livery } from "./Entrant";

interface Props {
  label: string;
  drivers: readonly Driver[];
  /** What a car that has been tapped shows: its place, say. */
  markOf(driverId: string): string | undefined;
  onTap(driverId: string): void;
}

/** A big button for each car. None moves when tapped, so a thumb can run down the order without looking twice. */
export function CarPad({ label, drivers, markOf, onTap }: Props): ReactNode {
  const { colourOf, codeOf } = useSeason();
  return (
    <fieldset className={styles.pad} aria-label={label}>
      {drivers.map(({ id, name }) => {
        const mark = markOf(id);
        return (
          <button
            key={id}
            type="button"
            className={styles.car}
            style={livery(colourOf(id))}
            aria-pressed={mark !== undefined}
            onClick={() => onTap(id)}
          >
            <span className={styles.code}>{codeOf(id)}</span>
            <span className={styles.name}>{name}</span>
            {mark && <span className={styles.mark}>{mark}</span>}
          </button>
        );
      })}
    </fieldset>
  );
}
