import type { ReactNode } from "react";
import styles from "./Card.module.css";

interface Props {
  title?: ReactNode;
  /** Beside the title: a link, a button or a badge. */
  action?: ReactNode;
  /** Lets a table reach the card's edges. */
  flush?: boolean;
  id?: string;
  children: ReactNode;
}

export function Card({ title, action, flush, id, children }: Props): ReactNode {
  return (
    <section id={id} className={styles.card}>
      {title && (
        <div className={styles.header}>
          <h2>{title}</h2>
          {action}
        </div>
      )}
      <div className={flush ? styles.flush : `${styles.body} stack`}>{children}</div>
    </section>
  );
}
