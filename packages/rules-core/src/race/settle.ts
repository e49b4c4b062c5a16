import type { LogEntry, Settlement, Tap } from "./events";
import { play } from "./play";
import type { Race } from "./race";
import type { LogLine, Replay } from "./replay";
import { carsActing, isCommon, isTap, traitsOf } from "./taps";

/**
 * What a tap comes to at the end of this log, to be stored with it so that no later undo changes it.
 * A phone's own settlement holds, since its player saw that price, unless the tap turns out to count for nothing.
 */
export function settle(replayed: Replay, tap: Tap): Settlement | undefined {
  if (isTap(tap, "void") || isTap(tap, "review")) return undefined;
  const twin = tap.settled?.distinct ? undefined : twinOf(replayed, tap);
  if (twin) return { idle: true, twinOf: twin.event.id };
  const { afresh } = play(replayed.race, { ...tap, settled: undefined });
  return afresh.idle ? afresh : { ...afresh, ...tap.settled };
}

/** The line that has already reported what this tap does. */
export function twinOf<Entry extends LogEntry>(
  { race, lines }: Replay<Entry>,
  tap: Tap,
): LogLine<Entry> | undefined {
  const { table } = race;
  const cars = carsActing(table, tap);
  let turnSince = false;
  for (const line of lines.toReversed()) {
    if (!tookEffect(line)) continue;
    const { event } = line;
    const likeness = event.type === tap.type && likenessOf(race, event, tap);
    if (likeness === "surely" || (likeness === "perhaps" && !turnSince)) return line;
    turnSince ||=
      Boolean(traitsOf(table, event)?.takesTurn) && cars.includes(carsActing(table, event)[0] ?? "");
  }
  return undefined;
}

/** Every standing report of the thing that this line reports, itself included. */
export function reportsOf<Line extends LogLine>(lines: readonly Line[], line: Line): Line[] {
  const firstOf = ({ event, settled }: Line): string => settled?.twinOf ?? event.id;
  return lines.filter((other) => other.voidedBy.length === 0 && firstOf(other) === firstOf(line));
}

/** It took effect, and has not been undone. */
export function tookEffect({ late, voidedBy, settled }: LogLine): boolean {
  return !late && voidedBy.length === 0 && !settled?.idle;
}

function likenessOf({ table }: Race, earlier: Tap, later: Tap): "surely" | "perhaps" | undefined {
  if (!isCommon(later)) return table.areTwins?.(earlier, later);
  const happensOnce = later.type === "elimination" || later.type === "chequered-flag";
  return happensOnce && carsActing(table, earlier)[0] === later.driverId ? "surely" : undefined;
}
