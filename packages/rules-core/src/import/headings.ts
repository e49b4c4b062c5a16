import { plain, withoutFootnote } from "./cells";
import { readDate } from "./dates";
import { ROLE_WORDS } from "./heading-words";
import { ROUND_WORD, readNumber, readOrdinal, readRoundNumber } from "./numbers";
import type { NamedRole } from "./roles";

export const LOOSE = 2;

const POINTS = "points|pts|pt|punti|punkte|pkt|puntos|ptos";
const SCORE = "score|punteggio|puntuacion|punktzahl|punktestand";
const HEADS_POINTS = new RegExp(`^((nombre|nb) de )?(${POINTS}|${SCORE})$`);
const HEADS_TOTAL = new RegExp(
  `^((grand|overall|season|final) )?(totals?|totale|tot|gesamt|summe|sum|suma|somme|cumul|σ)( general[e]?| ?(des? )?(${POINTS}|${SCORE}))?$|^(${POINTS}|${SCORE}) (tot|total[ei]?s?|gesamt)$|^(championship|season|overall|final) (${POINTS})$`,
);
const ENDS_IN_POINTS = new RegExp(`[ (](${POINTS})\\.?\\)?$`, "i");
const MEASURE = new RegExp(`[ (–—:-]{1,3}(pos|position|results?|finish|place|platz|${POINTS})\\.?\\)?$`, "i");
const NUMBERED = new RegExp(
  `^(${ROUND_WORD.source}#?)?(\\d{1,3})(?:[.:)]? ?[-–—:·] ?|[.:)] ?|( ))(?=\\D)`,
  "i",
);

const FACTOR = /\d{1,2}(?:[.,]\d{1,2})?/.source;
const MULTIPLIER = new RegExp(
  `[ ,(\\[–—-]+(?:[x×*] ?(${FACTOR})|(${FACTOR}) ?[x×]|(double|doppi[oa]?|doppelte?|dobles?|triple|half|halbe) (?:${POINTS})|(?:${POINTS}) (doubl[eé]s|doppi|dobles)|(double|doppio|doppelt|doble|½)(?=[)\\]]))(?: (?:${POINTS}))?[)\\]]?(?=$|[ ,])`,
  "i",
);
const COUNTING = `${POINTS}|${SCORE}|puntuación|wertung|counts?|compte|vale|zählt|cuenta|puntúa`;
/** "(counts double)", "(coef. 2)" and "(2-fach)". */
const SAID_IN_BRACKETS = new RegExp(
  ` ?(?:[(\\[]|[–—-] )(?:(?:${COUNTING}) )?(?:doubl[eé]s?|doppi[oa]?|doppelte?|dobles?|coeff?\\.? ?(${FACTOR})|(${FACTOR})-?fach)(?: (?:${COUNTING}))?(?:[)\\]]|$)`,
  "i",
);

