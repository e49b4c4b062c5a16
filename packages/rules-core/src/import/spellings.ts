import type { Fixture } from "../model/facts";
import { alike } from "../model/likeness";
import { nameKey, wordsOf } from "../model/names";
import { circuitNamed } from "../model/places/circuits";
import type { NameMerge } from "./choices";
import type { Entrant, ListedRace, Listing } from "./listing";
import type { Found } from "./reader";

/** Within one sheet, a full stop at the end does not make another name. */
export function spellingKey(name: string): string {
  return nameKey(name).replace(/\.$/, "");
}

/** The value given most often, and the first of those that are level. */
export function commonest(values: readonly string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}

/** Gives each driver and team one spelling: the one it was merged into, or else the sheet's commonest. */
export function withOneSpellingEach<Race extends ListedRace>(
  { races, entrants, bonuses }: Listing<Race>,
  merges: readonly NameMerge[],
): Listing<Race> {
  const speller = (list: NameMerge["list"], names: (Found<string> | undefined)[]) =>
    spellerOf(
      names.flatMap((name) => name?.value ?? []),
      merges.filter((merge) => merge.list === list),
    );
  const driver = speller(
    "drivers",
    entrants.map((entrant) => entrant.driver),
  );
  const team = speller(
    "teams",
    entrants.map((entrant) => entrant.team),
  );
  const respelt = <Named extends Entrant>(named: Named): Named => ({
    ...named,
    driver: driver(named.driver),
    team: named.team && team(named.team),
    standsInFor: named.standsInFor && driver(named.standsInFor),
  });
  return {
    races: races.map((race) => ({ ...race, cars: race.cars.map(respelt), away: race.away.map(respelt) })),
    entrants: entrants.map(respelt),
    bonuses,
  };
}

function spellerOf(
  names: readonly string[],
  merges: readonly NameMerge[],
): (name: Found<string>) => Found<string> {
  const uses = new Map<string, string[]>();
  for (const name of names) {
    const key = spellingKey(name);
    if (!uses.get(key)?.push(name)) uses.set(key, [name]);
  }
  const spellings = new Map<string, string>();
  for (const written of uses.values()) {
    const spelling = merges.reduce(
      (name, { from, to }) => (nameKey(from) === nameKey(name) ? to : name),
      commonest(written) ?? "",
    );
    for (const name of written) spellings.set(name, spelling);
  }
  return (name) => ({ ...name, value: spellings.get(name.value) ?? name.value });
}

export function isAt(fixture: Pick<Fixture, "circuit" | "circuitKey">, circuit: string): boolean {
  const key = circuitIdentity(circuit);
  return key === fixture.circuitKey || key === circuitIdentity(fixture.circuit);
}

export function circuitIdentity(name: string): string {
  const key = spellingKey(name);
  return circuitNamed(key)?.key ?? key;
}

/** Spelt nearly alike, or alike to the ear, as "Faye Lynn" and "Fay Lin" are. */
export function mayBeASlip(a: string, b: string): boolean {
  const sound = (name: string): string =>
    wordsOf(name)
      .map((word) => word[0] + word.slice(1).replace(/[aeiouyh]/g, ""))
      .join(" ")
      .replace(/(\D)\1/g, "$1");
  return alike(wordsOf(a), wordsOf(b)) || (sound(a).length > 3 && sound(a) === sound(b));
}
