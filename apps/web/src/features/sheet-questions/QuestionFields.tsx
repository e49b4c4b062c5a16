import {
  answerTo,
  faultPlace,
  SHEET_LIMITS,
  type SheetChoices,
  type SheetFault,
  withAnswer,
} from "@pitboard/rules-core/import";
import { type ReactNode, useState } from "react";
import { tell } from "../../language/words";
import { Choice } from "../../ui/Choice";
import { NumberField } from "../../ui/Field";
import styles from "./QuestionFields.module.css";

export interface Asking {
  questions: readonly SheetFault[];
  choices: SheetChoices;
  onChoose(choices: SheetChoices): void;
}

/** The questions that a sheet or a pasted list raises, each with its answers. */
export function QuestionFields({ questions, choices, onChoose }: Asking): ReactNode {
  return questions.slice(0, SHEET_LIMITS.faults).map(({ cause, question, ...at }) => {
    if (!question) return null;
    const { key, subject, options } = question;
    const answer = answerTo(choices, question);
    const choose = (given?: string): void => onChoose(withAnswer(choices, question, given));
    const place = subject === undefined ? undefined : faultPlace({ cause, ...at });
    return key === "year" ? (
      <YearAnswer
        key={key}
        label={tell(cause)}
        year={choices.year}
        onChoose={(year) => choose(year?.toString())}
      />
    ) : (
      <div key={`${key} ${subject}`}>
        <Choice
          cards
          label={tell(cause)}
          options={options.map(({ answer: value, label }) => ({ value, label: tell(label) }))}
          value={answer}
          onChange={choose}
        />
        {place && <p className="muted small">{tell(place)}</p>}
      </div>
    );
  });
}

/** A year that is half typed is no answer yet. */
function YearAnswer({
  label,
  year,
  onChoose,
}: {
  label: string;
  year?: number;
  onChoose(year?: number): void;
}): ReactNode {
  const [typed, setTyped] = useState(year);
  return (
    <div className={styles.year}>
      <NumberField
        label={label}
        min={1900}
        max={9999}
        value={typed}
        onChange={(value) => {
          setTyped(value);
          onChoose(value && value >= 1900 && value <= 9999 ? value : undefined);
        }}
      />
    </div>
  );
}
