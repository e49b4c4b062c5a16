import { type Message, say, series, type Wording } from "../messages/message";
import type { Words } from "../messages/words";
import { roundName } from "../model/calendar";
import { driverName, teamName } from "../model/entry-list";
import type { EntryList, Fixture, Honours, Round, SeasonFacts } from "../model/facts";
import { optionsOf, rulesetOf, type Season } from "../model/game";
import { optionWords, wordsForOption } from "../model/option-words";
import { ruleName } from "../model/rulebook";
import { sameFacts } from "../model/same-facts";
import { setupWords } from "../model/setups";
import { driverWords, fixtureWords, resultWords, scopeWords, teamWords, type Worded } from "./fact-words";
import type { Difference } from "./schemas";

// Each kind of fact is put into words by a table with a row for every field, so that the compiler asks for
// a new field's wording and the history cannot miss it.

/** A line of the season in words. The key follows it from one state to the next. */
interface Line {
  key: string;
  subject: Message;
  words: Worded;
}

/** Every fact that differs between two states of a season, for its history and for import previews. */
export function differences(before: Season, after: Season): Difference[] {
  const [was, now] = [seasonLines(before, after), seasonLines(after, before)].map(
    (lines) => new Map(lines.filter(({ words }) => words).map((line) => [line.key, line])),
  ) as [Map<string, Line>, Map<string, Line>];
  return [...new Map([...was, ...now])].flatMap(([key, { subject }]) => {
    const [from, to] = [was, now].map((lines) => lines.get(key)?.words || undefined);
    return sameFacts(from, to) ? [] : [{ subject, from, to }];
  });
}

/** An option that only the other state sets reads as the rulebook has it, so that a change shows both figures. */
function optionLines(season: Season, other: Season): Line[] {
  const unset = optionWords(other).filter(
    ({ key }) => season.ruleset === other.ruleset && season.options[key] === undefined,
  );
  return [
    ...optionWords(season).map(({ term, text }) => line(term, text)),
    ...unset.map(({ key, term }) =>
      line(
        term,
        say("our-rules.by-the-book", {
          book: wordsForOption(rulesetOf(season), optionsOf(season), key).text,
        }),
      ),
    ),
  ];
}

/** Only what may differ from the `other` state is worded, since a large season has thousands of lines. */
function seasonLines(season: Season, other: Season): Line[] {
  const lines = {
    name: line(say("fact.name"), season.name),
    ruleset: line(say("fact.ruleset"), rulesetOf(season).name),
    status: line(say("fact.status"), say("fact.statusIs", { status: season.status })),
    director: line(say("fact.director"), season.director),
    timeZone: line(say("fact.timeZone"), season.timeZone),
    sealedSetups: line(say("fact.setups"), season.sealedSetups && say("fact.sealed")),
    decisions: rulingLines(
      say("fact.decision"),
      (season.decisions ?? []).map((it) =>
        say("fact.decisionIs", {
          kind: it.kind,
          date: it.date,
          scope: scopeWords(season, it),
          rule: it.rule && ruleName(it.rule),
          text: it.text,
        }),
      ),
    ),
    options: optionLines(season, other),
    honours: honourLines(season, season.honours),
    banned: line(say("fact.banned"), listed(season.banned)),
    teams: entrantLines("teams", season.teams, other.teams, teamWords),
    drivers: entrantLines("drivers", season.drivers, other.drivers, (driver) => driverWords(season, driver)),
    rounds: season.rounds.flatMap((round, index) =>
      sameFacts(round, other.rounds[index]) ? [] : roundLines(season, round, index + 1),
    ),
    adjustments: rulingLines(
      say("fact.adjustment"),
      season.adjustments.map(({ points, reason, finalPlace: place, ...about }) => {
        const scope = scopeWords(season, about);
        return place
          ? say("fact.finalTotalIs", { points, scope, reason, place })
          : say("fact.adjustmentIs", { points, scope, reason });
      }),
    ),
    waivers: rulingLines(
      say("fact.waiver"),
      season.waivers.map((it) =>
        say("fact.waiverIs", { rule: ruleName(it.rule), scope: scopeWords(season, it), reason: it.reason }),
      ),
    ),
  } satisfies Record<keyof SeasonFacts, Line | Line[]>;
  return Object.values(lines).flat();
}

function honourLines(season: Season, honours: Honours | undefined): Line[] {
  if (!honours) return [];
  return Object.values({
    drivers: line(say("fact.driversChampion"), listed(honours.drivers.map((id) => driverName(season, id)))),
    teams: line(say("fact.teamsChampion"), listed(honours.teams.map((id) => teamName(season, id)))),
    expelled: line(say("fact.expelled"), listed(honours.expelled.map((id) => driverName(season, id)))),
  } satisfies Record<keyof Honours, Line>);
}

