import type { Bonus, Driver } from "../model/facts";
import type { Season } from "../model/game";
import { LIMITS } from "../model/limits";
import { findBonus } from "../scoring/classification";
import { anyOf, plain } from "./cells";
import { headingKey } from "./headings";
import { readNumber } from "./numbers";
import type { SampledColumn } from "./race-columns";
import type { HouseRole } from "./roles";

// How the columns that house rules add to a results sheet are headed and filled.

/** Why a driver's row is not a regular's race. */
export type Part = NonNullable<Driver["role"]> | "away";

export const TICK = "x";

const PARTS: [Part | "regular", (word: string) => boolean][] = [
  [
    "guest",
    anyOf("guest, wild card, wildcard, invite, invitee, ospite, gast, gastfahrer, invitado, invitada"),
  ],
  [
    "reserve",
    anyOf(
      "reserve, stand in, substitute, sub, reserviste, remplacant, remplacante, riserva, sostituto",
      "ersatz, ersatzfahrer, reserva, suplente",
    ),
  ],
  ["away", anyOf("away, absent, absente, absence, assente, abwesend, ausente")],
  ["regular", anyOf("regular, titulaire, titolare, stammfahrer, titular")],
];

export function readPart(text: string): Part | "regular" | undefined {
  return PARTS.find(([, matches]) => matches(headingKey(text)))?.[0];
}

export function readTick(text: string): boolean | undefined {
  if (/^(x|y|yes|oui|si|ja|true|vrai|vero|wahr|verdadero|\+?1|[*✓✔✅]\uFE0F?)$/u.test(plain(text)))
    return true;
  return /^(no?|non|nein|false|faux|falso|falsch|0|[-–—])$/.test(plain(text)) ? false : undefined;
}

/** "2" and "x2". */
export function readFactor(text: string): number | undefined {
  const factor = readNumber(text.replace(/^[x×] ?| ?[x×]$/i, ""));
  return factor !== undefined && factor <= LIMITS.multiplier ? factor : undefined;
}

/** With spaces between, since a spreadsheet would make a date of 3-2-1. */
export function pointsTableText(points: readonly number[]): string {
  return points.join(" ") || "0";
}

export function readPointsTable(text: string): number[] | undefined {
  const points = text.split(/[ ,;–-]+/).map((part) => readNumber(part) ?? Number.NaN);
  return points.every((each) => each <= LIMITS.points) ? points : undefined;
}

/** It says what the bonus pays, so that a season which lacks it can be given it. The same in every language. */
export function bonusHeading({ name, points, within }: Bonus): string {
  return `Bonus: ${name} (${points < 0 ? "" : "+"}${points}${within ? `, top ${within}` : ""})`;
}

const BONUS_HEADING =
  /^bonus ?: ?(.{1,80}?)(?: \(([+-]\d{1,5}(?:\.\d+)?)(?:, top ([1-9]\d?|1\d\d|200))?\))?$/i;

/** The season's own bonus of that name, or else the one that the heading describes. */
export function bonusHeadedBy(heading: string, season?: Season): Bonus | undefined {
  const [, name = heading, points, within] = BONUS_HEADING.exec(heading) ?? [];
  const described = points
    ? { name, points: Number(points), within: Number(within) || undefined }
    : undefined;
  return (season && findBonus(season.options, name)) ?? described;
}

const HEADINGS: [HouseRole, heads: (key: string) => boolean, holds: (text: string) => unknown][] = [
  ["role", anyOf("role, ruolo, rolle, rol"), readPart],
  [
    "stand-in",
    anyOf(
      "stands in for, standing in for, stand in for, sub for, remplace, sostituisce, ersatz fur, sustituye a",
    ),
    String,
  ],
  [
    "friendly",
    anyOf("friendly, course amicale, amicale, amichevole, freundschaftsrennen, amistosa"),
    readTick,
  ],
  [
    "multiplier",
    anyOf(
      "multiplier, coefficient, coef, coefficiente, moltiplicatore, faktor, multiplikator, multiplicador",
    ),
    readFactor,
  ],
  ["points-table", anyOf("points table, bareme, tabella punti, punkteschema, baremo"), readPointsTable],
];

/** What a column that is otherwise ignored says of the house rules. */
export function houseRoleOf({ heading, samples }: SampledColumn, season?: Season): HouseRole | undefined {
  // Under "Fastest lap" there may be times or names.
  if (bonusHeadedBy(heading, season) && samples.every((text) => readTick(text) !== undefined)) return "bonus";
  return HEADINGS.find(
    ([, heads, holds]) => heads(headingKey(heading)) && samples.some((text) => holds(text) !== undefined),
  )?.[0];
}