/** A heading in lower case, without its punctuation or what it has in brackets. */
export function headingKey(heading: string): string {
  return plain(heading.slice(0, 100))
    .replace(/\(.*\)/, " ")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

/** The roles that a heading can stand for, each with how well it fits: 0 is best, and `LOOSE` is worst. */
export function rolesSuggestedBy(heading: string): ReadonlyMap<NamedRole, number> {
  const whole = headingKey(heading);
  const key = whole.replace(
    / ?(?<=.{3})(name|number|no|nr)$|^(nom (du |de l |de la )|nome (del )?|nombre (del )?|n[o]? (de |di )?)/,
    "",
  );
  const words = whole.split(" ");
  const found = new Map<NamedRole, number>();
  for (const { role, fits, qualifiers } of ROLE_WORDS) {
    const fit = fits.get(whole) ?? fits.get(key);
    const qualified = fits.get(words.filter((word) => !qualifiers.has(word)).join(" "));
    // "Final rank" is a season's as often as a race's.
    if (fit !== undefined) found.set(role, fit);
    else if (qualified !== undefined && (qualified < LOOSE || role !== "position"))
      found.set(role, Math.max(1, qualified));
  }
  return found;
}

export function headsACalendar(heading: string): boolean {
  const roles = rolesSuggestedBy(heading);
  return roles.has("round") || roles.has("circuit") || roles.has("date");
}

export function headsTotal(heading: string): boolean {
  return HEADS_TOTAL.test(headingKey(heading));
}

export function headsPoints(heading: string): boolean {
  return HEADS_POINTS.test(headingKey(heading));
}

/** "Monza Pts" and "R3 (points)". */
export function endsInPoints(heading: string): boolean {
  return ENDS_IN_POINTS.test(readMultiplier(heading).name);
}

/** "Spa (x2)" and "Spa, double points". */
export function readMultiplier(text: string): { name: string; multiplier?: number } {
  const [remark, coefficient, times] = SAID_IN_BRACKETS.exec(text) ?? [];
  if (remark)
    return { name: text.replace(remark, "").trim(), multiplier: readNumber(coefficient ?? times ?? "2") };
  const [written, before, after, ...words] = MULTIPLIER.exec(text) ?? [];
  if (!written) return { name: text };
  const word = plain(words.find(Boolean) ?? "");
  const inWords = /^(hal|1)/.test(word) ? 0.5 : word === "triple" ? 3 : 2;
  return { name: text.replace(written, "").trim(), multiplier: readNumber(before ?? after ?? "") ?? inWords };
}

/** "Manche", "Gara" or "Rennen", where a heading is in that language. */
export function raceWordIn(heading: string): string {
  return (
    /Manche|Épreuve|Gara|Prova|Tappa|Giornata|Rennen|Runde|Lauf|Carrera|Ronda|Prueba|Jornada/.exec(
      heading,
    )?.[0] ?? "Race"
  );
}

export interface RaceHeading {
  round?: number;
  circuit?: string;
  /** As written. */
  date?: string;
  multiplier?: number;
}

/** A web page's table has them in its headings. */
const SORTING_ARROWS = / ?[⇅↕▲▼△▽↑↓]+$/;

/** "Monza", "R3", "3. Monza", "Monza Pos", "Round 3: Monza (4 Mar 2026)", "Spa (x2)". */
export function readRaceHeading(written: string): RaceHeading {
  const { name, multiplier } = readMultiplier(` ${withoutFootnote(written.replace(SORTING_ARROWS, ""))}`);
  const { title, date } = withoutDate(name.trim().replace(MEASURE, ""));
  const round = readRoundNumber(title);
  if (round) return { round, date, multiplier };

  // "1ª carrera: Monza" and "Monza (manche 1)".
  const parts = /^(.+?)(?: ?: | [-–—] | \()(.+?)\)?$/.exec(title)?.slice(1) ?? [];
  const numbering = parts.find((part) => readRoundNumber(part) && !readOrdinal(part));
  if (numbering && (numbering === parts[1] || /^\d/.test(numbering)))
    return {
      round: readRoundNumber(numbering),
      circuit: parts.find((part) => part !== numbering),
      date,
      multiplier,
    };

  const [prefix, word, number, onlyASpace] = NUMBERED.exec(title) ?? [];
  // "24 Hours of Spa" is not round 24.
  if (!prefix || (onlyASpace && !word)) return { circuit: title || undefined, date, multiplier };
  return { round: Number(number), circuit: title.slice(prefix.length).trim(), date, multiplier };
}

function withoutDate(heading: string): { title: string; date?: string } {
  if (readDate(heading)) return { title: "", date: heading };
  for (const { index, 0: gap } of /\d/.test(heading) ? heading.matchAll(/[ ,(–—-]+/g) : []) {
    const date = heading.slice(index + gap.length).replace(/\)$/, "");
    if (/\D/.test(date) && readDate(date)) return { title: heading.slice(0, index), date };
  }
  return { title: heading };
}
