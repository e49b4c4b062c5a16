import type { ReactNode } from "react";
import type { Write } from "../../data/use-write";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { Form } from "../../ui/Form";
import { PageHeader } from "../../ui/PageHeader";
import { Refusal } from "../../ui/Refusal";
import styles from "./FormPage.module.css";

interface Props {
  title: string;
  lead?: ReactNode;
  write: Write;
  submitLabel: string;
  /** Under the form: the other way in. */
  footnote?: ReactNode;
  children?: ReactNode;
}

/** A way in to Pitboard: a few fields and one button. */
export function FormPage({ title, lead, write, submitLabel, footnote, children }: Props): ReactNode {
  return (
    <div className={`${styles.page} stack`}>
      <PageHeader title={title}>{lead}</PageHeader>
      <Card>
        <Form onSubmit={write.mutate}>
          {children}
          <Refusal of={write} />
          <Button type="submit" variant="primary" busy={write.isPending}>
            {submitLabel}
          </Button>
        </Form>
      </Card>
      {footnote && <p className="muted small">{footnote}</p>}
    </div>
  );
}
