import { say } from "../messages/message";
import { isRemark, isSummary, settleRow } from "./body";
import { isBlankOrDash, quoted, type Rows, type Spot, textsIn } from "./cells";
import { readDate } from "./dates";
import { type Finish, readFinish } from "./finishes";
import { namesARace } from "./heading-evidence";
import { headingKey, readMultiplier } from "./headings";
import { BETWEEN_CARS } from "./list-items";
import { type ListedRace, type Listing, listedRace } from "./listing";
import { readRoundNumber } from "./numbers";
import type { Found, Reader } from "./reader";
import type { NamedRole } from "./roles";
import { raceHeadedBy } from "./row-per-driver";
import { rowsOfOneSeason } from "./seasons";
import { columnsFor } from "./table";
import { holdsOrders, namesInOrder } from "./turned-tables";

/** "Circuit, 1st, 2nd, DNF" or "Circuit, Result" with drivers in the cells, or "Circuit, Ada, Bo" with places in them. */
export function listRowPerRace(reader: Reader): Listing {
  const { table } = reader;
  const columns = columnsFor(table, "cars");
  const orders = table.columns.flatMap((column, index) => (holdsOrders(column) ? index : []));
  const cell = (row: number, role: NamedRole): Spot => ({ row, column: columnsFor(table, role)[0] ?? -1 });
  const naming = (row: number): Spot | undefined =>
    (["round", "circuit", "date"] as const).map((role) => cell(row, role)).find((at) => reader.text(at));

  const races = rowsOfOneSeason(reader, bodyRows(reader, naming, columns)).map((row) => {
    const { name, multiplier } = readMultiplier(reader.text(cell(row, "circuit")));
    const race = {
      ...listedRace(naming(row) ?? { row, column: 0 }, reader.round(cell(row, "round"))?.value),
      circuits: [reader.name(cell(row, "circuit"), name) ?? []].flat(),
      dates: [reader.date(cell(row, "date")) ?? []].flat(),
      multiplier,
    };
    for (const column of columns) {
      const [heading, value] = [
        { row: table.headerRow, column },
        { row, column },
      ];
      if (isBlankOrDash(reader.text(value))) continue;
      if (orders.includes(column)) addOrder(reader, race, value);
      else if (readFinish(reader.text(heading))) addCars(reader, race, value, heading, value);
      else addCars(reader, race, heading, value, value);
    }
    return race;
  });
  return { races, entrants: races.flatMap(({ cars }) => cars) };
}

/** "Pos, Monza, Spa", with drivers in the cells. Each race may have places of its own to its left, or none. */
export function listRowPerPlace(reader: Reader): Listing {
  const { table } = reader;
  const positions = columnsFor(table, "position");
  const columns = columnsFor(table, "race");
  const rows = bodyRows(reader, (row) => ({ row, column: positions[0] ?? columns[0] ?? -1 }), columns);
  const races = columns.map((column) => {
    const race = raceHeadedBy(reader, column, [table.headerRow], columns);
    const position = positions.findLast((other) => other < column) ?? positions[0] ?? -1;
    for (const [above, row] of rows.entries()) {
      const at = { row, column };
      if (isBlankOrDash(reader.text(at))) continue;
      if (position < 0) addInTurn(reader, race, at, reader.text(at), above + 1);
      else addCars(reader, race, at, { row, column: position }, at);
    }
    return race;
  });
  return { races, entrants: races.flatMap(({ cars }) => cars) };
}

/** A cell can name several who did not finish. */
function addCars(reader: Reader, race: ListedRace, names: Spot, place: Spot, at: Spot): void {
  const placed = reader.finish(place);
  if (!placed && isBlankOrDash(reader.text(place))) reader.refuse(place, say("sheet.missing.position"));
  const written = reader.text(names);
  const several = placed && !placed.value.place && names === at;
  for (const text of several ? written.split(/ *[,;/&] */) : [written])
    addCar(reader, race, names, text, placed && { ...placed, at });
}

function addOrder(reader: Reader, race: ListedRace, at: Spot): void {
  for (const [ahead, text] of namesInOrder(reader.text(at)).entries())
    addInTurn(reader, race, at, text, ahead + 1);
}

/** A car whose place is only where its name stands, so that anything but a name there would be misread. */
function addInTurn(reader: Reader, race: ListedRace, at: Spot, text: string, place: number): void {
  reader.note(say("sheet.note.names-in-order"));
  const { name } = withStatus(text);
  const isPlain =
    !/[(,;]/.test(name) && !isRemark(name) && !BETWEEN_CARS.test(name) && !name.split(" ").some(readFinish);
  if (isPlain) addCar(reader, race, at, text, { value: { status: "finished", place }, text, at });
  else {
    reader.refuse(at, say("sheet.not-only-a-name", { text: quoted(text) }));
    race.unread++;
  }
}

function addCar(reader: Reader, race: ListedRace, at: Spot, text: string, placed?: Found<Finish>): void {
  const { name, status } = withStatus(text);
  const driver = reader.name(at, name);
  if (driver && placed)
    race.cars.push({ driver, finish: { ...placed, value: { ...placed.value, ...(status && { status }) } } });
  else race.unread++;
}

/** "Bo (DNF)". */
function withStatus(text: string): { name: string; status?: Finish["status"] } {
  const [, name = text, remark = ""] = /^(.+?) (\(.+\)|[A-Z]{3})$/.exec(text) ?? [];
  const { status = "finished" } = readFinish(remark) ?? {};
  return status === "finished" ? { name: text } : { name, status };
}

/** The rows down to the first gap. What lies past one, or has nothing under `columns` and reads as a remark, is no result. */
function bodyRows(
  reader: Reader,
  labelAt: (row: number) => Spot | undefined,
  columns: readonly number[],
): number[] {
  const { rows, table } = reader;
  const read: number[] = [];
  let [apart, reading] = [false, true];
  for (let row = table.headerRow + 1; row < rows.length; row++) {
    if (textsIn(rows, row).every(isBlankOrDash)) {
      apart = read.length > 0;
      continue;
    }
    const label = reader.text(labelAt(row) ?? { row, column: -1 });
    const filled = columns.some((column) => reader.text({ row, column }));
    const fate =
      isSummary(headingKey(label)) || /^(points|pts)$/i.test(label)
        ? "summary"
        : !filled && (apart || !label || isRemark(label))
          ? "note"
          : apart
            ? "doubtful-table"
            : isAWordAlone(rows, row)
              ? "doubtful-row"
              : "read";
    const answer: string = reading ? settleRow(reader, row, fate) : "end";
    (answer === "read" ? read : reader.leftOut).push(row);
    reading = answer !== "end";
    apart &&= answer !== "read";
  }
  return read;
}

/** It could be a race to come at a league's own circuit, or a greeting. */
function isAWordAlone(rows: Rows, row: number): boolean {
  const [text = "", another] = textsIn(rows, row).filter(Boolean);
  return !another && !(namesARace(text) || readRoundNumber(text) || readDate(text) || readFinish(text));
}
