import { say } from "../messages/message";
import { columnLetter, isBlankOrDash, quoted, type Spot } from "./cells";
import { type Finish, readFinish, readStatus, sharesThePlaceAbove, tickedStatus } from "./finishes";
import { readTick } from "./house-columns";
import type { ListedCar } from "./listing";
import { optionsFor } from "./questions";
import type { Found, Reader } from "./reader";
import type { NamedRole } from "./roles";

// How a car's race ended, from the cells of its row in a sheet with a row per result.

/** One row's cell for each role. A role that has no column is in column -1, which is always empty. */
export type Line = Record<NamedRole, Spot>;

/** A Status column can say that a car with a number in its Position did not finish. With no such column, the rows are in order. */
export function finishOn(reader: Reader, line: Line, above: readonly ListedCar[]): Found<Finish> | undefined {
  const [listed, last] = [above.length + 1, above.at(-1)?.finish.value.place];
  const position: Found<Finish> | undefined =
    line.position.column < 0
      ? { value: { status: "finished", place: listed }, text: `${listed}`, at: line.driver }
      : reader.finish(
          line.position,
          last && sharesThePlaceAbove(reader.text(line.position)) ? `${last}=` : undefined,
        );
  if (position && position.value.status !== "finished") return position;
  const outcome = statusOn(reader, line.status) ?? statusElsewhere(reader, line);
  if (!outcome || outcome.value.status === "finished") return position;
  const { status, absent } = outcome.value;
  return {
    ...outcome,
    ...position,
    value: { place: position?.value.place, shared: position?.value.shared, status, absent },
  };
}

/** Under "Finished?" or "DNF", the cells say only yes or no. */
export function statusOn(reader: Reader, at: Spot): Found<Finish> | undefined {
  const text = reader.text(at);
  const [headed, ticked] = [tickedStatus(reader.table.columns[at.column]?.heading ?? ""), readTick(text)];
  if (!headed || ticked === undefined || isBlankOrDash(text)) return reader.outcome(at);
  const otherwise: Finish = { status: headed.status === "finished" ? "retired" : "finished" };
  return { value: ticked ? headed : otherwise, text, at };
}

/** "DNF" among the remarks, or a tick under that heading, beside a place. */
function statusElsewhere(reader: Reader, { driver: { row } }: Line): Found<Finish> | undefined {
  for (const [column, { role, heading, why }] of reader.table.columns.entries()) {
    const [at, text] = [{ row, column }, role === "ignored" ? reader.text({ row, column }) : ""];
    if (!text || why === "chosen") continue;
    const ticked = tickedStatus(heading) && readStatus(heading) && readTick(text) !== false;
    const said = ticked ? heading : text;
    const value = readFinish(said);
    if (!value || value.status === "finished" || value.absent) continue;
    const answer = reader.ask(at, say("sheet.ask.status-elsewhere", { text: quoted(said) }), {
      key: "code",
      subject: columnLetter(column),
      options: optionsFor("code", ["as-written", "finished"]),
    });
    if (answer === "as-written") return { value, text, at };
  }
  return undefined;
}
