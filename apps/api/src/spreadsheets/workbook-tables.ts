import {
  addPoints,
  countryWords,
  driverName,
  isTotalsOnly,
  type Season,
  say,
  series,
  teamName,
  type Words,
} from "@pitboard/rules-core";
import {
  AWAY,
  CALENDAR_TITLE,
  CHAMPIONSHIP_NAMES,
  COLUMNS,
  calendarRounds,
  roundState,
  type StandingsDocument,
  standingsDocuments,
} from "@pitboard/rules-core/documents";
import { houseColumns, resultRows, roleName } from "@pitboard/rules-core/import";

export type Value = string | number | Date | { dropped: number } | undefined;

export interface WorkbookTable {
  name: string;
  headings: string[];
  rows: Value[][];
  /** How many columns stay in view when the rest scroll sideways. */
  frozenColumns?: number;
}

/** Results come first: that is the tab that imports again, here and in most other programs. */
export function workbookTables(season: Season, words: Words): WorkbookTable[] {
  const further = [
    ...standingsDocuments(season).map((table) => championship(table, words)),
    calendar(season, words),
    adjustments(season, words),
  ];
  if (isTotalsOnly(season)) return further.slice(0, 1);
  return [results(season, words), ...further.filter(({ rows }) => rows.length > 0)];
}

const POSITION = say("workbook.position");

function results(season: Season, { t, tell }: Words): WorkbookTable {
  const rows = resultRows(season);
  const further = houseColumns(season, rows);
  return {
    name: t("workbook.results"),
    headings: [
      COLUMNS.round,
      COLUMNS.date,
      COLUMNS.circuit,
      POSITION,
      COLUMNS.drivers,
      COLUMNS.teams,
      COLUMNS.points,
      ...further.map(({ role, heading }) => heading ?? roleName(role)),
    ].map(tell),
    rows: rows.map((row) => [
      row.round,
      day(row.date),
      row.circuit,
      row.position,
      row.driver,
      row.team,
      row.points,
      ...further.map(({ role, cell }) =>
        role === "role" && row.part ? t("workbook.part", { part: row.part }) : cell(row),
      ),
    ]),
  };
}

function championship(
  { championship, rounds, lines, adjusted }: StandingsDocument,
  { t, tell }: Words,
): WorkbookTable {
  const dropping = lines.some(({ scores }) => scores.some((score) => score?.dropped));
  const withTeam = championship === "drivers";
  return {
    name: tell(CHAMPIONSHIP_NAMES[championship]),
    frozenColumns: 2,
    headings: [
      POSITION,
      COLUMNS[championship],
      ...(withTeam ? [COLUMNS.teams] : []),
      COLUMNS.points,
      ...rounds.map(({ n, circuit }) => t("workbook.round", { n, circuit })),
      ...(dropping ? [t("workbook.dropped")] : []),
      ...(adjusted ? [COLUMNS.adjustments] : []),
    ].map(tell),
    rows: lines.map(({ position, entrant, points, scores, adjustment }) => [
      position,
      entrant.name,
      ...(withTeam ? [entrant.team] : []),
      points,
      ...rounds.map(({ n }) => {
        const score = scores[n - 1];
        if (score?.away) return tell(AWAY);
        return score?.dropped ? { dropped: score.points } : score?.points;
      }),
      ...(dropping
        ? [scores.reduce((sum, score) => (score?.dropped ? addPoints(sum, -score.points) : sum), 0)]
        : []),
      ...(adjusted ? [adjustment] : []),
    ]),
  };
}

function calendar(season: Season, { t, tell }: Words): WorkbookTable {
  const marked = season.rounds.some(({ points, friendly }) => points || friendly);
  return {
    name: tell(CALENDAR_TITLE),
    headings: [
      COLUMNS.round,
      COLUMNS.date,
      COLUMNS.circuit,
      COLUMNS.country,
      t("workbook.multiplier"),
      t("workbook.state"),
      ...(marked ? [t("workbook.scoring")] : []),
    ].map(tell),
    rows: calendarRounds(season).map((round) => [
      round.n,
      day(round.date),
      round.circuit,
      round.country && tell(countryWords(round.country)),
      round.multiplier,
      tell(roundState(round)),
      ...(marked ? [tell(series(round.marks))] : []),
    ]),
  };
}

function adjustments(season: Season, { tell }: Words): WorkbookTable {
  return {
    name: tell(COLUMNS.adjustments),
    headings: [COLUMNS.round, COLUMNS.drivers, COLUMNS.teams, COLUMNS.points, COLUMNS.reason].map(tell),
    rows: season.adjustments.map(({ round, driverId, teamId, points, reason }) => [
      round,
      driverId && driverName(season, driverId),
      teamId && teamName(season, teamId),
      points,
      reason,
    ]),
  };
}

function day(date: string | undefined): Date | undefined {
  return date === undefined ? undefined : new Date(date);
}
