import type { LoggedEvent, PlacedEvent } from "@pitboard/contract";
import { say } from "@pitboard/rules-core";
import { checkEvent, playerMayLog, settle } from "@pitboard/rules-core/race";
import { eventSchemaOf } from "@pitboard/rules-core/tables";
import { asJson } from "../database/rows";
import { parseInput } from "../http/parse-input";
import { forbidden, Problem, refused } from "../http/problem";
import { announceTap } from "../live/revisions";
import { requireRound } from "../rounds/find-round";
import type { SeasonWrite } from "../seasons/write-season";
import { fromRow, readLog, replayLog } from "./race-log";

interface Sent {
  n: number;
  body: LoggedEvent["event"];
  /** The number of the log that it was tapped for. */
  meantFor?: number;
}

/** Settles an event and appends it to round `n`'s log, unless its id is already there. */
export async function logEvent(
  { tx, caller, stored, touch }: SeasonWrite,
  { n, body, meantFor }: Sent,
): Promise<{ tap: PlacedEvent; isNew: boolean }> {
  const { season } = stored;
  const { id: roundId, result } = requireRound(season, n);
  const schema = eventSchemaOf(season, body.type);
  const event = schema ? (parseInput(schema, body) as typeof body) : body;
  const log = await readLog(tx, season, n);
  const earlier = await tx.raceEvent.findUnique({ where: { roundId_id: { roundId, id: event.id } } });
  if (earlier) {
    const index = log.events.findIndex((logged) => logged.event.id === event.id);
    return {
      tap: { ...fromRow(season, earlier), log: log.number, position: index < 0 ? undefined : index },
      isNew: false,
    };
  }

  const replayed = replayLog(season, n, log);
  const { rights } = caller;
  if (!rights.direct && !playerMayLog(replayed.race, rights, event, log.events)) {
    throw forbidden(say("race-log.notYours"));
  }
  if (meantFor !== undefined && meantFor !== log.number) {
    throw new Problem(409, say("race-log.otherLog"));
  }
  const violations = checkEvent(replayed.race, event, log.events.length);
  if (violations.length > 0) throw refused(violations);

  const payload = asJson({ ...event, settled: settle(replayed, event) });
  const row = await tx.raceEvent.create({
    data: { id: event.id, roundId, payload, late: result !== undefined, actorName: caller.name },
  });
  const tap = { ...fromRow(season, row), log: log.number, position: log.events.length };
  await announceTap(tx, stored.id, { revision: stored.revision + 1, n, tap });
  touch(stored.id);
  return { tap, isNew: true };
}
