import type { ReactNode } from "react";
import { ActionBar } from "../../ui/ActionBar";
import { Button } from "../../ui/Button";
import type { Preview } from "./use-preview";

interface Props {
  preview: Preview;
  /** What importing would do. */
  summary: string;
  busy: boolean;
  disabled?: boolean;
}

/** The page's one button. Until the sheet is ready, it points to what stands in the way. */
export function ImportBar({
  preview: { ready, sheet, violations },
  summary,
  busy,
  disabled,
}: Props): ReactNode {
  const mustAnswer = sheet ? sheet.faults.some(({ question }) => question) : violations.length === 0;
  const obstacle = mustAnswer ? (
    <a href="#questions">Answer the question first</a>
  ) : (
    <a href="#faults">Put the faults right first</a>
  );
  return (
    <ActionBar note={ready ? summary : obstacle}>
      <Button type="submit" variant="primary" busy={busy} disabled={disabled || !ready}>
        Import
      </Button>
    </ActionBar>
  );
}
