import type { ReactNode } from "react";
import type { Write } from "../data/use-write";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { Form } from "./Form";
import { Refusal } from "./Refusal";

interface Props {
  title: string;
  write: Write;
  submitLabel: string;
  onClose(): void;
  children: ReactNode;
}

/** A few fields and the one button that sends them. A refusal leaves it open, as it was filled in. */
export function FormDialog({ title, write, submitLabel, onClose, children }: Props): ReactNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={write.mutate}>
        {children}
        <Refusal of={write} />
        <Button type="submit" variant="primary" busy={write.isPending}>
          {submitLabel}
        </Button>
      </Form>
    </Dialog>
  );
}
