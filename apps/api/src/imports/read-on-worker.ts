import { SHEET_LIMITS } from "@pitboard/rules-core/import";
import { workerPool } from "../workers/worker-pool";
import type { Outcome } from "./deadline";
import { refusalOf, TOO_MUCH_TO_READ } from "./refusals";
import type * as Worker from "./sheets.worker";

type Jobs = typeof Worker;
type AnswerOf<Name extends keyof Jobs> = Extract<ReturnType<Jobs[Name]>, { answer: unknown }>["answer"];

const onWorker = workerPool<Jobs>("imports/sheets.worker", { heapMb: SHEET_LIMITS.memoryMb });

/** Whatever a file holds, reading it costs the server nothing but the wait. */
export async function readOnWorker<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
): Promise<AnswerOf<Name>> {
  const outcome: Outcome<unknown> = await onWorker(name, input).catch((error: Error) => {
    // That is all that tinypool tells of a worker that has run out of memory.
    throw error.message === "Worker exited unexpectedly" ? refusalOf([TOO_MUCH_TO_READ]) : error;
  });
  if ("faults" in outcome) throw refusalOf(outcome.faults);
  return outcome.answer as AnswerOf<Name>;
}
