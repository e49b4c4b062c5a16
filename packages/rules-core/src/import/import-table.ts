import { type Message, say } from "../messages/message";
import { rulesetOf, type Season } from "../model/game";
import { LIMITS } from "../model/limits";
import { nameKey } from "../model/names";
import { noteResultsAbove } from "./body";
import { schedule } from "./calendar";
import type { Rows } from "./cells";
import { askAboutColumn, checkColumns } from "./check-columns";
import type { SheetChoices } from "./choices";
import type { SheetFault } from "./faults";
import { noteRolesKept, withBonuses } from "./house-cells";
import { offering, ruleBehind, tableBehind } from "./house-rules";
import { SHEET_LIMITS } from "./limits";
import type { Listing, ScheduledRace } from "./listing";
import { merge } from "./merge";
import { inRaceOrder, withMultiplierShown } from "./places";
import { cellMeaning } from "./places-or-points";
import { listPlainly } from "./plain-list";
import { answerTo, columnTopic, withAnswer } from "./questions";
import { type Reader, tableReader } from "./reader";
import { listRowPerDriver } from "./row-per-driver";
import { listRowPerResult } from "./row-per-result";
import type { CellMeaning } from "./scores";
import { withOneSpellingEach } from "./spellings";
import {
  checkRowsFollowPoints,
  differingTotals,
  noteOtherTotals,
  paidIn,
  statedPoints,
} from "./stated-points";
import { columnsFor, type Table, understand } from "./table";
import { totalsOnly } from "./totals-only";
import { listRowPerPlace, listRowPerRace } from "./turned-listings";
import { askAboutNewNames, type KnownNames, withNamesOfToday } from "./who-is-who";

export interface SheetImport {
  /** As they were read: with ditto marks written out, and without any other season's table. */
  rows: Rows;
  /** Missing for an empty sheet, and until one of several seasons' tables is chosen. */
  table?: Table;
  /** From the top of the sheet down. */
  faults: SheetFault[];
  /** What has been asked, answered or not, and what is on offer. */
  questions: SheetFault[];
  /** What was taken as meant. */
  notes: Message[];
  /** The rows under the headings that hold something and are not read. */
  leftOut: number[];
  meaning?: CellMeaning;
  races: ScheduledRace[];
  /** Whether the sheet states totals, and the results give every one. */
  addsUp?: boolean;
  /** The season with the sheet in it, once there are no faults. Its ruleset has yet to check it. */
  season?: Season;
}

/** Reads one season's table. `stacked` says that the sheet has other seasons' above or below it. */
export function importTable(
  season: Season,
  rows: Rows,
  choices: SheetChoices,
  known: KnownNames,
  stacked: boolean,
): SheetImport {
  const under = (answers: SheetChoices): SheetImport => importTable(season, rows, answers, known, stacked);
  const table = understand(rows, choices, season, stacked);
  if (!table)
    return {
      rows,
      faults: [{ cause: say("sheet.empty") }],
      questions: [],
      notes: [],
      leftOut: [],
      races: [],
    };

  // Columns that the totals need in order to add up are races.
  const doubtful = table.columns.flatMap(({ perhaps }, column) =>
    perhaps === "race" && !answerTo(choices, columnTopic(column, table)) ? columnTopic(column, table) : [],
  );
  if (doubtful.length > 0 && columnsFor(table, "total").length > 0) {
    const trial = under(doubtful.reduce((all, topic) => withAnswer(all, topic, "race"), choices));
    if (trial.addsUp)
      return { ...trial, questions: trial.questions.filter(({ question }) => question?.key !== "column") };
  }

  const reader = tableReader({ rows, table, season, choices });
  const found = readTable(reader, known);

  // Where the totals add up only without a column that was presumed to be a race, it is in doubt after all.
  const presumed = table.columns.flatMap(({ presumed, samples }, column) =>
    presumed && samples.length > 0 ? column : [],
  );
  const spare =
    found.addsUp === false &&
    [...new Set([presumed[0], presumed.at(-1)])].find((column) => {
      const others = presumed.filter((other) => other !== column);
      const settled = others.reduce(
        (all, other) => withAnswer(all, columnTopic(other, table), "race"),
        choices,
      );
      return column !== undefined && under(withAnswer(settled, columnTopic(column, table), "ignored")).addsUp;
    });
  if (typeof spare === "number") {
    askAboutColumn(reader, spare, "race");
    found.season = undefined;
  }
  return {
    rows,
    table,
    faults: inSheetOrder(reader.faults),
    questions: reader.questions,
    notes: reader.notes,
    leftOut: reader.leftOut,
    races: [],
    ...found,
  };
}

const LISTERS = {
  "row-per-result": listRowPerResult,
  "row-per-driver": listRowPerDriver,
  "row-per-race": listRowPerRace,
  "row-per-place": listRowPerPlace,
  totals: listRowPerDriver,
  "plain-list": listPlainly,
} satisfies Record<Table["layout"], (reader: Reader) => Listing>;

