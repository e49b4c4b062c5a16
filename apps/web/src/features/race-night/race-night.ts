import {
  type CommonTap,
  type GameTap,
  isTap,
  type LogLine,
  play,
  playerMayLog,
  type Race,
  reportsOf,
  settle,
  type Tap,
  twinOf,
} from "@pitboard/rules-core/race";
import { createContext, use, useState } from "react";
import { useSeason } from "../../data/season";
import { serverNow } from "./logged-events";
import { newEventId } from "./outbox";
import { outbox } from "./phone-outbox";
import { type LiveRace, type ShownEntry, useRace } from "./use-race";

/** A tap that may repeat what somebody has logged, or an undo of something that was logged more than once. */
export type Doubt = { tap: Tap; twin: LogLine<ShownEntry> } | { reports: LogLine<ShownEntry>[] };

export interface RaceNight<State = unknown, Own extends GameTap = never> extends LiveRace {
  race: Race<State>;
  /** The race has no result yet. */
  isOpen: boolean;
  /** Whether the viewer has the right to log this now. */
  mayLog(tap: CommonTap | Own): boolean;
  /** Whether the rules allow it, waivers included. */
  isLegal(tap: CommonTap | Own): boolean;
  /** Logs it, unless there is a doubt to put to the person first. */
  log(tap: CommonTap | Own): void;
  /** The id of the last event logged from this screen, undos and reviews aside. */
  lastTapped?: string;
  doubt?: Doubt;
  /** Logs these as they are, and ends the doubt. */
  resolve(taps: readonly Tap[]): void;
}

export const RaceNightContext = createContext<RaceNight | undefined>(undefined);

/** A game's screens name its state and its taps: they are shown only for its own races. */
export function useRaceNight<State = unknown, Own extends GameTap = never>(): RaceNight<State, Own> {
  const night = use(RaceNightContext);
  if (!night) throw new Error("useRaceNight is for the parts of the race night page");
  return night as RaceNight<State, Own>;
}

/** Round `n`, with the means to log what happens in it. */
export function useLogging(n: number): RaceNight {
  const { id: seasonId, season, rights, archived } = useSeason();
  const live = useRace(seasonId, n);
  const [lastTapped, setLastTapped] = useState<string>();
  const [doubt, setDoubt] = useState<Doubt>();
  const isOpen = season.rounds[n - 1]?.result === undefined;

  function post(tap: Tap): void {
    const event = { ...tap, id: newEventId(), settled: settle(live, tap) };
    const { text } = play(live.race, tap);
    outbox.add({ seasonId, n, log: live.query.data?.log, event, text, tappedAt: serverNow() });
    if (event.settled) setLastTapped(event.id);
  }

  function doubtAbout(tap: Tap): Doubt | undefined {
    if (!isTap(tap, "void")) {
      const twin = twinOf(live, tap);
      return twin && { tap, twin };
    }
    const line = live.lines.find(({ event }) => event.id === tap.eventId);
    const reports = line ? reportsOf(live.lines, line) : [];
    return reports.length > 1 ? { reports } : undefined;
  }

  return {
    ...live,
    isOpen,
    lastTapped,
    doubt,
    mayLog: (tap) =>
      !archived &&
      (isOpen || tap.type === "review") &&
      (rights.direct || playerMayLog(live.race, rights, tap, live.entries)),
    isLegal: (tap) => play(live.race, tap).faults.length === 0,
    log(tap) {
      const doubt = doubtAbout(tap);
      if (doubt) setDoubt(doubt);
      else post(tap);
    },
    resolve(taps) {
      setDoubt(undefined);
      taps.forEach(post);
    },
  };
}
