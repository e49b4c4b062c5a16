import { say } from "../messages/message";
import { nameKey } from "../model/names";
import { circuitNamed } from "../model/places/circuits";
import {
  anyOf,
  cellName,
  isBlankOrDash,
  isSpreadsheetError,
  quoted,
  type Rows,
  type Spot,
  textsIn,
} from "./cells";
import { readDate } from "./dates";
import { readFinish, readStatus } from "./finishes";
import { isAFigure, namesARace } from "./heading-evidence";
import { headingKey, headsPoints, readRaceHeading, rolesSuggestedBy } from "./headings";
import { readRoundNumber } from "./numbers";
import { answerTo, optionsFor, rowTopic } from "./questions";
import type { Reader } from "./reader";
import type { ColumnRole, NamedRole } from "./roles";
import { columnsFor } from "./table";
import { readSeasonTitle } from "./titles";

// Which of the rows under the headings belong to the table, and which are notes, sums and other tables.

const NOTE_WORDS =
  /^(notes?|nb|ps|key|legend[ae]?|leyenda|notas?|hinweise?|anmerkung(en)?|remarques?|last|updated?|as of|see|source|next|version|draft|provisional|unofficial|final|results?|standings|scoring|points|penalt(y|ies)|mise? a jour|aggiornat[oa]|provvisori[oa]|provisoire|stand|vorlaufig|actualizad[oa]|thanks|merci|grazie|danke|gracias|congratulations|cancelled|postponed|tb[acd])( |$)/;
export const isSummary = anyOf(
  "total, totals, grand total, sum, average, totale, totaux, summe, gesamt, moyenne, media",
  "starters, entries, entrants, participants, finishers, laps, partants, partenti, teilnehmer, participantes",
  "somme, suma, rounds, tours, giri, runden, vueltas, piloti, pilotes, pilotos",
  "attendance, turnout, players, cars, grid size, field size, tables, joueurs, presents, giocatori, spieler, jugadores",
);
/** "Nb de joueurs" and "Anzahl Fahrer". */
const COUNTS = /^((number|no) of|(nb|nombre|numero|n) (de|di)|numero|anzahl) | (present|presents|presenti)$/;
const SECTION_TITLE =
  /^((division|group|league|class|tier|pool|groupe|poule|girone|gruppo|gruppe|grupo|serie)( \w{1,3})?|guests?|reserves|rookies|others|invites|ospiti|gaste|invitados)$/;
const TEAMS_TITLE =
  /^(team|constructor|ecurie|equipe|scuderi[ae]|squadr[ae]|equipo|escuderia)s?( (standings|championship|table|points))?$/;
const KEY_TITLE =
  /^(key|legend[ae]?|leyenda|notes|scoring|points system|((drivers?|overall|final) )?standings|classement general|classifica( generale)?|gesamtwertung|clasificacion general)$/;
const PARTICLE = /^(d[aeiou]|de[lnr]|della|dos|l[ae]|v[ao]n|te[nr]|el|al|y)$/;

type Fate = "read" | "note" | "summary" | "table" | "doubtful-row" | "doubtful-table";

/** The rows at which the headings stand, the first time or again. */
export function headingRows({ rows, table }: Reader): number[] {
  const headings = cellsKey(rows, table.headerRow);
  return [...rows.keys()].filter((row) => row >= table.headerRow && cellsKey(rows, row) === headings);
}

/** Titles go without saying, but a table above the headings does not. */
export function noteResultsAbove(reader: Reader): void {
  const { rows, table } = reader;
  const above = rows.slice(0, Math.max(0, table.headerRow - 1));
  const results = above.filter((cells) => cells.filter(Boolean).length > 1 && cells.some(readFinish));
  if (results.length > 1) reader.note(say("sheet.note.above-headings", { row: table.headerRow + 1 }));
}

/** The rows to read, from `first` down. Each of the others is empty, or is noted or asked about. */
export function tableRows(reader: Reader, first: number, titles: readonly number[] = []): number[] {
  const { rows, table } = reader;
  const read: number[] = [];
  const judge = rowJudge(reader);
  const headings = new Set(
    Array.from({ length: first - table.headerRow }, (_, below) => cellsKey(rows, table.headerRow + below)),
  );
  let [apart, reading, headedAgain, entitled] = [false, true, false, false];

  for (let row = first; row < rows.length; row++) {
    if (textsIn(rows, row).every(isBlankOrDash)) {
      apart = read.length > 0;
    } else if (titles.includes(row)) {
      [apart, reading, entitled] = [false, true, true];
    } else if (headings.has(cellsKey(rows, row))) {
      if (reading || !table.titled) [apart, reading, headedAgain] = [false, true, !entitled];
      entitled = false;
    } else if (!reading && answerTo(reader.choices, rowTopic(row)) !== "read") {
      reader.leftOut.push(row);
    } else {
      const fate = judge(row, apart, headedAgain);
      const answer = settleRow(reader, row, fate);
      (answer === "read" ? read : reader.leftOut).push(row);
      apart = answer !== "read" && read.length > 0 && (apart || fate !== "read");
      reading &&= answer !== "end";
      headedAgain = false;
    }
  }
  return read;
}