function readTable(reader: Reader, known: KnownNames): Partial<SheetImport> {
  const { layout } = reader.table;
  checkColumns(reader);
  if (reader.faults.length > 0) return {};
  noteResultsAbove(reader);
  const listed = LISTERS[layout](reader);
  if (!fitsASeason(reader, listed)) return {};
  const named = withNamesOfToday(reader, listed, known);
  if (layout === "totals") return { season: totalsOnly(reader, named) };

  const scheduled = { ...named, races: schedule(reader, named.races) };
  // The names in a sheet with faults may be faults themselves.
  const mended = reader.faults.every(({ question }) => question);
  const listing = withOneSpellingEach(
    scheduled,
    mended ? askAboutNewNames(reader, scheduled.races, named, known) : [],
  );
  const stated = statedPoints(reader, listing);
  const meaning = cellMeaning(reader, listing.races, stated);
  const season =
    meaning === "points"
      ? offering(reader, reader.season, tableBehind(reader.season, listing.races))
      : reader.season;
  // A bonus or a guest hides what the places paid.
  const paid = listing.races.map((race) =>
    stated && layout === "row-per-result" && !race.cars.some(({ role, bonuses }) => role || bonuses?.length)
      ? paidIn(reader, race, stated)
      : [],
  );
  const weighted = listing.races.map((race, index) => withMultiplierShown(reader, race, paid[index] ?? []));
  const races = inRaceOrder({ ...reader, season }, { ...listing, races: weighted }, meaning);
  if (stated && layout === "row-per-result" && columnsFor(reader.table, "position").length === 0)
    checkRowsFollowPoints(reader, races, stated);
  const ruled = withBonuses(reader, season, listing);
  if (reader.faults.length > 0) return { meaning };

  const merged = merge(ruled, { races, entrants: listing.entrants });
  noteRolesKept(reader, listing);
  if (!rulesetOf(season).fixedTeams) noteTeamless(reader, merged, listing);
  const differ = stated && differingTotals(merged, races, stated).length > 0;
  const scored =
    differ && season === reader.season ? offering(reader, merged, ruleBehind(merged, stated, paid)) : merged;
  if (stated) noteOtherTotals(reader, differingTotals(scored, races, stated), stated);
  return { races, meaning, season: scored, addsUp: stated && stated.byDriver.size > 1 && !differ };
}

function fitsASeason(reader: Reader, { races, entrants }: Listing): boolean {
  const distinct = (names: string[]): number => new Set(names.map(nameKey)).size;
  const sizes = {
    rounds: races.length,
    drivers: distinct(entrants.map(({ driver }) => driver.value)),
    teams: distinct(entrants.flatMap(({ team }) => team?.value ?? [])),
  };
  const over = (["rounds", "drivers", "teams"] as const).filter((list) => sizes[list] > LIMITS[list]);
  for (const list of over) {
    reader.refuse({}, say("sheet.too-many", { count: sizes[list], limit: LIMITS[list], list }));
  }
  const crowded = over.includes("drivers")
    ? undefined
    : races.find(({ cars }) => cars.length > LIMITS.drivers);
  if (crowded) {
    reader.refuse(crowded.at, say("sheet.crowded", { count: crowded.cars.length, limit: LIMITS.drivers }));
  }
  const empty = entrants.length === 0 && (races.length === 0 || reader.leftOut.length > 0);
  if (empty && reader.faults.length === 0) {
    reader.refuse({ row: Math.max(0, reader.table.headerRow) }, say("sheet.no-results"));
  }
  return over.length === 0 && !crowded;
}

function noteTeamless(reader: Reader, merged: Season, { entrants }: Listing): void {
  if (!entrants.some(({ team }) => team)) return;
  const blank = new Set(
    entrants.flatMap(({ driver, team, role }) => (team || role ? [] : nameKey(driver.value))),
  );
  const drivers = merged.drivers
    .slice(reader.season.drivers.length)
    .filter(
      ({ id, name, teamId }) =>
        blank.has(nameKey(name)) &&
        (!teamId ||
          merged.rounds.some(({ result }) =>
            result?.some((entry) => entry.driverId === id && entry.teamId === null),
          )),
    );
  if (drivers.length > 0)
    reader.note(say("sheet.note.teamless", { drivers: drivers.map(({ name }) => name) }));
}

function inSheetOrder(faults: readonly SheetFault[]): SheetFault[] {
  const sorted = faults.toSorted(
    (a, b) => (a.row ?? -1) - (b.row ?? -1) || (a.column ?? -1) - (b.column ?? -1),
  );
  const more = sorted.length - SHEET_LIMITS.faults;
  if (more <= 0) return sorted;
  return [...sorted.slice(0, SHEET_LIMITS.faults), { cause: say("sheet.more-faults", { more }) }];
}
