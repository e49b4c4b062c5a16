import { type Message, say, selectable, series, type Wording } from "../messages/message";
import { runnerOf } from "../model/absences";
import { roundAt } from "../model/calendar";
import { driverName, fieldAt, findDriver, teamName } from "../model/entry-list";
import type { DirectorsDecision, Round } from "../model/facts";
import { rulesetOf, type Season } from "../model/game";
import { countryWords } from "../model/places/countries";
import type { FinishStatus } from "../model/vocabulary";
import { raceRecord } from "../scoring/careers/race-record";
import { classify } from "../scoring/classification";
import { reasonWords } from "../scoring/reasons";
import { distinct, longDay } from "./cells";

/** What is known of round `n` beyond its circuit: its country, its day, its length and how it scores. */
export function roundFacts(season: Season, n: number): Wording[] {
  const round = roundAt(season, n);
  const { country, date, time, venue, result, laps = rulesetOf(season).laps, cancelled } = round;
  return [
    country && countryWords(country),
    date && longDay(date),
    // They are for getting there, and say nothing about a result.
    ...(result ? [] : [time, venue]),
    laps && say("round-fact.laps", { laps }),
    ...scoringMarks(round),
    cancelled && say("round-state.cancelled"),
  ].flatMap((fact) => (typeof fact === "object" || typeof fact === "string" ? fact : []));
}

/** What sets a round's scoring apart from an ordinary one's. */
export function scoringMarks({ multiplier, points, friendly }: Round): Message[] {
  if (friendly) return [say("round-fact.friendly")];
  return [
    ...(points
      ? [
          say("round-fact.own-points", {
            points: series(points.length > 0 ? points : [0], say("between.hyphen")),
          }),
        ]
      : []),
    ...(multiplier === 1 ? [] : [say("round-fact.multiplier", { multiplier })]),
  ];
}

/** Who is missing from round `n`, and who races in it that is no regular. Once it is raced, the result has the last word. */
export function lineUpNotes(season: Season, n: number): Message[] {
  const { result, away = [], standIns = {}, guests = [] } = roundAt(season, n);
  const name = (id: string): string => driverName(season, id);
  const absent = away.filter((id) => !Object.values(standIns).includes(id));
  const visitors =
    result?.map(({ driverId }) => driverId).filter((id) => findDriver(season, id)?.role === "guest") ??
    guests;
  return [
    ...(absent.length > 0 ? [say("line-up.away", { names: absent.map(name) })] : []),
    ...Object.entries(standIns).map(([reserve, regular]) =>
      say("line-up.stand-in", {
        reserve: name(reserve),
        regular: name(regular),
        raced: result !== undefined,
      }),
    ),
    ...(visitors.length > 0 ? [say("line-up.guests", { names: visitors.map(name) })] : []),
  ];
}

/** "Warning, 3 October 2026 (Ada): Keep your dice on the table" */
export function decisionNote(season: Season, { kind, date, text, driverId }: DirectorsDecision): Message {
  return say("decision.note", {
    kind,
    date,
    text,
    named: driverId !== undefined,
    name: driverId && driverName(season, driverId),
  });
}

/** Who went out of round `n` and why, and which results changed hands. */
export function raceIncidents(season: Season, n: number): Message[] {
  const { away = [] } = roundAt(season, n);
  const cars = classify(season, n).filter(({ driverId }) => !away.includes(driverId));
  const together = (status: FinishStatus): Message[] => {
    const names = cars
      .filter((car) => car.status === status && (car.cause ?? "other") === "other")
      .map(({ driverId }) => driverName(season, driverId));
    return names.length > 0 ? [say(`incident.${status}`, { names })] : [];
  };
  return [
    ...cars.flatMap(({ driverId, cause = "other", causedBy }) => {
      if (cause === "other") return [];
      const name = driverName(season, driverId);
      return causedBy
        ? say("incident.put-out", { name, culprit: driverName(season, causedBy) })
        : say("incident.cause", { name, cause: cause && selectable(cause) });
    }),
    ...together("retired"),
    ...together("disqualified"),
    ...together("did-not-start"),
    ...distinct(
      cars
        .filter(({ deadHeat }) => deadHeat)
        .map(({ rank }) =>
          say("incident.dead-heat", {
            names: cars
              .filter((car) => car.rank === rank)
              .map(({ driverId }) => driverName(season, driverId)),
            rank,
          }),
        ),
    ),
    ...cars.flatMap(({ driverId, bonuses = [] }) =>
      bonuses.map(({ name: bonus, points }) =>
        say("incident.bonus", { bonus, name: driverName(season, driverId), points }),
      ),
    ),
    ...distinct(cars.flatMap(({ swap }) => (swap ? reasonWords(swap) : []))),
  ];
}

/** Who is at home in round `n`, and whose cars somebody else runs. */
export function paddockNotes(season: Season, n: number): Message[] {
  const { absentia, runBy, driversInAbsentia = {} } = roundAt(season, n);
  const { homeRace } = rulesetOf(season);
  const names = fieldAt(season, n)
    .filter((driver) => homeRace?.(season, driver).round === n)
    .map(({ name }) => name);
  return [
    ...(names.length > 0 ? [say("paddock.home", { names })] : []),
    ...absentia.map((teamId) => {
      const [team, runner] = [teamName(season, teamId), runBy[teamId]];
      return runner
        ? say("paddock.run-by", { team, name: driverName(season, runner) })
        : say("paddock.absentia", { team });
    }),
    ...fieldAt(season, n)
      .filter(({ id }) => Object.hasOwn(driversInAbsentia, id))
      .map(({ id, name }) => {
        const runner = runnerOf(season, n, id);
        return runner
          ? say("paddock.car-run-by", { name, runner: runner.name })
          : say("paddock.car-in-absentia", { name });
      }),
  ];
}

/** What the Director decided about round `n`. */
export function roundRulings(season: Season, n: number): Message[] {
  const decisions = (season.decisions ?? []).filter(({ round }) => round === n);
  const adjustments = season.adjustments
    .filter(({ round }) => round === n)
    .map(({ driverId, teamId = "", points, reason }) =>
      say("paddock.adjustment", {
        name: driverId ? driverName(season, driverId) : teamName(season, teamId),
        loses: points < 0,
        points: Math.abs(points),
        explained: reason !== "",
        reason,
      }),
    );
  return [...adjustments, ...decisions.map((decision) => decisionNote(season, decision))];
}

/** Whoever gained the most places in round `n`, if that was more than none. */
export function bestDrives(season: Season, n: number): Message[] {
  const cars = raceRecord(season, n);
  const most = Math.max(1, ...cars.map(({ gained = 0 }) => gained));
  return cars
    .filter(({ gained }) => gained === most)
    .map(({ driverId, start, place }) =>
      say("incident.best-drive", { name: driverName(season, driverId), most, start, place }),
    );
}

export function roundOf({ rounds }: Season, n: number): Message {
  return say("round.of", { n, rounds: rounds.length });
}

/** Everything that a race's page notes under its result. */
export function raceNotes(season: Season, n: number): Message[] {
  return distinct(
    [raceIncidents, lineUpNotes, paddockNotes, roundRulings].flatMap((notesOn) => notesOn(season, n)),
  );
}
