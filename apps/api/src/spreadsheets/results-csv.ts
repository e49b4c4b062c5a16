import { findDriver, findTeam, isTotalsOnly, type Season, standings } from "@pitboard/rules-core";
import { type HouseRole, houseColumns, resultRows } from "@pitboard/rules-core/import";
import Papa from "papaparse";
import { withFormulaGuard } from "./formula-guard";

type Cells = (string | number | undefined)[][];

/** Like the other headings, these are the file's format, and the same in every language. */
const HOUSE_HEADINGS: Record<HouseRole, string> = {
  role: "Role",
  "stand-in": "Stands in for",
  friendly: "Friendly",
  multiplier: "Multiplier",
  "points-table": "Points table",
  bonus: "Bonus",
};

function results(season: Season): Cells {
  const rows = resultRows(season);
  const further = houseColumns(season, rows);
  return [
    [
      "Round",
      "Date",
      "Circuit",
      "Position",
      "Driver",
      "Team",
      ...further.map(({ role, heading }) => heading ?? HOUSE_HEADINGS[role]),
    ],
    ...rows.map((row) => [
      row.round,
      row.date,
      row.circuit,
      row.position,
      row.driver,
      row.team,
      ...further.map(({ cell }) => cell(row)),
    ]),
  ];
}

function totals(season: Season): Cells {
  return [
    ["Position", "Driver", "Team", "Points"],
    ...standings(season).drivers.map(({ id, position, name, points }) => [
      position,
      name,
      findTeam(season, findDriver(season, id)?.teamId)?.name,
      points,
    ]),
  ];
}

/** Excel reads a file as UTF-8 only after a byte-order mark, and ignores the mark if a `sep=` line follows. */
export function resultsCsv(season: Season): string {
  const rows = isTotalsOnly(season) ? totals(season) : results(season);
  const guarded = rows.map((row) =>
    row.map((cell) => (typeof cell === "string" ? withFormulaGuard(cell) : cell)),
  );
  const table = Papa.unparse(guarded, {
    // For a program that splits at commas and semicolons alike.
    quotes: (value) => typeof value === "string" && value.includes(";"),
  });
  return `${Papa.BYTE_ORDER_MARK}${table}\r\n`;
}
