import { say } from "../messages/message";
import { fieldAt, isRegular } from "../model/entry-list";
import { nameKey, sameName } from "../model/names";
import { withoutFootnote } from "./cells";
import type { NameMerge } from "./choices";
import type { Listing, ScheduledRace } from "./listing";
import type { Found, Reader } from "./reader";
import { mayBeASlip, withOneSpellingEach } from "./spellings";
import type { Table } from "./table";

type List = NameMerge["list"];

export interface KnownEntrant {
  id: string;
  name: string;
  /** Lost to a renaming or a merge. */
  formerNames: string[];
  /** A team's names in its seasons, which stay as they are. */
  racedAs?: string[];
}

/** Everyone whom a league knows. */
export type KnownNames = Record<List, KnownEntrant[]>;

export const NOBODY: KnownNames = { drivers: [], teams: [] };

const MOST_OFFERED = 5;

/** Gives everyone in the sheet the name by which the season or its league knows them now. */
export function withNamesOfToday(reader: Reader, listed: Listing, known: KnownNames): Listing {
  const listing = withOneSpellingEach(listed, reader.choices.merges ?? []);
  const renamings = (["drivers", "teams"] as const).flatMap((list) => {
    const written = namesIn(listing, list);
    return written.flatMap(({ value: from }): NameMerge[] => {
      const bare = undecorated(from, reader.table);
      const to = nameOfToday(reader.season[list], known[list], from, bare);
      // Two drivers in one race are two people, whatever one of them was once called.
      if (to === from || (list === "drivers" && met(listing, from, to))) return [];
      if (to !== bare) reader.note(say("sheet.note.former-name", { from, to }));
      return [{ list, from, to }];
    });
  });
  return withOneSpellingEach(listing, renamings);
}

const DECORATION =
  /^(\d+[.)] )?(\p{Regional_Indicator}{2} ?)?(?=\p{L})|(?<=\p{L}) ?(\p{Regional_Indicator}{2}|[🏆👑🥇🥈🥉:])$/gu;

/** A table of standings puts ranks, flags and footnotes on its names. A row per result, as Pitboard exports, has them bare. */
function undecorated(written: string, { layout }: Table): string {
  const name = written.replace(/^\*\*(.+)\*\*$/, "$1");
  return layout === "row-per-result" ? name : withoutFootnote(name).replace(DECORATION, "");
}

function nameOfToday(
  entered: readonly Entered[],
  known: readonly KnownEntrant[],
  written: string,
  name: string,
): string {
  if (entered.some((entrant) => sameName(entrant.name, written))) return written;
  const among = (names: readonly string[] = []): boolean => names.some((other) => sameName(other, name));
  const bearers = known.filter((entrant) => among([entrant.name, ...(entrant.racedAs ?? [])]));
  const [entrant, another] =
    bearers.length > 0 ? bearers : known.filter(({ formerNames }) => among(formerNames));
  if (!entrant || another) return name;
  return entered.find(({ id }) => id === entrant.id)?.name ?? (bearers.length > 0 ? name : entrant.name);
}

type Entered = Pick<KnownEntrant, "id" | "name">;

/** Each name once, where it first stands. */
function namesIn({ entrants }: Listing, list: List): Found<string>[] {
  const names = entrants.flatMap(({ driver, team }) => (list === "drivers" ? driver : team) ?? []);
  return [...new Map(names.toReversed().map((name) => [name.value, name])).values()].sort(
    (a, b) => a.at.row - b.at.row,
  );
}

function met({ races }: Listing, a: string, b: string): boolean {
  return races.some(({ cars }) =>
    [a, b].every((name) => cars.some(({ driver }) => sameName(driver.value, name))),
  );
}

/** Asks about each new name that may be somebody who is missing, and gives the answers as merges. */
export function askAboutNewNames(
  reader: Reader,
  races: readonly ScheduledRace[],
  listing: Listing,
  known: KnownNames,
): NameMerge[] {
  const { season, table } = reader;
  const isNew = (list: List, name: string): boolean =>
    ![...season[list], ...known[list]].some((entrant) => sameName(entrant.name, name));
  const raced = new Map(namesIn(listing, "drivers").map(({ value }) => [nameKey(value), new Set<number>()]));
  for (const { round, cars, away } of races)
    for (const { driver, standsInFor } of [...cars, ...away])
      for (const { value } of [driver, standsInFor ?? driver]) raced.get(nameKey(value))?.add(round);
  const visitors = new Set(listing.entrants.flatMap(({ driver, role }) => (role ? driver.value : [])));
  const roundsOf = (name: string): number[] => [...(raced.get(nameKey(name)) ?? [])];

  function driversMeant(name: string, index: number, listed: readonly Found<string>[]): string[] {
    const rounds = roundsOf(name);
    const regulars = new Set(
      rounds.flatMap((n) => (season.rounds[n - 1] ? fieldAt(season, n) : season.drivers.filter(isRegular))),
    );
    const neverMet = (other: string): boolean =>
      !rounds.some((round) => raced.get(nameKey(other))?.has(round));
    const hasOwnRow = (other: string): boolean =>
      table.layout === "row-per-driver" && raced.has(nameKey(other));
    const missing = [...regulars]
      .map((driver) => driver.name)
      .filter(
        (other) => neverMet(other) && (!(hasOwnRow(other) || visitors.has(name)) || mayBeASlip(name, other)),
      );
    // A slip is rarer than the name that it is a slip for. With a row each, two names are two people.
    const commoner = listed
      .map(({ value }) => value)
      .filter((other, at) => {
        const lead = roundsOf(other).length - rounds.length;
        return (
          table.layout !== "row-per-driver" &&
          at !== index &&
          (!isNew("drivers", other) || lead > 0 || (lead === 0 && at < index))
        );
      });
    const slips = [...missing, ...commoner].filter((other) => mayBeASlip(name, other) && neverMet(other));
    return [...new Set([...slips, ...missing])];
  }
  const teamsMeant = (name: string): string[] =>
    season.teams.map((team) => team.name).filter((other) => mayBeASlip(name, other));

  return (["drivers", "teams"] as const).flatMap((list) =>
    namesIn(listing, list).flatMap(({ value: from, at }, index, listed): NameMerge[] => {
      const meant = !isNew(list, from)
        ? []
        : list === "drivers"
          ? driversMeant(from, index, listed)
          : teamsMeant(from);
      if (meant.length === 0) return [];
      const others = meant.slice(0, MOST_OFFERED);
      const options = [
        ...others.map((name) => ({ answer: name, label: say("sheet.answer.same-as", { name }) })),
        { answer: from, label: say("sheet.answer.newcomer", { list }) },
      ];
      const key = list === "drivers" ? "driver" : "team";
      const to = reader.ask(at, say(`sheet.ask.new-${key}`, { name: from, others: { oneOf: others } }), {
        key,
        subject: from,
        options,
      });
      const name = to && reader.name(at, to)?.value;
      return name ? [{ list, from, to: name }] : [];
    }),
  );
}
