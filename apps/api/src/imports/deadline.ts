import { runInNewContext } from "node:vm";
import { SHEET_LIMITS } from "@pitboard/rules-core/import";
import { TOO_MUCH_TO_READ, Unreadable, type UploadFault } from "./refusals";

/** A refusal crosses to the server as data, since an error would lose its faults on the way. */
export type Outcome<Answer> = { answer: Answer } | { faults: readonly UploadFault[] };

/** The time runs from when the work starts, not from when it was queued, and stops even a regular expression. */
export function withinDeadline<Input, Answer>(
  work: (input: Input) => Answer,
  timeout = SHEET_LIMITS.seconds * 1000,
): (input: Input) => Outcome<Answer> {
  return (input) => {
    try {
      return { answer: runInNewContext("work(input)", { work, input }, { timeout }) };
    } catch (error) {
      const timedOut = (error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
      if (timedOut) return { faults: [TOO_MUCH_TO_READ] };
      if (error instanceof Unreadable) return { faults: error.faults };
      throw error;
    }
  };
}
