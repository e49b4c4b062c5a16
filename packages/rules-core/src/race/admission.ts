import { say } from "../messages/message";
import { hasStarted, roundAt, roundName } from "../model/calendar";
import { type Player, runsCar } from "../model/players";
import type { Violation } from "../model/violation";
import type { LogEntry, Tap } from "./events";
import type { Race } from "./race";
import { carsActing, isTap, misfits, traitsOf } from "./taps";

/** Far above a race in which every car logs every turn. */
export const EVENTS_IN_A_RACE = 10_000;

/** Why an event cannot join round `n`'s log at all. One that only breaks a table rule can. */
export function checkEvent(lineUp: Race, tap: Tap, logged: number): Violation[] {
  const { season, n } = lineUp;
  const race = roundName(season, n);
  if (!hasStarted(roundAt(season, n))) {
    return [{ rule: "season.order", message: say("log.notStarted", { race }), round: n }];
  }
  if (logged >= EVENTS_IN_A_RACE) {
    const message = say("log.full", { race, limit: EVENTS_IN_A_RACE });
    return [{ rule: "season.integrity", message, round: n }];
  }
  return misfits(lineUp, tap).map((message) => ({ rule: "season.integrity", message, round: n }));
}

/** A player logs what their own cars take part in, and may undo whatever they could have logged. */
export function playerMayLog(race: Race, player: Player, tap: Tap, log: readonly LogEntry[]): boolean {
  const { season, n, table } = race;
  if (isTap(tap, "void")) {
    const index = log.findIndex(({ event }) => event.id === tap.eventId);
    const target = log[index];
    return target !== undefined && playerMayLog(race, player, target.event, log.slice(0, index));
  }
  const cars = traitsOf(table, tap)?.openToPlayers
    ? season.drivers.map(({ id }) => id)
    : carsActing(table, tap);
  return cars.some((id) => runsCar(player, season, n, id));
}
