import { type Message, say } from "../messages/message";
import type { Bonus } from "../model/facts";
import type { Season } from "../model/game";
import { LIMITS } from "../model/limits";
import { sameName } from "../model/names";
import { sameFacts } from "../model/same-facts";
import { findBonus } from "../scoring/classification";
import { isBlankOrDash, quoted, type Spot } from "./cells";
import { bonusHeadedBy, readFactor, readPart, readPointsTable, readTick } from "./house-columns";
import type { ListedCar, ListedRace, Listing } from "./listing";
import type { Reader } from "./reader";
import type { HouseRole } from "./roles";
import { columnsFor } from "./table";

// What a row's cells in the house rules' columns say of its car and of its race.

type CarFacts = Pick<ListedCar, "role" | "standsInFor" | "bonuses"> & { away?: boolean };

function valueAt<Value>(
  reader: Reader,
  at: Spot,
  read: (text: string) => Value | undefined,
  refusal: (text: string) => Message,
): Value | undefined {
  const text = reader.text(at);
  const value = isBlankOrDash(text) ? null : read(text);
  if (value === undefined) reader.refuse(at, refusal(quoted(text)));
  return value ?? undefined;
}

const notATick = (text: string): Message => say("sheet.not-a-tick", { text });
const notANumber = (text: string): Message => say("sheet.not-a-number", { text });

function cellFor(reader: Reader, row: number, role: HouseRole): Spot {
  return { row, column: columnsFor(reader.table, role)[0] ?? -1 };
}

/** Each bonus that has a column, by column. */
export function bonusesIn(reader: Reader): Map<number, Bonus> {
  const { table, season } = reader;
  return new Map(
    columnsFor(table, "bonus").flatMap((column) => {
      const heading = table.columns[column]?.heading ?? "";
      const bonus = bonusHeadedBy(heading, season);
      if (!bonus)
        reader.refuse({ row: table.headerRow, column }, say("sheet.no-such-bonus", { name: heading }));
      return bonus ? [[column, bonus]] : [];
    }),
  );
}

export function carFactsOn(
  reader: Reader,
  row: number,
  bonuses: ReadonlyMap<number, Bonus> = new Map(),
): CarFacts {
  const part = valueAt(reader, cellFor(reader, row, "role"), readPart, (text) =>
    say("sheet.not-a-role", { text }),
  );
  const standsInFor = reader.name(cellFor(reader, row, "stand-in"));
  return {
    role: part === "guest" || part === "reserve" ? part : standsInFor && "reserve",
    away: part === "away",
    standsInFor,
    bonuses: [...bonuses].flatMap(([column, { name }]) =>
      valueAt(reader, { row, column }, readTick, notATick) ? name : [],
    ),
  };
}

/** Any of a race's rows can give these, and those that do must agree. */
export function addRaceFacts(reader: Reader, row: number, race: ListedRace): void {
  function add<Fact extends "friendly" | "multiplier" | "points">(
    fact: Fact,
    role: HouseRole,
    read: (text: string) => ListedRace[Fact],
    refusal: (text: string) => Message,
  ): void {
    const at = cellFor(reader, row, role);
    const value = valueAt(reader, at, read, refusal);
    if (value === undefined) return;
    race[fact] ??= value;
    if (!sameFacts(race[fact], value))
      reader.refuse(at, say("sheet.race-differs", { text: quoted(reader.text(at)) }));
  }
  add("friendly", "friendly", readTick, notATick);
  add("multiplier", "multiplier", readFactor, notANumber);
  add("points", "points-table", readPointsTable, notANumber);
}

/** The season, with any bonus that only the sheet's headings describe. */
export function withBonuses(reader: Reader, season: Season, { bonuses = [] }: Listing): Season {
  const added = bonuses.filter(({ name }) => !findBonus(season.options, name));
  if (added.length === 0) return season;
  const all = [...(season.options.bonuses ?? []), ...added];
  if (all.length > LIMITS.bonuses)
    reader.refuse({}, say("sheet.too-many-bonuses", { limit: LIMITS.bonuses }));
  reader.note(say("sheet.note.bonuses", { bonuses: added.map(({ name }) => name) }));
  return { ...season, options: { ...season.options, bonuses: all } };
}

/** A role is a fact of the whole season, so a sheet gives one only to a newcomer. */
export function noteRolesKept(reader: Reader, { entrants }: Listing): void {
  for (const { driver, role } of entrants) {
    const entered = role && reader.season.drivers.find(({ name }) => sameName(name, driver.value));
    if (entered && entered.role !== role) reader.note(say("sheet.note.role-kept", { driver: entered.name }));
  }
}
