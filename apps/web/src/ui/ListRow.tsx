import type { ReactNode } from "react";
import styles from "./ListRow.module.css";

interface Props {
  name: ReactNode;
  /** A quieter second line. */
  detail?: ReactNode;
  /** What can be done with it. */
  children?: ReactNode;
}

/** One item of a `ruled-list`. */
export function ListRow({ name, detail, children }: Props): ReactNode {
  return (
    <li className={styles.row}>
      <div className={styles.text}>
        <p className="display">{name}</p>
        {detail && <p className="muted small">{detail}</p>}
      </div>
      <div className={styles.actions}>{children}</div>
    </li>
  );
}
