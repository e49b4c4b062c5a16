import { ArrowDown, ArrowUp } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./Position.module.css";

interface Props {
  /** A number, or DNF and the like. */
  value: number | string;
  /** Podium colours for 1 to 3. A grid slot is no podium. */
  medal?: boolean;
  shared?: boolean;
}

export function Position({ value, medal = true, shared }: Props): ReactNode {
  return (
    <span
      className={styles.position}
      data-medal={medal ? value : undefined}
      data-status={Number.isNaN(Number(value))}
    >
      {shared && "="}
      {value}
    </span>
  );
}

/** Places gained or lost; nothing when there are none. */
export function Movement({ places }: { places: number | undefined }): ReactNode {
  if (!places) return null;
  const Arrow = places > 0 ? ArrowUp : ArrowDown;
  return (
    <span className={styles.movement} data-tone={places > 0 ? "good" : "bad"}>
      <Arrow role="img" aria-label={places > 0 ? "Up" : "Down"} />
      {Math.abs(places)}
    </span>
  );
}
