import { say } from "../messages/message";
import { nameKey } from "../model/names";
import { circuitNamed } from "../model/places/circuits";
import { headingRows, isRemark, tableRows } from "./body";
import { cellName, columnLetter, isBlankOrDash, quoted, type Spot, textsIn } from "./cells";
import { type Finish, readFinish, readStatus } from "./finishes";
import { readMultiplier, readRaceHeading } from "./headings";
import { addRaceFacts, bonusesIn, carFactsOn } from "./house-cells";
import { readTick } from "./house-columns";
import { type Entrant, type ListedCar, type ListedRace, type Listing, listedRace } from "./listing";
import { optionsFor } from "./questions";
import { isAFigure } from "./race-columns";
import type { Found, Reader } from "./reader";
import { NAMED_ROLES, type NamedRole } from "./roles";
import { rowsOfOneSeason } from "./seasons";
import { columnsFor, titleAbove } from "./table";

/** One row's cell for each role. A role that has no column is in column -1, which is always empty. */
type Line = Record<NamedRole, Spot>;

export function listRowPerResult(reader: Reader): Listing {
  const races = new Map<string, ListedRace>();
  const strays: (string | undefined)[] = [];
  const [hasRounds, hasPlaces] = (["round", "position"] as const).map(
    (role) => columnsFor(reader.table, role).length > 0,
  );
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
    const [round, circuit, date] = [
      reader.round(line.round),
      reader.name(line.circuit, name),
      reader.date(line.date),
    ];
    const naming = hasRounds ? "round" : "circuit";
    if (race && (oneRace || (!filled("round") && !filled("circuit")))) {
      if (!oneRace && titled.length === 0) reader.note(say("sheet.note.race-above"));
    } else if (naming === "round" ? round : circuit) {
      const key = `${round?.value ?? [nameKey(circuit?.value ?? ""), date?.text]}`;
      race = races.get(key) ?? listedRace(line[naming], round?.value);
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

    const hasFinish = filled("position") || Boolean(readStatus(reader.text(line.status)));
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

/** A race for each time that the headings come, as the title above them names it. */
function titledRaces(reader: Reader): ListedRace[] {
  return headingRows(reader).flatMap((row) => {
    const title = titleAbove(reader.rows, row);
    if (!title) return [];
    const { round, circuit = "", date = "", multiplier } = readRaceHeading(title.text);
    const alone = textsIn(reader.rows, title.at.row).filter(Boolean).length === 1;
    if (!round && !circuitNamed(circuit) && !(alone && !isRemark(circuit) && !isAFigure(circuit))) return [];
    return {
      ...listedRace(title.at, round),
      circuits: [reader.name(title.at, circuit) ?? []].flat(),
      dates: [reader.date(title.at, date) ?? []].flat(),
      multiplier,
    };
  });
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

/** A Status column can say that a car with a number in its Position did not finish. With no such column, the rows are in order. */
function finishOn(reader: Reader, line: Line, above: readonly ListedCar[]): Found<Finish> | undefined {
  const [listed, last] = [above.length + 1, above.at(-1)?.finish.value.place];
  const position: Found<Finish> | undefined =
    line.position.column < 0
      ? { value: { status: "finished", place: listed }, text: `${listed}`, at: line.driver }
      : reader.finish(line.position, last && reader.text(line.position) === "=" ? `${last}=` : undefined);
  if (position && position.value.status !== "finished") return position;
  const outcome = reader.outcome(line.status) ?? statusElsewhere(reader, line);
  if (!outcome || outcome.value.status === "finished") return position;
  const { status, absent } = outcome.value;
  return {
    ...outcome,
    ...position,
    value: { place: position?.value.place, shared: position?.value.shared, status, absent },
  };
}

/** "DNF" among the remarks, or a tick under that heading, beside a place. */
function statusElsewhere(reader: Reader, { driver: { row } }: Line): Found<Finish> | undefined {
  for (const [column, { role, heading, why }] of reader.table.columns.entries()) {
    const [at, text] = [{ row, column }, role === "ignored" ? reader.text({ row, column }) : ""];
    if (!text || why === "chosen") continue;
    // Under "Engine" stands a supplier or a repair, and "NA" is as likely a region.
    const ticked =
      /^(dnf|dsq|dq|dns|ret|ab|rit|aus|elimin|out|crash)/i.test(heading) && readTick(text) !== false;
    const said = ticked && readStatus(heading) ? heading : text;
    const value = readFinish(said);
    if (!value || value.status === "finished" || value.absent) continue;
    const answer = reader.ask(at, say("sheet.ask.status-elsewhere", { text: quoted(said) }), {
      key: "code",
      subject: columnLetter(column),
      options: optionsFor("code", ["as-written", "finished"]),
    });
    if (answer === "as-written") return { value, text, at };
  }
  return undefined;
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