/** What the person has said of a row overrules what it looks like. One `part` of a line of names is settled by its cell. */
export function settleRow(
  reader: Reader,
  row: number,
  fate: Fate,
  part?: { at: Spot; name: string },
): string {
  const text = quoted(part?.name ?? textsIn(reader.rows, row).filter(Boolean).join(", "));
  const topic = part ? { ...rowTopic(row), subject: cellName(part.at) } : rowTopic(row);
  const answers = ["read", "ignored", "end"];
  if (fate === "doubtful-row" || fate === "doubtful-table") {
    const answer = reader.ask({ row }, say(`sheet.ask.${fate}`, { text }), {
      ...topic,
      options: optionsFor("row", answers),
    });
    return answer ?? (fate === "doubtful-row" ? "ignored" : "end");
  }
  const chosen = answers.find((answer) => answer === answerTo(reader.choices, topic));
  const answer = chosen ?? (fate === "read" ? fate : fate === "table" ? "end" : "ignored");
  if (answer === "end") reader.note(say("sheet.note.other-table", { row: row + 1, text }));
  else if (answer === "ignored")
    reader.note(
      fate === "summary"
        ? say("sheet.note.summary-row", { row: row + 1 })
        : say("sheet.note.row-left-out", { row: row + 1, text }),
    );
  return answer;
}

function cellsKey(rows: Rows, row: number): string {
  return textsIn(rows, row).join("\n").trimEnd().toLowerCase();
}

