import type { ReactNode } from "react";
import styles from "./ActionBar.module.css";

/** Keeps a long page's main button under the thumb. */
export function ActionBar({ note, children }: { note?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className={`${styles.bar} screen-only`}>
      <div className={styles.note} role="status">
        {note}
      </div>
      {children}
    </div>
  );
}
