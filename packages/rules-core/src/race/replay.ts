import { type Message, say } from "../messages/message";
import { sameFacts } from "../model/same-facts";
import { type Answer, no } from "./answer";
import type { LogEntry, Settlement } from "./events";
import { LOG_RULE, play } from "./play";
import type { Race } from "./race";
import { isTap } from "./taps";

export type LogLine<Entry extends LogEntry = LogEntry> = Entry & {
  text: Message;
  /** What the Director has yet to look at. */
  faults: Answer[];
  /** The ids of the voids that undo it. */
  voidedBy: string[];
  /** How it stands, after any review. */
  settled?: Settlement;
  /** How it would be settled now, where that is not how it stands. */
  afresh?: Settlement;
};

export interface Replay<Entry extends LogEntry = LogEntry> {
  race: Race;
  /** Oldest first. Voids and reviews show in the lines that they are about. */
  lines: LogLine<Entry>[];
  /** The entry with which the turn on the clock began. */
  turnBegan?: Entry;
  /** What it was replayed from. */
  lineUp: Race;
  entries: readonly Entry[];
}

const TOO_LATE = no(LOG_RULE, say("log.tooLate"));

/**
 * A race after its log. An event that is repeated, undone or late changes nothing.
 * Given the replay of an earlier state of the log, it plays only what is new where it can.
 */
export function replay<Entry extends LogEntry>(
  lineUp: Race,
  log: readonly Entry[],
  earlier?: Replay<Entry>,
): Replay<Entry> {
  const entries = firstOfEachId(log);
  const voidsInTime = standingVoids(entries.filter(({ late }) => !late));
  const allVoids = standingVoids(entries);
  const reviews = standingReviews(entries, allVoids, voidsInTime);
  const lateIds = new Set(entries.flatMap(({ event, late }) => (late ? [event.id] : [])));

  const start = earlier && leadsTo(earlier, lineUp, entries) ? earlier : undefined;
  let race = start?.race ?? lineUp;
  let turnBegan = start?.turnBegan;
  const lines = [...(start?.lines ?? [])];
  for (const entry of entries.slice(start?.entries.length)) {
    const { event, late } = entry;
    const voidedBy = (late ? allVoids : voidsInTime).get(event.id) ?? [];
    const { seen, instead } = reviews.get(event.id) ?? {};
    const quiet = voidedBy.length > 0 || seen;
    if (isTap(event, "review")) continue;
    if (isTap(event, "void")) {
      // Too late to undo anything, it is news to the Director like any other late event.
      if (late && !lateIds.has(event.eventId)) {
        const text = say("log.undo", { event: lines.find((line) => line.event.id === event.eventId)?.text });
        lines.push({ ...entry, text, faults: quiet ? [] : [TOO_LATE], voidedBy });
      }
      continue;
    }
    const settled = instead ?? event.settled;
    const played = play(race, instead ? { ...event, settled } : event);
    if (!late && voidedBy.length === 0) {
      if (played.race.clock !== race.clock) turnBegan = entry;
      race = played.race;
    }
    const faults = late ? [TOO_LATE] : played.faults;
    const afresh =
      settled && faults.length > 0 && differs(settled, played.afresh) ? played.afresh : undefined;
    // A spread with fields after it is several times slower, and every tap replays the whole log.
    lines.push(
      Object.assign({}, entry, { text: played.text, faults: quiet ? [] : faults, voidedBy, settled, afresh }),
    );
  }
  return { race, lines, turnBegan, lineUp, entries };
}

/** An undo or a review reaches back, so nothing played before it can be kept. */
function leadsTo(earlier: Replay, lineUp: Race, entries: readonly LogEntry[]): boolean {
  return (
    earlier.lineUp === lineUp &&
    earlier.entries.every((entry, index) => entry === entries[index]) &&
    entries
      .slice(earlier.entries.length)
      .every(({ event, late }) => !late && !isTap(event, "void") && !isTap(event, "review"))
  );
}

function differs(a: Settlement, b: Settlement): boolean {
  return Boolean(a.idle) !== Boolean(b.idle) || (!a.idle && !sameFacts(a.cost, b.cost));
}

type Voids = ReadonlyMap<string, string[]>;

interface Reviewed {
  seen?: boolean;
  instead?: Settlement;
}

/** By event, what the Director has made of it. Once the race is over, nothing is settled anew. */
function standingReviews(
  entries: readonly LogEntry[],
  voids: Voids,
  undoneInTime: Voids,
): Map<string, Reviewed> {
  const reviews = new Map<string, Reviewed>();
  for (const { event, late } of entries) {
    if (!isTap(event, "review")) continue;
    const { eventId, instead } = event;
    if (instead && !late) {
      if (!undoneInTime.has(event.id)) reviews.set(eventId, { instead });
    } else if (!voids.has(event.id)) reviews.set(eventId, { ...reviews.get(eventId), seen: true });
  }
  return reviews;
}

function firstOfEachId<Entry extends LogEntry>(log: readonly Entry[]): Entry[] {
  const seen = new Set<string>();
  return log.filter(({ event }) => !seen.has(event.id) && seen.add(event.id));
}

/** By event, the voids that stand against it. Read backwards, because a void can itself be undone. */
function standingVoids(entries: readonly LogEntry[]): Map<string, string[]> {
  const voids = new Map<string, string[]>();
  for (const { event } of entries.toReversed()) {
    if (!isTap(event, "void") || voids.has(event.id)) continue;
    voids.set(event.eventId, [...(voids.get(event.eventId) ?? []), event.id]);
  }
  return voids;
}
