import { playedBy, type Ruleset, type Season } from "../model/game";
import { LIMITS } from "../model/limits";
import { tidyName } from "../model/names";
import type { Rows } from "./cells";
import type { SheetChoices } from "./choices";
import { withoutDittoMarks } from "./ditto-marks";
import { importTable, type SheetImport } from "./import-table";
import { tableReader } from "./reader";
import { stackedSeasons } from "./season-blocks";
import { seasonsSideBySide } from "./season-columns";
import { askWhetherSeasons, askWhichSeason } from "./seasons";
import { NOBODY } from "./who-is-who";

export type { SheetImport };

/** What a sheet is imported into when it is to be a season of its own. */
export function emptySeason(ruleset: Ruleset, given: { name: string; points?: number[] }): Season {
  const { id, defaults } = ruleset;
  return playedBy(ruleset, {
    name: given.name,
    ruleset: id,
    status: "running",
    options: { ...defaults, points: given.points ?? defaults.points },
    teams: [],
    drivers: [],
    rounds: [],
    adjustments: [],
    waivers: [],
    banned: [],
  });
}

/** Reads a sheet of any layout into a season. Importing the same sheet again changes nothing. */
export function importSheet(
  season: Season,
  written: Rows,
  choices: SheetChoices = {},
  known = NOBODY,
): SheetImport {
  const rows = withoutDittoMarks(written);
  const found = stackedSeasons(rows, season) ?? seasonsSideBySide(rows);
  if (!found) return importTable(season, rows, choices, known, false);

  const reader = tableReader({
    rows,
    season,
    choices,
    table: { layout: "plain-list", headerRow: -1, columns: [] },
  });
  const { blocks, stacked, doubtful } = found;
  const seasons = doubtful ? askWhetherSeasons(reader, blocks) : "several";
  const own = seasons === "one" ? rows : seasons && askWhichSeason(reader, blocks)?.rows();
  const { faults, questions } = reader;
  if (!own) return { rows, faults, questions, notes: [], leftOut: [], races: [] };
  const headerRow = own[choices.headerRow ?? -1]?.length ? choices.headerRow : undefined;
  const imported = importTable(season, own, { ...choices, headerRow }, known, stacked && own !== rows);
  return { ...imported, questions: [...questions, ...imported.questions] };
}

export interface NewSeason {
  /** What tells it from the sheet's other seasons, if there are any. */
  label?: string;
  imported: SheetImport;
}

/** Every season that a sheet holds, oldest first, each read into its own copy of `empty`. */
export function importSeasons(
  empty: Season,
  rows: Rows,
  choices: SheetChoices = {},
  known = NOBODY,
): NewSeason[] {
  const whole = importSheet(empty, rows, choices, known);
  const labels = whole.faults.find(({ question }) => question?.key === "season")?.question?.options;
  if (!labels) return [{ imported: whole }];
  return labels.map(({ answer: label }) => {
    const imported = importSheet(empty, rows, { ...choices, season: label }, known);
    return {
      label,
      imported: {
        ...imported,
        questions: imported.questions.filter(({ question }) => question?.key !== "season"),
      },
    };
  });
}

/** The name of one of several seasons that come in together. */
export function labelledName(name: string, ...labels: (string | undefined)[]): string {
  const label = labels
    .filter(Boolean)
    .join(" ")
    .slice(0, LIMITS.nameLength / 2);
  return label ? tidyName(`${name.slice(0, LIMITS.nameLength - label.length - 1)} ${label}`) : name;
}
