import type { Answer } from "@pitboard/rules-core/race-night";
import type { ReactNode } from "react";
import type { Tone } from "../../ui/Badge";
import { RuleLink } from "../../ui/RuleLink";
import styles from "./Verdict.module.css";

interface Props {
  answer: Answer;
  /** In place of "Yes" or "No". */
  headline?: string;
  tone?: Tone;
  /** The button that acts on it. */
  children?: ReactNode;
}

/** The referee's answer. In a dialog it stays in view while the question changes above it. */
export function Verdict({ answer: { allowed, sentence, rule }, headline, tone, children }: Props): ReactNode {
  return (
    <div className={`${styles.footer} stack-tight`}>
      <div className={styles.verdict} data-tone={tone ?? (allowed ? "good" : "bad")} role="status">
        <strong>{headline ?? (allowed ? "Yes" : "No")}</strong>
        <p>
          {sentence} <RuleLink rule={rule} />
        </p>
      </div>
      {children}
    </div>
  );
}
