import { say, type Wording } from "../messages/message";
import { cellName, columnLetter } from "./cells";
import type { Answers, SheetChoices } from "./choices";

/** What a question is about. A kind that can be asked more than once has a subject, such as a column or a name. */
export interface Topic {
  key: keyof Answers;
  subject?: string;
}

export interface Question<Answer extends string = string> extends Topic {
  options: readonly { answer: Answer; label: Wording }[];
  /** An offer, which the import does not wait for. */
  optional?: boolean;
}

export function answerTo(choices: SheetChoices, { key, subject }: Topic): string | undefined {
  const given = choices[key];
  if (!Array.isArray(given)) return given?.toString();
  return given.findLast((answer) => answer.startsWith(`${subject}:`))?.slice(`${subject}:`.length);
}

/** With no answer, the question is open again. */
export function withAnswer(choices: SheetChoices, { key, subject }: Topic, answer?: string): SheetChoices {
  if (subject === undefined) {
    const isNumber = answer && (key === "year" || key === "round");
    return { ...choices, [key]: isNumber ? Number(answer) : answer };
  }
  const others = [choices[key] ?? []].flat().filter((given) => !`${given}`.startsWith(`${subject}:`));
  return { ...choices, [key]: answer === undefined ? others : [...others, `${subject}:${answer}`] };
}

/** Options that the catalogues word under `sheet.answer.KEY.ANSWER`. */
export function optionsFor<const Answer extends string>(
  key: Topic["key"],
  answers: readonly Answer[],
): Question<Answer>["options"] {
  return answers.map((answer) => ({ answer, label: say(`sheet.answer.${key}.${answer}`) }));
}

export function rowTopic(row: number): Topic {
  return { key: "row", subject: `${row + 1}` };
}

/** Where several seasons' tables share the columns, one is known by its heading's cell. */
export function columnTopic(
  column: number,
  { headerRow, stacked }: { headerRow: number; stacked?: boolean },
): Topic {
  return { key: "column", subject: stacked ? cellName({ row: headerRow, column }) : columnLetter(column) };
}
