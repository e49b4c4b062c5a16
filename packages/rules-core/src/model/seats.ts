import { type Message, say } from "../messages/message";
import { counts, roundName, roundNumbers, wasRun } from "./calendar";
import { covers, isRegular, racesAllSeason, racesIn, regularsAt, stintsOf } from "./entry-list";
import type { Driver } from "./facts";
import type { Season } from "./game";

/** One driver taking over from another. */
export interface Handover {
  /** The newcomer's first round. */
  round: number;
  leaving: Driver;
  arriving: Driver;
}

/** A car's place on the entry list, whoever sits in it. */
export interface Seat {
  /** Its driver by round number. A round that it sat out, or that does not count, is missing. */
  drivers: Map<number, Driver>;
  /** False if it stood empty for part of the season. */
  alwaysTaken: boolean;
}

export function seatsOf(season: Season): Seat[] {
  const rounds = roundsThatCount(season);
  const changes = handoversBetween(season, rounds);
  const seats: Seat["drivers"][] = [];
  let held = new Map<Driver, Seat["drivers"]>();
  for (const n of rounds) {
    const previous = held;
    held = new Map();
    for (const driver of regularsAt(season, n)) {
      const handover = changes.find(({ round, arriving }) => round === n && arriving === driver);
      const seat = previous.get(handover?.leaving ?? driver) ?? new Map();
      if (seat.size === 0) seats.push(seat);
      held.set(driver, seat.set(n, driver));
    }
  }
  return seats.map((drivers) => ({ drivers, alwaysTaken: drivers.size === rounds.length }));
}

/** Every change of driver that was made, whether or not the rounds on either side of it count. */
export function handovers(season: Season): Handover[] {
  const made = handoversBetween(season, roundNumbers(season));
  // A season file may give a cancelled round to neither driver.
  const overAGap = handoversBetween(season, roundsThatCount(season)).filter(({ round, arriving }) => {
    const stint = stintsOf(arriving).find((it) => covers(it, round)) ?? {};
    return !made.some((other) => other.arriving === arriving && covers(stint, other.round));
  });
  return [...made, ...overAGap].sort((a, b) => a.round - b.round);
}

/** Where a newcomer names nobody, those who leave a team and those who join it pair off as they are listed. */
function handoversBetween(season: Season, rounds: readonly number[]): Handover[] {
  const partTime = season.drivers.filter((driver) => isRegular(driver) && !racesAllSeason(season, driver));
  return rounds.slice(1).flatMap((round, index) => {
    const last = rounds[index] ?? 0;
    const gone = new Set(partTime.filter((driver) => racesIn(driver, last) && !racesIn(driver, round)));
    const arrivals = new Set(partTime.filter((driver) => !racesIn(driver, last) && racesIn(driver, round)));
    const pairedBy = (follows: (arriving: Driver, leaving: Driver) => boolean): Handover[] =>
      [...arrivals].flatMap((arriving) => {
        const leaving = [...gone].find((driver) => follows(arriving, driver));
        return leaving && gone.delete(leaving) && arrivals.delete(arriving)
          ? [{ round, leaving, arriving }]
          : [];
      });
    return [
      ...pairedBy((arriving, { id }) =>
        stintsOf(arriving).some((stint) => covers(stint, round) && stint.replaces === id),
      ),
      ...pairedBy((arriving, { teamId }) => teamId !== undefined && arriving.teamId === teamId),
    ];
  });
}

/** "Xavier replaced Cy from round 4 (Spa)." */
export function handoverWords(season: Season, { round, leaving, arriving }: Handover): Message {
  return say("seat.handover", {
    arriving: arriving.name,
    leaving: leaving.name,
    returns: !covers(arriving, round),
    round: roundName(season, round),
  });
}

function roundsThatCount(season: Season): number[] {
  return roundNumbers(season, (round) => (season.status === "closed" ? wasRun(round) : counts(round)));
}
