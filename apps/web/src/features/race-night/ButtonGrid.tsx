import type { ReactNode } from "react";
import styles from "./ButtonGrid.module.css";

/** Buttons of one size, two abreast on a phone. */
export function ButtonGrid({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.grid}>{children}</div>;
}