function roundLines(season: Season, round: Round, n: number): Line[] {
  const driver = (id: string): string => driverName(season, id);
  const team = (id: string): string => teamName(season, id);
  const whole = (what: string, words: Worded): Line =>
    line(say(`fact.round.${what}`, { round: roundName(season, n) }), words, `${round.id} ${what}`);
  const each = <Value>(
    what: string,
    record: Record<string, Value> | undefined,
    nameOf: (id: string) => string,
    text: (value: Value) => Wording,
  ): Line[] =>
    Object.entries(record ?? {}).map(([id, value]) =>
      line(
        // The ids are for `differencesSeenBy`, since names and numbers change.
        say(`fact.round.${what}`, { round: roundName(season, n), name: nameOf(id), roundId: round.id, id }),
        text(value),
        `${round.id} ${what} ${id}`,
      ),
    );
  const picks = Object.entries(round.pitOrder ?? {})
    .map(([id, position]) => `${position}. ${team(id)}`)
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));

  const sheet = {
    away: whole("away", listed((round.away ?? []).map(driver).sort())),
    standIns: each("standIns", round.standIns, driver, driver),
    guests: whole("guests", round.guests && series(round.guests.map(driver))),
    report: whole("report", round.report),
    // It follows from a change of options, which has its own line.
    racedUnder: [],
    absentia: whole("absentia", listed(round.absentia.map(team).sort())),
    runBy: each("runBy", round.runBy, team, driver),
    withdrawnRunBy: each("withdrawnRunBy", round.withdrawnRunBy, team, driver),
    driversInAbsentia: each("driversInAbsentia", round.driversInAbsentia, driver, (runnerId) =>
      runnerId ? driver(runnerId) : say("fact.anotherPlayer"),
    ),
    gridRolls: each("gridRolls", round.gridRolls, driver, series),
    pitRolls: each("pitRolls", round.pitRolls, team, series),
    stalls: each("stalls", round.stalls, team, String),
    pickedAs: each("pickedAs", round.pickedAs, team, (turn) => say("fact.pickedAs", { turn })),
    setups: each("setups", round.setups, driver, setupWords),
    withdrawnSetups: each("withdrawnSetups", round.withdrawnSetups, driver, setupWords),
    started: whole("started", round.started && say("fact.started")),
    runOrder: whole("runOrder", round.runOrder && say("fact.runOrder", { turn: round.runOrder })),
    grid: whole("grid", round.grid && series(round.grid.map(driver))),
    withdrawnGrid: whole("withdrawnGrid", round.withdrawnGrid && series(round.withdrawnGrid.map(driver))),
    pitOrder: whole("pitOrder", picks.length > 0 && series(picks)),
    // These come and go with the two orders above.
    gridKept: [],
    pitOrderKept: [],
    result: whole("result", round.result && resultWords(season, round.result)),
  } satisfies Record<Exclude<keyof Round, keyof Fixture>, Line | Line[]>;
  return [line(say("fact.round"), fixtureWords(round, n), round.id), ...Object.values(sheet).flat()];
}

/** The order counts too: it says who is a team's first driver. Joining or leaving does not change it. */
function entrantLines<Entrant extends { id: string; name: string }>(
  list: keyof EntryList,
  entrants: readonly Entrant[],
  others: readonly Entrant[],
  wordsFor: (entrant: Entrant) => Wording,
): Line[] {
  const sharedWith = (some: readonly Entrant[], other: readonly Entrant[]): Entrant[] => {
    const ids = new Set(other.map(({ id }) => id));
    return some.filter(({ id }) => ids.has(id));
  };
  const [here, there] = [sharedWith(entrants, others), sharedWith(others, entrants)];
  const reordered = here.some(({ id }, index) => id !== there[index]?.id);
  return [
    ...entrants.map((entrant) =>
      line(say("fact.entrant", { list }), wordsFor(entrant), `${list} ${entrant.id}`),
    ),
    line(say("fact.order", { list }), reordered && series(here.map(({ name }) => name)), list),
  ];
}

/** Rulings have no id: they are known by what they say, and equal ones by how many came before. */
function rulingLines(subject: Message, rulings: readonly Message[]): Line[] {
  const seen = new Map<string, number>();
  return rulings.map((ruling) => {
    const key = JSON.stringify(ruling);
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return line(subject, ruling, `${seen.get(key)} ${key}`);
  });
}

function line(subject: Message, words: Worded, key: string = subject.code): Line {
  return { key, subject, words };
}

function listed(names: readonly string[]): Worded {
  return names.length > 0 && say("list", { items: names });
}

export function toldDifferences(
  found: readonly Difference[],
  { tell }: Words,
): { subject: string; from?: string; to?: string }[] {
  return found.map(({ subject, from, to }) => ({
    subject: tell(subject),
    from: from && tell(from),
    to: to && tell(to),
  }));
}
