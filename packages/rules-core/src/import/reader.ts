import { type Message, say } from "../messages/message";
import { roundAt, roundName } from "../model/calendar";
import type { Season } from "../model/game";
import { LIMITS } from "../model/limits";
import type { RuleId } from "../model/violation";
import { FINISH_STATUSES } from "../model/vocabulary";
import {
  isBlankOrDash,
  isSpreadsheetError,
  quoted,
  type Rows,
  type Spot,
  textAt,
  UNCALCULATED,
} from "./cells";
import type { SheetChoices } from "./choices";
import { type DateReadings, isUndated, readDate } from "./dates";
import type { SheetFault } from "./faults";
import { type Finish, hasSecondFigure, readFinish, readOutcome } from "./finishes";
import { SHEET_LIMITS } from "./limits";
import { readRoundCell } from "./numbers";
import { answerTo, optionsFor, type Question, type Topic } from "./questions";
import type { Table } from "./table";

/** A value, the text that it was read from, and where that is. */
export interface Found<Value> {
  value: Value;
  text: string;
  at: Spot;
}

type Read<Value> = (at: Spot, text?: string) => Found<Value> | undefined;

export interface Reading {
  rows: Rows;
  table: Table;
  /** What the sheet is to go into. */
  season: Season;
  choices: SheetChoices;
}

/** Reads a table's cells. One that is filled but unreadable gives nothing, and leaves a fault or a question. */
export interface Reader extends Reading {
  faults: SheetFault[];
  /** Every question that the sheet raises, answered or not. */
  questions: SheetFault[];
  notes: Message[];
  /** The rows under the headings that hold something and are not read. */
  leftOut: number[];
  /** Tells the person, once, what was taken as meant. */
  note(message: Message): void;
  text(at: Spot): string;
  refuse(at: Partial<Spot>, cause: Message, rule?: RuleId): void;
  /** The person's answer. Until there is one, the question is a fault, however often it comes up. */
  ask(at: Partial<Spot>, cause: Message, question: Question): string | undefined;
  name: Read<string>;
  round: Read<number>;
  date: Read<DateReadings>;
  finish: Read<Finish>;
  /** A cell of a Status column. */
  outcome: Read<Finish>;
}

