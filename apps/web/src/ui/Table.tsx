import type { ReactNode } from "react";
import styles from "./Table.module.css";

/**
 * A results table that scrolls sideways when it must. On a cell, `data-cell` is "number" (right-aligned),
 * "points" (the bold total), "centre" or "fit" (as narrow as its content). `data-pinned` keeps it in view.
 */
export function Table({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus
    <section className={styles.scroller} aria-label={label} tabIndex={0}>
      <table className={styles.table}>{children}</table>
    </section>
  );
}
