import { remainingRounds, withRound } from "../season/calendar";
import { fieldAt } from "../season/entry-list";
import type { ResultEntry, Season } from "../season/facts";

/** An imagined result. The drivers entered for the round who are not among its finishers retire. */
interface ImaginedRace {
  round: number;
  finishers: string[];
}

export type WhatIf = ImaginedRace[];

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const RACE = /^(\d{1,3})-((?:\d?[a-zA-Z])*)$/;
const DRIVER = /(\d?)([a-zA-Z])/g;

/** The season as it would be with these results. */
export function withWhatIf(season: Season, whatIf: WhatIf): Season {
  return whatIf.reduce((imagined, { round, finishers }) => {
    const retired = fieldAt(season, round).filter(({ id }) => !finishers.includes(id));
    const result: ResultEntry[] = [
      ...finishers.map((driverId) => ({ driverId, status: "finished" as const })),
      ...retired.map(({ id }) => ({ driverId: id, status: "retired" as const })),
    ];
    return withRound(imagined, round, { result });
  }, season);
}

/** Text that is safe in an address, such as "5-bdac_6-cab": a letter is a driver's place in the entry list. */
export function encodeWhatIf(season: Season, whatIf: WhatIf): string {
  const codes = new Map(
    season.drivers.map(({ id }, index) => [
      id,
      `${Math.floor(index / LETTERS.length) || ""}${LETTERS[index % LETTERS.length]}`,
    ]),
  );
  return whatIf
    .toSorted((a, b) => a.round - b.round)
    .map(({ round, finishers }) => `${round}-${finishers.map((id) => codes.get(id)).join("")}`)
    .join("_");
}

/** The races that still apply. `skipped` counts the others: run since the address was made, or garbled. */
export function decodeWhatIf(season: Season, text: string): { whatIf: WhatIf; skipped: number } {
  const parts = text.split("_").filter((part) => part !== "");
  const races = new Map(parts.flatMap((part) => readRace(season, part)).map((race) => [race.round, race]));
  const whatIf = remainingRounds(season).flatMap((n) => races.get(n) ?? []);
  return { whatIf, skipped: parts.length - whatIf.length };
}

function readRace(season: Season, text: string): ImaginedRace[] {
  const [, number, codes] = RACE.exec(text) ?? [];
  if (codes === undefined) return [];
  const round = Number(number);
  const field = new Set(fieldAt(season, round).map(({ id }) => id));
  const finishers = [...codes.matchAll(DRIVER)].map(
    ([, lap, letter = ""]) =>
      season.drivers[Number(lap) * LETTERS.length + LETTERS.indexOf(letter)]?.id ?? "",
  );
  // Deleting also catches a driver who is named twice.
  return finishers.every((id) => field.delete(id)) ? [{ round, finishers }] : [];
}
