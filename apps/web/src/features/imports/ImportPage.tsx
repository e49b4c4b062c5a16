import type { ReactNode } from "react";
import { Button } from "../../ui/Button";
import { PageHeader } from "../../ui/PageHeader";
import { type Draft, useDraft } from "./draft";
import { Source } from "./Source";

export interface Reviewing {
  draft: Draft;
  onChange(draft: Draft | undefined): void;
}

interface Props {
  title: string;
  /** Whose import it is: each league and season keeps its own draft. */
  target: string;
  takesSeasonFiles?: boolean;
  children(reviewing: Reviewing): ReactNode;
}

/** The two steps of any import: its source, and then its preview. */
export function ImportPage({ title, target, takesSeasonFiles, children }: Props): ReactNode {
  const [draft, setDraft] = useDraft(target);
  return (
    <>
      <PageHeader
        title={title}
        actions={draft && <Button onClick={() => setDraft(undefined)}>Use another sheet</Button>}
      >
        {draft
          ? `${draft.title}: nothing is stored yet.`
          : "You will see a preview before anything is stored."}
      </PageHeader>
      {draft ? (
        children({ draft, onChange: setDraft })
      ) : (
        <Source takesSeasonFiles={takesSeasonFiles} onRead={setDraft} />
      )}
    </>
  );
}