function rowJudge(reader: Reader): (row: number, apart: boolean, headedAgain: boolean) => Fate {
  const { rows, table, season } = reader;
  const columnsOf = (...roles: ColumnRole[]): number[] => roles.flatMap((role) => columnsFor(table, role));
  const perResult = table.layout === "row-per-result" && columnsOf("position").length > 0;
  const scored = perResult
    ? columnsOf("position", "status")
    : table.layout === "totals"
      ? columnsOf("total")
      : columnsOf("race");
  const cells = (row: number, columns: readonly number[]): string[] =>
    columns.map((column) => reader.text({ row, column })).filter((text) => !isBlankOrDash(text));
  const [drivers, rounds, teams, circuits] = [
    columnsOf("driver"),
    columnsOf("round"),
    columnsOf("team"),
    columnsOf("circuit"),
  ];
  const nameOn = (row: number): string => cells(row, drivers)[0] ?? "";
  const hasResult = (row: number): boolean =>
    cells(row, scored).some((text) => readFinish(text) || isSpreadsheetError(text));
  const isDriversRow = (row: number): boolean =>
    hasResult(row) && /\p{L}/u.test(nameOn(row)) && !readFinish(nameOn(row));
  const lastResult = rows.findLastIndex((_, row) => isDriversRow(row));
  const entered = new Set(season.drivers.map(({ name }) => nameKey(name)));
  const [seen, teamsAbove] = [new Set<string>(), new Set<string>()];
  /** Every name so far has had a name's capitals and length. */
  let namedAlike = true;
  const seenKey = (row: number): string => `${cells(row, columnsOf("season"))} ${nameKey(nameOn(row))}`;
  const isAbove = (row: number, name: string): boolean =>
    seen.has(`${cells(row, columnsOf("season"))} ${nameKey(name)}`);

  /** Each of its cells is the number of starters, and so the last one's place over again. */
  function countsThoseAbove(row: number): boolean {
    return scored.every((column) => {
      const above = [...rows.keys()]
        .slice(table.headerRow + 1, row)
        .flatMap((other) => cells(other, [column]));
      return cells(row, [column]).every((text) => text === `${above.length}` && above.includes(text));
    });
  }

  function otherTable(row: number, apart: boolean): Fate | undefined {
    const texts = textsIn(rows, row).filter(Boolean);
    if (hasResult(row) || cells(row, rounds).some(readRoundNumber) || entered.has(nameKey(nameOn(row))))
      return undefined;
    const heads = (role: NamedRole): boolean => texts.some((text) => rolesSuggestedBy(text).has(role));
    if (texts.length > 1 && heads("driver")) {
      const headsResults =
        heads("round") ||
        heads("circuit") ||
        texts.some((text) => circuitNamed(text) || readRaceHeading(text).round);
      return headsResults ? "doubtful-table" : "table";
    }
    if (texts.length > 1 && texts.every((text) => rolesSuggestedBy(text).size > 0 || isAFigure(text)))
      return lastResult > row && !apart ? "doubtful-table" : "table";
    const title = headingKey(texts[0] ?? "");
    const ofTeams =
      TEAMS_TITLE.test(title) || (apart && texts.some((text) => TEAMS_TITLE.test(headingKey(text))));
    if (ofTeams && (apart || texts.length > 1)) return "table";
    if (!ofTeams && !(KEY_TITLE.test(title) && texts.length === 1)) return undefined;
    return lastResult > row ? "doubtful-table" : "table";
  }

  function judge(row: number, apart: boolean, headedAgain: boolean): Fate {
    const [name, filled] = [nameOn(row), textsIn(rows, row).filter((text) => !isBlankOrDash(text))];
    const label = name || (filled[0] ?? "");
    const known = entered.has(nameKey(name));
    const sumsUp = isSummary(headingKey(label)) || COUNTS.test(headingKey(label));
    if (!known && sumsUp && !cells(row, rounds).some(readRoundNumber)) return "summary";
    if (perResult && filled.length === 1 && readSeasonTitle(label)?.label === label) return "note";
    if ((headedAgain || apart) && !perResult && seen.has(seenKey(row)) && hasResult(row))
      return "doubtful-table";
    if (headedAgain && (reader.table.titled || reader.table.layout === "totals")) return "doubtful-table";
    if (apart && !perResult && !known && teamsAbove.has(nameKey(name))) return "doubtful-table";
    const table = otherTable(row, apart);
    if (table) return table;

    if (hasResult(row)) {
      if (!perResult && !known && readFinish(name) && cells(row, scored).every(readStatus)) return "note";
      if (
        !perResult &&
        !known &&
        (/[:=]./.test(label) ||
          headsPoints(label) ||
          (row === lastResult &&
            (isAFigure(label) || (cells(row, scored).length > 1 && countsThoseAbove(row)))))
      )
        return "doubtful-row";
      if (!perResult && !known && apart && isAFigure(label)) return "doubtful-table";
      return !known && apart && (isRemark(label) || (!looksLikeAName(label) && namedAlike))
        ? "doubtful-row"
        : "read";
    }
    if (known || cells(row, rounds).some((text) => readRoundNumber(text) || isSpreadsheetError(text)))
      return "read";
    const titlesATable = [1, 2].some((below) => filled.length === 1 && otherTable(row + below, true));
    if (titlesATable && apart) return "note";

    if (perResult) {
      if (name && filled.length > 2 && !(apart && isRemark(filled[0] ?? ""))) return "read";
      if (isRemark(filled[0] ?? "") || readStatus(filled[0] ?? "")) return "note";
      const isFixture =
        rounds.length === 0 &&
        cells(row, circuits).some(
          (text) => namesARace(text) || (!apart && filled.length > 1 && looksLikeAName(text)),
        );
      return isFixture || row < lastResult || (name && !apart && filled.length > 1) ? "read" : "doubtful-row";
    }
    const written = cells(row, scored);
    const namesDrivers = written.length > 0 && written.every((text) => isAbove(row, text));
    if (!name || namesDrivers || isRemark(name) || readFinish(name)) return "note";
    if (filled.length === 1 && SECTION_TITLE.test(headingKey(name))) return "note";
    if (cells(row, teams).length > 0 && looksLikeAName(name)) return "read";
    // Among results, a name alone is as often a greeting or a title as a driver who has yet to race.
    const alone = textsIn(rows, row).filter(Boolean).length === 1;
    const doubtful = alone
      ? titlesATable || lastResult >= 0 || (season.drivers.length > 0 && scored.length === 0)
      : written.some((text) => /\p{Ll}/u.test(text) || readDate(text));
    return !apart && looksLikeAName(name) && !doubtful ? "read" : "doubtful-row";
  }

  return (row, apart, headedAgain) => {
    const fate = judge(row, apart, headedAgain);
    if (fate === "read") {
      seen.add(seenKey(row));
      namedAlike &&= looksLikeAName(nameOn(row));
      for (const team of cells(row, teams)) teamsAbove.add(nameKey(team));
    }
    return fate;
  };
}

/** A sentence, a footnote or a line of a legend. */
export function isRemark(text: string): boolean {
  const words = text.split(" ").length;
  return (
    /[:=]|^[*†‡(^]/.test(text) ||
    !/[\p{L}\p{N}]/u.test(text) ||
    words > 4 ||
    (words > 2 && /[a-z]{3}[.!?]$/.test(text)) ||
    NOTE_WORDS.test(headingKey(text))
  );
}

export function looksLikeAName(text: string): boolean {
  const words = text.split(" ").filter((word) => !PARTICLE.test(word));
  return (
    words.length <= 3 &&
    !/\d{4}|\d[/.-]\d|[!?[\]<>@]/.test(text) &&
    !readDate(text) &&
    (words.length === 1 || words.every((word) => !/^\p{Ll}/u.test(word)))
  );
}
