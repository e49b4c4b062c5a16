import { say } from "../messages/message";
import { nameKey } from "../model/names";
import { tableRows } from "./body";
import { cellName, columnLetter, isBlankOrDash, quoted } from "./cells";
import { readMultiplier, readRaceHeading } from "./headings";
import { addRaceFacts, bonusesIn, carFactsOn } from "./house-cells";
import { type Entrant, type ListedCar, type ListedRace, type Listing, listedRace } from "./listing";
import { optionsFor } from "./questions";
import type { Reader } from "./reader";
import { NAMED_ROLES, type NamedRole } from "./roles";
import { finishOn, type Line, statusOn } from "./row-finishes";
import { rowsOfOneSeason } from "./seasons";
import { columnsFor, numbersItsCircuits } from "./table";
import { titledRaces } from "./titled-races";

export function listRowPerResult(reader: Reader): Listing {
  const races = new Map<string, ListedRace>();
  const strays: (string | undefined)[] = [];
  const [hasRounds, hasPlaces] = (["round", "position"] as const).map(
    (role) => columnsFor(reader.table, role).length > 0,
  );
  const numbersCircuits = numbersItsCircuits(reader.table);
  const oneRace = !hasRounds && reader.choices.round !== undefined;
  let race = oneRace
    ? listedRace({ row: reader.table.headerRow, column: columnsFor(reader.table, "driver")[0] ?? 0 })
    : undefined;
  if (race) races.set("", race);

  const bonuses = bonusesIn(reader);
  const titled = reader.table.titled ? titledRaces(reader) : [];
  for (const each of titled) races.set(cellName(each.at), each);

  for (const line of lines(
    reader,
    titled.map(({ at }) => at.row),
  )) {
    race = titled.findLast(({ at }) => at.row < line.driver.row) ?? race;
    const filled = (role: NamedRole): boolean => !isBlankOrDash(reader.text(line[role]));
    const written = reader.text(line.circuit);
    const onCalendar = reader.season.rounds.some(({ circuit }) => circuit === written);
    const { name, multiplier } = onCalendar
      ? { name: written, multiplier: undefined }
      : readMultiplier(written);
    const numbered = numbersCircuits ? readRaceHeading(name) : undefined;
    const [round, circuit, date] = [
      reader.round(line.round),
      reader.name(line.circuit, numbered?.circuit ?? name),
      reader.date(line.date),
    ];
    const naming = hasRounds ? "round" : "circuit";
    if (race && (oneRace || (!filled("round") && !filled("circuit")))) {
      if (!oneRace && titled.length === 0) reader.note(say("sheet.note.race-above"));
    } else if (naming === "round" ? round : circuit) {
      const n = round?.value ?? numbered?.round;
      const key = `${n ?? [nameKey(circuit?.value ?? ""), date?.text]}`;
      race = races.get(key) ?? listedRace(line[naming], n);
      races.set(key, race);
    } else {
      if (!filled(naming)) reader.refuse(line[naming], say(`sheet.missing.${naming}`));
      strays.push(circuit?.value);
      race = undefined;
    }
    if (circuit) race?.circuits.push(circuit);
    if (date) race?.dates.push(date);
    if (race) race.multiplier ??= multiplier;
    if (race) addRaceFacts(reader, line.driver.row, race);

    const hasFinish =
      filled("position") || (statusOn(reader, line.status)?.value.status ?? "finished") !== "finished";
    if (!filled("driver") && !hasFinish && !filled("team")) continue;
    if (!filled("driver")) reader.refuse(line.driver, say("sheet.missing.driver"));
    if (!hasFinish && hasPlaces) reader.refuse(line.position, say("sheet.missing.position"));
    const [driver, team, finish] = [
      reader.name(line.driver),
      reader.name(line.team),
      finishOn(reader, line, race?.cars ?? []),
    ];
    const { away, ...facts } = carFactsOn(reader, line.driver.row, bonuses);
    if (driver && away && finish?.value.status === "did-not-start") race?.away.push({ driver, team });
    else if (driver && away && finish)
      reader.refuse(finish.at, say("sheet.away-and-raced", { driver: driver.value }));
    else if (driver && finish) race?.cars.push({ driver, team, finish, ...facts });
    else if (race) race.unread++;
  }

  const listed = [...races.values()];
  excuseStrays(listed, strays);
  for (const each of listed) {
    checkNotCountedFromZero(reader, each);
    each.cars = withPlacesHeld(each.cars);
  }
  const entrants = listed.flatMap(({ cars, away }): Entrant[] => [
    ...cars,
    ...cars.flatMap(({ standsInFor: driver, team }) => (driver ? { driver, team } : [])),
    ...away,
  ]);
  return { races: listed, entrants, bonuses: [...bonuses.values()] };
}

/** The rows below the headings that say something. */
function* lines(reader: Reader, titles: readonly number[]): Generator<Line> {
  const { rows, table } = reader;
  const columns = NAMED_ROLES.map((role) => [role, columnsFor(table, role)[0] ?? -1] as const);

  const width = rows[table.headerRow]?.length ?? 0;

  for (const row of rowsOfOneSeason(reader, tableRows(reader, table.headerRow + 1, titles))) {
    if (columns.every(([, column]) => isBlankOrDash(reader.text({ row, column })))) continue;
    // A spreadsheet saves every row at one width, so a longer row has split a name at its comma.
    const column = rows[row]?.findIndex((cell, index) => index >= width && cell.trim() !== "") ?? -1;
    if (column >= 0 && table.columns[column]?.role === "ignored") {
      reader.refuse(
        { row, column },
        say("sheet.past-headings", {
          text: quoted(reader.text({ row, column })),
          column: columnLetter(width - 1),
        }),
      );
    }
    yield Object.fromEntries(columns.map(([role, column]) => [role, { row, column }])) as Line;
  }
}

/** In "1, DNF, 3" the retirement holds 2nd place. */
function withPlacesHeld(cars: readonly ListedCar[]): ListedCar[] {
  const values = cars.map(({ finish }) => finish.value);
  const counted = values.every(({ place, status }, index) =>
    place ? place === index + 1 : status !== "finished" && status !== "did-not-start",
  );
  const last = counted ? values.findLastIndex(({ place }) => place) : 0;
  return cars.map((car, index) =>
    index < last
      ? { ...car, finish: { ...car.finish, value: { ...car.finish.value, place: index + 1 } } }
      : car,
  );
}

/** A 0 is a driver who was not there, unless it heads the order. */
function checkNotCountedFromZero(reader: Reader, { cars: [first, second] }: ListedRace): void {
  if (first?.finish.value.points !== 0 || second?.finish.value.place !== 1) return;
  reader.ask(first.finish.at, say("sheet.ask.zero"), {
    key: "code",
    subject: "0",
    options: optionsFor("code", ["absent"]),
  });
}

/** A row whose race is unreadable leaves a gap in that race's places, which is not a second fault. */
function excuseStrays(races: readonly ListedRace[], circuits: readonly (string | undefined)[]): void {
  const counts = new Map<string | undefined, number>();
  for (const circuit of circuits) counts.set(circuit, (counts.get(circuit) ?? 0) + 1);
  for (const race of races) {
    const circuit = race.circuits[0]?.value;
    race.unread += (counts.get(undefined) ?? 0) + (circuit ? (counts.get(circuit) ?? 0) : 0);
  }
}
