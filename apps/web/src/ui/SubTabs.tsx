import type { ReactNode } from "react";
import { NavLink } from "react-router";
import styles from "./SubTabs.module.css";

/** The parts of one page, each with its own address. */
export function SubTabs({
  label,
  tabs,
}: {
  label: string;
  tabs: ({ to: string; label: string } | false)[];
}): ReactNode {
  return (
    <nav className={`${styles.tabs} screen-only`} aria-label={label}>
      {tabs.map(
        (tab) =>
          tab && (
            <NavLink key={tab.to} to={tab.to} end preventScrollReset>
              {tab.label}
            </NavLink>
          ),
      )}
    </nav>
  );
}
