import { say } from "../messages/message";
import { LIMITS } from "../model/limits";
import { yearInName } from "../model/names";
import { tableRows } from "./body";
import { anyOf, isBlankOrDash, quoted, type Spot } from "./cells";
import { readDate } from "./dates";
import { readFinish } from "./finishes";
import { headingKey, readRaceHeading, rolesSuggestedBy } from "./headings";
import { carFactsOn } from "./house-cells";
import { type Entrant, type ListedRace, type Listing, listedRace } from "./listing";
import { readNumber } from "./numbers";
import type { Reader } from "./reader";
import { rowsOfOneSeason } from "./seasons";
import { columnsFor } from "./table";

const headsMultipliers = anyOf(
  "multiplier, weight, coefficient, coef, coefficiente, moltiplicatore, faktor, multiplicador",
);

export function listRowPerDriver(reader: Reader): Listing {
  const { table } = reader;
  const [driverColumn = -1] = columnsFor(table, "driver");
  const [teamColumn = -1] = columnsFor(table, "team");
  const raceColumns = columnsFor(table, "race");

  const headingRows = [table.headerRow];
  let first = table.headerRow + 1;
  while (continuesHeadings(reader, first, driverColumn, raceColumns)) headingRows.push(first++);
  const last = reader.rows.findLastIndex((cells) => cells.filter(Boolean).length > 1);
  const footings = last >= first && datesTheRaces(reader, last, driverColumn, raceColumns) ? [last] : [];
  headingRows.push(...footings);
  const races = raceColumns.map((column) => raceHeadedBy(reader, column, headingRows, raceColumns));

  const entrants: Entrant[] = [];
  const everyRow = tableRows(reader, first, footings);
  const rows = rowsOfOneSeason(reader, everyRow);
  for (const row of rows) {
    const driverAt = { row, column: driverColumn };
    const entered = races.filter(({ at: { column } }) => !isBlankOrDash(reader.text({ row, column })));
    if (headsMultipliers(headingKey(reader.text(driverAt)))) {
      for (const race of entered) race.multiplier = multiplierAt(reader, { row, column: race.at.column });
      continue;
    }
    const driver = reader.name(driverAt);
    const team = reader.name({ row, column: teamColumn });
    const { role } = carFactsOn(reader, row);
    if (driver) entrants.push({ driver, team, role });
    else if (isBlankOrDash(reader.text(driverAt))) reader.refuse(driverAt, say("sheet.missing.driver"));
    if (driver && !team && entered.length === 0 && races.length > 0)
      reader.note(say("sheet.note.no-results", { driver: driver.value, row: row + 1 }));

    for (const race of entered) {
      const finish = reader.finish({ row, column: race.at.column });
      if (driver && finish) race.cars.push({ driver, team, role, finish });
      else race.unread++;
    }
  }
  // Where seasons share the columns, an empty one belongs to another season.
  return {
    races:
      rows.length < everyRow.length ? races.filter(({ cars, unread }) => cars.length + unread > 0) : races,
    entrants,
  };
}

function multiplierAt(reader: Reader, at: Spot): number | undefined {
  const text = reader.text(at);
  const multiplier = readNumber(text) ?? readRaceHeading(text).multiplier;
  if (multiplier !== undefined && multiplier <= LIMITS.multiplier) return multiplier;
  reader.refuse(at, say("sheet.not-a-number", { text: quoted(text) }));
  return undefined;
}

/** A row just under the headings that names no driver, and gives the races' circuits or dates. */
function continuesHeadings(
  reader: Reader,
  row: number,
  driverColumn: number,
  raceColumns: number[],
): boolean {
  const label = reader.text({ row, column: driverColumn });
  const roles = rolesSuggestedBy(label);
  const texts = raceColumns.map((column) => reader.text({ row, column })).filter(Boolean);
  if (roles.get("round") === 0 || roles.get("date") === 0) return true;
  return (
    (!label || roles.has("driver") || roles.has("circuit") || roles.has("date")) &&
    texts.length > 0 &&
    !texts.some(readFinish)
  );
}

/** A row of dates under the results. */
function datesTheRaces(reader: Reader, row: number, driverColumn: number, raceColumns: number[]): boolean {
  return (
    rolesSuggestedBy(reader.text({ row, column: driverColumn })).has("date") &&
    raceColumns.every((column) => readDate(reader.text({ row, column })))
  );
}

export function raceHeadedBy(
  reader: Reader,
  column: number,
  headingRows: number[],
  raceColumns: number[],
): ListedRace {
  const { headerRow, columns } = reader.table;
  const race = listedRace({ row: headerRow, column });
  // A title above the table fills one cell; a row of round numbers or dates fills them all.
  const headsEveryRace =
    raceColumns.length > 1 && raceColumns.every((each) => reader.text({ row: headerRow - 1, column: each }));

  for (const row of headsEveryRace ? [...headingRows, headerRow - 1] : headingRows) {
    const at = { row, column };
    const heading = readRaceHeading(row === headerRow ? (columns[column]?.heading ?? "") : reader.text(at));
    const circuit = race.circuits.length === 0 && reader.name(at, heading.circuit ?? "");
    const date = race.dates.length === 0 && reader.date(at, heading.date ?? "");
    if (!yearInName(`${heading.round}`)) race.round ??= heading.round;
    race.multiplier ??= heading.multiplier;
    if (circuit) race.circuits.push(circuit);
    if (date) race.dates.push(date);
  }
  if (!headsEveryRace && !headingRows.some((row) => reader.text({ row, column }))) {
    reader.refuse(race.at, say("sheet.no-heading"));
  }
  return race;
}
