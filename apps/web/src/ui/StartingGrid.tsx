import type { ReactNode } from "react";
import { useSeason } from "../data/season";
import { livery } from "./Entrant";
import styles from "./StartingGrid.module.css";

export interface GridBox {
  /** The driver's id. */
  id: string;
  name: string;
  position: number;
  /** Under the name: points or a badge. */
  children?: ReactNode;
  why?: ReactNode;
}

/** The grid as it is painted on a track: two columns, each box half a length behind the last. */
export function StartingGrid({ boxes }: { boxes: readonly GridBox[] }): ReactNode {
  const { colourOf, codeOf } = useSeason();
  const isShared = (position: number): boolean => boxes.filter((box) => box.position === position).length > 1;
  return (
    <ol className={styles.track} aria-label="Starting grid">
      {boxes.map(({ id, name, position, children, why }) => (
        <li key={id} className={styles.box} style={livery(colourOf(id))}>
          <span className={styles.slot}>
            {isShared(position) && "="}
            {position}
          </span>
          <span className={styles.code}>{codeOf(id)}</span>
          <span className={styles.name}>{name}</span>
          {children && <span className={styles.details}>{children}</span>}
          {why && <span className={styles.why}>{why}</span>}
        </li>
      ))}
    </ol>
  );
}
