import { classifier } from "../championship/classification";
import { roundNumbers } from "../season/calendar";
import type { Season } from "../season/facts";
import { nameKey, withoutAccents } from "../season/names";
import type { NameMerge } from "./choices";

export interface NameMatch {
  name: string;
  /** Whether the league has someone of that name already. */
  known: boolean;
  /** For a new name: others that it may be a slip for, the league's own first. */
  nearMisses: string[];
}

/** Each of a season's drivers or teams, set against the names that its league knows. */
export function matchNames(season: Season, list: NameMerge["list"], known: readonly string[]): NameMatch[] {
  const knownKeys = new Set(known.map(nameKey));
  const raced = roundsRaced(season, list);
  const roundsOf = (name: string): ReadonlySet<number> => raced.get(nameKey(name)) ?? new Set();
  // A slip is rarer than the name it is a slip for, so it is offered for merging in that direction only.
  const fresh = season[list]
    .map(({ name }) => name)
    .filter((name) => !knownKeys.has(nameKey(name)))
    .sort((a, b) => roundsOf(b).size - roundsOf(a).size);
  const words = new Map([...known, ...fresh].map((name) => [name, wordsOf(name)]));
  // Two drivers in one race are two people, however alike their names. A team has several cars.
  const met = (a: string, b: string): boolean =>
    list === "drivers" && [...roundsOf(a)].some((round) => roundsOf(b).has(round));

  return season[list].map(({ name }) => {
    if (knownKeys.has(nameKey(name))) return { name, known: true, nearMisses: [] };
    const nearMisses = [...known, ...fresh.slice(0, fresh.indexOf(name))].filter(
      (other) => alike(words.get(name) ?? [], words.get(other) ?? []) && !met(name, other),
    );
    return { name, known: false, nearMisses };
  });
}

function roundsRaced(season: Season, list: NameMerge["list"]): Map<string, Set<number>> {
  const rounds = new Map(season[list].map(({ id }) => [id, new Set<number>()]));
  const classify = classifier(season);
  for (const n of roundNumbers(season)) {
    for (const car of classify(n)) rounds.get((list === "drivers" ? car.driverId : car.teamId) ?? "")?.add(n);
  }
  return new Map(season[list].map(({ id, name }) => [nameKey(name), rounds.get(id) ?? new Set()]));
}

function wordsOf(name: string): string[] {
  return withoutAccents(nameKey(name)).match(/[\p{L}\p{N}]+/gu) ?? [];
}

function alike(a: string[], b: string[]): boolean {
  const [one, other] = [a.join(""), b.join("")];
  // "Robot 1" and "Robot 2" are told apart on purpose.
  if (!one || !other || one.replace(/\D/g, "") !== other.replace(/\D/g, "")) return false;
  const slips = Math.min(2, Math.floor((Math.max(one.length, other.length) + 2) / 6));
  return withinSlips(one, other, slips) || abbreviates(a, b) || abbreviates(b, a);
}

/** "Hill", "D. Hill" and "Hill, Damon" for "Damon Hill". */
function abbreviates(short: string[], full: string[]): boolean {
  const unused = [...full];
  const stands = (word: string): boolean => {
    const index = unused.findIndex((each) => each === word || (word.length === 1 && each.startsWith(word)));
    return index >= 0 && unused.splice(index, 1).length > 0;
  };
  return short.some((word) => word.length > 1) && short.toSorted((a, b) => b.length - a.length).every(stands);
}

/** A slip is a letter added, dropped or changed, or two letters swapped. */
function withinSlips(a: string, b: string, slips: number): boolean {
  if (a === b) return true;
  if (slips === 0 || Math.abs(a.length - b.length) > slips) return false;
  let same = 0;
  while (a[same] === b[same]) same++;
  const past = (inA: number, inB: number): boolean =>
    withinSlips(a.slice(same + inA), b.slice(same + inB), slips - 1);
  const swapped = a[same] === b[same + 1] && a[same + 1] === b[same];
  return past(1, 0) || past(0, 1) || past(1, 1) || (swapped && past(2, 2));
}