export function tableReader(reading: Reading): Reader {
  const { rows, table, choices } = reading;
  const [faults, questions, notes]: [SheetFault[], SheetFault[], Message[]] = [[], [], []];
  const told = new Set<string>();
  const isNew = (said: unknown): boolean => told.size < told.add(JSON.stringify(said)).size;
  const placed = (at: Partial<Spot>, cause: Message): SheetFault => ({
    ...at,
    heading: table.columns[at.column ?? -1]?.heading.slice(0, 40) || undefined,
    cause,
  });
  const refuse: Reader["refuse"] = (at, cause, rule) => faults.push({ ...placed(at, cause), rule });
  const ask: Reader["ask"] = (at, cause, question) => {
    const given = answerTo(choices, question);
    const answer =
      TAKE_ANY_ANSWER.includes(question.key) || question.options.some((option) => option.answer === given)
        ? given
        : undefined;
    if (isNew([question.key, question.subject])) {
      const asked = { ...placed(at, cause), question };
      questions.push(asked);
      if (!answer && !question.optional) faults.push(asked);
    }
    return answer || undefined;
  };

  const surnames = table.columns.findIndex(({ role }) => role === "surname");
  /** A driver's cell goes on in the column of surnames. */
  function cellAt(at: Spot): string {
    if (surnames < 0 || table.columns[at.column]?.role !== "driver") return textAt(rows, at);
    const parts = [at, { ...at, column: surnames }].map((part) => textAt(rows, part));
    return parts.find(isSpreadsheetError) ?? parts.filter((part) => !isBlankOrDash(part)).join(" ");
  }

  function cellsOf<Value>(
    parse: (text: string) => Value | undefined,
    otherwise: (at: Spot, text: string) => Value | undefined,
    saysNothing = isBlankOrDash,
  ): Read<Value> {
    // Names, dates and places repeat down a sheet, so each text is parsed once.
    const parsed = new Map<string, Value | undefined>();
    return (at, text = cellAt(at)) => {
      if (saysNothing(text)) return undefined;
      if (isSpreadsheetError(text)) {
        refuse(at, text === UNCALCULATED ? say("sheet.uncalculated") : say("sheet.error-cell", { text }));
        return undefined;
      }
      if (!parsed.has(text)) parsed.set(text, parse(text));
      const value = parsed.get(text) ?? otherwise(at, text);
      return value === undefined ? undefined : { value, text, at };
    };
  }
  const refusing =
    (why: (text: string) => Message) =>
    (at: Spot, text: string): undefined =>
      void refuse(at, why(text));

  function askAboutCode(at: Spot, text: string, isStatus: boolean): Finish | undefined {
    const answers = [...(isStatus ? ["finished"] : []), ...NO_FINISH, "absent"];
    const cause = say("sheet.ask.code", { text: quoted(text), isStatus });
    const answer = ask(at, cause, {
      key: "code",
      subject: text.toUpperCase(),
      options: optionsFor("code", answers),
    });
    return answer ? (isStatus ? readOutcome : readFinish)(answer) : undefined;
  }

  /** The X of "2X" may be a prize or a crash. */
  function askAboutMark(at: Spot, text: string): Finish | undefined {
    const [, number = "", mark] = /^(\d+) ?\(?(\p{L}+)\)?$/u.exec(text) ?? [];
    const placed = readFinish(number);
    if (!mark || !placed?.place) return void refuse(at, say("sheet.not-a-place", { text: quoted(text) }));
    const answer = ask(at, say("sheet.ask.mark", { text: quoted(text), mark: quoted(mark) }), {
      key: "code",
      subject: mark.toUpperCase(),
      options: optionsFor("code", FINISH_STATUSES),
    });
    const status = FINISH_STATUSES.find((it) => it === answer);
    return status === "finished" ? placed : status && { status, place: placed.place };
  }

  const finishIn = cellsOf(readFinish, (at, text) =>
    /^-?\d/.test(text) ? askAboutMark(at, text) : askAboutCode(at, text, false),
  );
  const note: Reader["note"] = (message) =>
    isNew(message) && notes.length < SHEET_LIMITS.faults && notes.push(message);

  return {
    ...reading,
    faults,
    questions,
    notes,
    leftOut: [],
    note,
    text: cellAt,
    refuse,
    ask,
    name: cellsOf(
      (text) => (isName(text) ? text : undefined),
      refusing((text) =>
        say("sheet.not-a-name", {
          text: quoted(text),
          tooLong: text.length > LIMITS.nameLength,
          limit: LIMITS.nameLength,
        }),
      ),
    ),
    round: cellsOf(
      readRoundCell,
      refusing((text) => say("sheet.not-a-round", { text: quoted(text) })),
    ),
    date: cellsOf(
      readDate,
      refusing((text) => say("sheet.not-a-date", { text: quoted(text) })),
      isUndated,
    ),
    finish(at, text) {
      const found = finishIn(at, text);
      if (found && hasSecondFigure(found.text) && isNew("second figure"))
        note(say("sheet.note.second-figure", { text: quoted(found.text) }));
      return found;
    },
    outcome: cellsOf(readOutcome, (at, text) => askAboutCode(at, text, true)),
  };
}

const NO_FINISH = FINISH_STATUSES.filter((status) => status !== "finished");

/** The options of these are only the likeliest answers. */
const TAKE_ANY_ANSWER: readonly Topic["key"][] = ["year", "round", "column", "race", "driver", "team"];

export function roundOption(season: Season, n: number): Question["options"][number] {
  const { date, result } = roundAt(season, n);
  return {
    answer: `${n}`,
    label: say("sheet.answer.round", {
      round: roundName(season, n),
      dated: Boolean(date),
      date,
      raced: Boolean(result),
    }),
  };
}

/** What `nameSchema` would say. The preview runs in the browser, which does without zod. */
export function isName(text: string): boolean {
  return text.length <= LIMITS.nameLength && !/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/u.test(text);
}
