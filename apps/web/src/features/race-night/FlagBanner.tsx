import { Flag } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./FlagBanner.module.css";

export function FlagBanner({ action, children }: { action?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className={styles.banner} data-tone="gold" role="status">
      <strong>
        <Flag aria-hidden fill="currentColor" /> Yellow flag
      </strong>
      <p>{children}</p>
      {action}
    </div>
  );
}
