import type { ReactNode } from "react";
import { t } from "../../language/words";
import { Card } from "../../ui/Card";
import { type Asking, QuestionFields } from "../sheet-questions/QuestionFields";

/** What the sheet does not tell. Nothing is chosen until the person chooses it, and an answer can be changed. */
export function Questions({ questions, choices, onChoose }: Asking): ReactNode {
  if (questions.length === 0) return null;
  const offersOnly = questions.every(({ question }) => question?.optional);
  return (
    <Card
      id="questions"
      title={
        offersOnly ? t("import.questions.offer") : t("import.questions.title", { count: questions.length })
      }
    >
      <QuestionFields questions={questions} choices={choices} onChoose={onChoose} />
    </Card>
  );
}
