import { say, series } from "../messages/message";
import { nextRound, roundNumbers } from "../model/calendar";
import { columnLetter, quoted } from "./cells";
import { askAboutOtherRound } from "./other-round";
import { columnTopic, optionsFor } from "./questions";
import { type Reader, roundOption } from "./reader";
import { type ColumnRole, NAMED_ROLES, type NamedRole, roleName } from "./roles";
import { columnsFor, numbersItsCircuits, type Table } from "./table";

export function missingColumns(table: Table, oneRace = false): NamedRole[] {
  if (table.layout === "row-per-race" || table.layout === "row-per-place" || table.layout === "plain-list")
    return [];
  const needed: NamedRole[] =
    table.layout === "row-per-result" && !oneRace && !table.titled
      ? ["round", "circuit", "position", "driver"]
      : ["driver"];
  return needed.filter(
    (role) => columnsFor(table, role).length === 0 && !(role === "round" && numbersItsCircuits(table)),
  );
}

/** Each role that is needed must have a column, none may have two, and no column is in doubt. */
export function checkColumns(reader: Reader): void {
  const { table, season, choices } = reader;
  askAboutOtherRound(reader);
  if (table.layout === "plain-list") {
    if (!table.titled) askWhichRound(reader);
    return;
  }
  const row = table.headerRow;
  for (const [column, { perhaps }] of table.columns.entries())
    if (perhaps) askAboutColumn(reader, column, perhaps);
  if (table.doubtfulTitle) {
    const { at, text } = table.doubtfulTitle;
    const options = optionsFor("table", ["race", "totals"]);
    reader.ask(at, say("sheet.ask.table", { title: quoted(text) }), { key: "table", options });
  }
  if (reader.faults.length > 0) return;
  const presumed = table.columns.filter((column) => column.presumed).map(({ heading }) => quoted(heading));
  if (presumed.length > 0) reader.note(say("sheet.note.presumed-races", { headings: presumed }));

  const missing = missingColumns(table, choices.round !== undefined);
  const racesAreTold = !(missing.includes("round") && missing.includes("circuit"));
  if (season.rounds.length > 0 && (!racesAreTold || table.layout === "totals")) askWhichRound(reader);
  else
    for (const role of missing) {
      const heading = roleName(role);
      if (!racesAreTold || (role !== "round" && role !== "circuit")) {
        reader.refuse({ row }, say("sheet.no-column", { heading }));
      } else {
        const options = [{ answer: "as-listed", label: say(`sheet.answer.without-${role}`) }];
        reader.ask({ row }, say("sheet.ask.no-column", { heading }), { key: "calendar", options });
      }
    }
  for (const role of NAMED_ROLES) {
    const columns = columnsFor(table, role);
    if (columns.length > 1 && !(role === "position" && table.layout === "row-per-place"))
      reader.refuse(
        { row, column: columns[1] },
        say("sheet.columns-alike", { columns: columns.map(columnLetter), role }),
      );
  }
}

export function askAboutColumn(reader: Reader, column: number, perhaps: ColumnRole): void {
  const { headerRow: row, columns } = reader.table;
  const { heading = "", samples = [] } = columns[column] ?? {};
  reader.ask(
    { row, column },
    say(`sheet.ask.column.${perhaps}`, {
      heading: quoted(heading) || columnLetter(column),
      samples: series(samples.slice(0, 4).map(quoted)),
    }),
    { ...columnTopic(column, reader.table), options: optionsFor("column", [perhaps, "ignored"]) },
  );
}

/** The rounds around the next one are offered. Any other can be given as the answer too. */
function askWhichRound(reader: Reader): void {
  const { season } = reader;
  const next = nextRound(season) ?? season.rounds.length;
  const options = roundNumbers(season)
    .filter((n) => Math.abs(n - next) <= 2 || n === reader.choices.round)
    .map((n) => roundOption(season, n));
  reader.ask({}, say("sheet.ask.round"), { key: "round", options });
}
