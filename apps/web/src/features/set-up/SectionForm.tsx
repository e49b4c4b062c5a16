import { sameFacts } from "@pitboard/rules-core";
import type { ReactNode } from "react";
import { useSeason } from "../../data/season";
import { useStoredState } from "../../data/use-stored-state";
import { useWrite } from "../../data/use-write";
import { ActionBar } from "../../ui/ActionBar";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/Form";
import { Notice } from "../../ui/Notice";
import { Refusal } from "../../ui/Refusal";
import { toast } from "../../ui/Toasts";

/** What the step-by-step set-up and the settings page each tell a section that they share. */
export interface SectionProps {
  submitLabel: string;
  onSaved(): void;
}

interface Props<Value> extends SectionProps {
  name: string;
  saved: Value;
  save(value: Value): Promise<unknown>;
  note?(value: Value): ReactNode;
  children(value: Value, onChange: (value: Value) => void): ReactNode;
}

/** Edits one part of a season. What is typed is kept on the device until it is saved or discarded. */
export function SectionForm<Value>({
  name,
  saved,
  save,
  note,
  submitLabel,
  onSaved,
  children,
}: Props<Value>): ReactNode {
  const [draft, setDraft] = useStoredState<{ from: Value; value: Value }>(`${name}:${useSeason().id}`);
  const value = draft?.value ?? saved;
  const changed = !sameFacts(value, saved);
  const write = useWrite(
    async () => changed && save(value),
    () => {
      setDraft(undefined);
      onSaved();
    },
  );
  const discard = (): void => {
    setDraft(undefined);
    write.reset();
    toast("Your changes are discarded.", async () => setDraft(draft));
  };
  const overtaken = draft && changed && !write.isPending && !sameFacts(draft.from, saved);

  return (
    <Form onSubmit={write.mutate}>
      {overtaken && (
        <Notice tone="warn" action={<Button onClick={discard}>Show the saved version</Button>}>
          This was changed elsewhere after you began editing. Saving yours will replace that change.
        </Notice>
      )}
      {children(value, (edited) => setDraft({ from: changed && draft ? draft.from : saved, value: edited }))}
      <Refusal of={write} />
      <ActionBar note={note?.(value) ?? (changed && "Not saved yet")}>
        {changed && (
          <Button variant="quiet" onClick={discard}>
            Discard
          </Button>
        )}
        <Button type="submit" variant="primary" busy={write.isPending}>
          {submitLabel}
        </Button>
      </ActionBar>
    </Form>
  );
}
