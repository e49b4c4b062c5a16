import type { CSSProperties, ReactNode } from "react";
import { useSeason } from "../../../data/season";
import { livery } from "../../../ui/Entrant";
import { Position } from "../../../ui/Position";
import styles from "./Board.module.css";

export interface BoardRow {
  /** The driver's or the team's. */
  id: string;
  name: string;
  position: number | string;
  medal?: boolean;
  /** Out of the race. */
  faded?: boolean;
  note?: string;
  figures?: ReactNode;
}

/** Rows that share the height they are given, with letters as large as that allows. */
export function Board({ title, rows }: { title: string; rows: readonly BoardRow[] }): ReactNode {
  const { colourOf } = useSeason();
  return (
    <section className={styles.board}>
      <h2>{title}</h2>
      <ol aria-label={title} style={{ "--rows": rows.length } as CSSProperties}>
        {rows.map(({ id, name, position, medal = false, faded, note, figures }) => (
          <li key={id} style={livery(colourOf(id))} data-faded={faded}>
            <Position value={position} medal={medal} />
            <span className={styles.name}>{name}</span>
            <span className={styles.note}>{note}</span>
            {figures}
          </li>
        ))}
      </ol>
    </section>
  );
}
