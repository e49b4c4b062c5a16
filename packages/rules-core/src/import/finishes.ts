import type { FinishStatus } from "../model/vocabulary";
import { anyOf, plain } from "./cells";
import { readNumber, readOrdinal } from "./numbers";
import { saysAbsent, saysDidNotStart, saysDisqualified, saysFinished, saysRetired } from "./status-words";

/** What one cell says about a car's race. A bare number has both readings. */
export interface Finish {
  status: FinishStatus;
  place?: number;
  points?: number;
  /** Written as a dead heat. */
  shared?: boolean;
  /** Not there at all, and so not in the result. */
  absent?: boolean;
}

const STATUSES: [Finish, (word: string) => boolean][] = [
  [{ status: "retired" }, saysRetired],
  [{ status: "disqualified" }, saysDisqualified],
  [{ status: "did-not-start" }, saysDidNotStart],
  [{ status: "did-not-start", absent: true }, saysAbsent],
];

/** A time, or a gap such as "+1 Lap". */
const TIME_OR_GAP = /^(?!\d+$)(\+|a)? ?\d[\d:.,'" hms]*(laps?|turns?|tours?|gir[oi]|runden?|vueltas?)?$/;

/** Footnotes, stars and bold. */
const FOOTNOTES =
  /[<[]\/?[biu][>\]]|~~|(?<=.)\[\w{1,2}\]|[*†‡§¶^_★☆⭐🏆⁰¹²³⁴-⁹]|[🥇🥈🥉](?= ?\d)|(?<=\d\S{0,3} ?)[🥇🥈🥉]|\uFE0F?\u20E3|(?<=\d)[#+]$/giu;
/** Pole position and the fastest lap. */
const HONOURS = /(?<=\d\D{0,4}?)[ ,/+]*\(?(?:(?:pole|fastest lap|pp|fl|mt|gv|sr|vr|p|f)[ ,/+]*){1,2}\)?$/;
/** The points beside a place, or the place beside its points. */
const SECOND_FIGURE =
  /(?<=\d\D{0,3}?) ?\(\+?\d+([.,]\d+)? ?(pts?)?\)$|(?<=\d[^\d\s/]{1,3}) ?\/ ?\d+( ?pts?)?$|(?<=^\d+) ?\+ ?\d$/;
const TIED = "=|tied?|joint|ex[ -]?(ae|æ|e)quo|(a )?pari merito|geteilt|empate|empatad[oa]";
const DEAD_HEAT = new RegExp(`^((${TIED}) ?|t[- ]?)(?=p?\\d)|(?<=.) ?\\(?(${TIED})\\)?$|(?<=^\\d+)t$`);
const LEVEL_WITH_THE_LAST = new RegExp(`^(${TIED})$`);
const LAP = /\b(lap|tour|giro|runde|vuelta) \d+|\b\d+\S{0,4} (lap|tour|giro|runde|vuelta)\b/;
const PLACES_IN_WORDS = [
  "🥇, first, winner, premier, premiere, vainqueur, primo, prima, vincitore, erste, erster, sieger, primero, primera, ganador",
  "🥈, second, runner up, deuxieme, seconde, secondo, seconda, zweite, zweiter, segundo, segunda",
  "🥉, third, troisieme, terzo, terza, dritte, dritter, tercero, tercera",
  "fourth, quatrieme, quarto, quarta, vierte, vierter, cuarto, cuarta",
  "fifth, cinquieme, quinto, quinta, funfte, funfter",
  "sixth, sixieme, sesto, sesta, sechste, sechster, sexto, sexta",
  "seventh, septieme, settimo, settima, siebte, siebter, septimo, septima",
  "eighth, huitieme, ottavo, ottava, achte, achter, octavo, octava",
  "ninth, neuvieme, nono, nona, neunte, neunter, noveno, novena",
  "tenth, dixieme, decimo, decima, zehnte, zehnter",
].map((words) => anyOf(words));

function wordKey(text: string): string {
  return plain(text).replaceAll(".", "").replaceAll("-", " ");
}

/** The way in which a car failed to finish, if that is all that the text says. */
export function readStatus(text: string): Finish | undefined {
  const key = wordKey(text);
  return STATUSES.find(([, matches]) => matches(key))?.[0];
}

/** What a Status column says of a car. */
export function readOutcome(text: string): Finish | undefined {
  const finished = saysFinished(wordKey(text)) || TIME_OR_GAP.test(plain(text));
  if (finished) return { status: "finished" };
  // Some programs number their statuses.
  return /^\d+$/.test(text) ? undefined : readFinish(text);
}

/** "=" or "ex aequo", with no place of its own. */
export function sharesThePlaceAbove(text: string): boolean {
  return LEVEL_WITH_THE_LAST.test(plain(text));
}

/** Pole position, the fastest lap or the lap of a retirement, and nothing else. */
export function isAnAside(text: string): boolean {
  return `1 ${plain(text)}`.replace(HONOURS, "") === "1" || plain(text).replace(LAP, "") === "";
}

export function hasSecondFigure(text: string): boolean {
  return SECOND_FIGURE.test(text);
}

/** "3", "3rd", "P3", "3†", "3=", "Ret", "Ret (engine)", and "DNF 7" for a retirement that was classified 7th. */
export function readFinish(written: string): Finish | undefined {
  if (written.length > 40 || sharesThePlaceAbove(written)) return undefined;
  // Tables put a dropped score in brackets.
  const text = plain(written.replace(FOOTNOTES, "").replace(/^\((.+)\)$|^\[(.+)\]$/, "$1$2")).trim();
  const alone = text.replace(DEAD_HEAT, "");
  const finish = readUnmarked(alone) ?? readUnmarked(alone.replace(SECOND_FIGURE, "").replace(HONOURS, ""));
  if (alone === text) return finish;
  return finish?.place ? { status: finish.status, place: finish.place, shared: true } : undefined;
}

function readUnmarked(text: string): Finish | undefined {
  const points = readNumber(text.replace(/ ?(pts?|points?|pkt|punkte|punti|ptos|puntos)\.?$/, ""));
  const place = readPlace(text);
  if (points !== undefined || place !== undefined) return { status: "finished", place, points };

  const status = readStatus(text);
  if (status) return status;
  const words = text.replace(LAP, "").match(/[^ (),:]+/g) ?? [];
  const [code, ...others] = words.flatMap((word) => readStatus(word) ?? []);
  // After "DSQ", a word such as "collision" is the reason for it.
  const remarks = /^[^(]+\(\D+\)$/.test(text);
  if (!code || (!remarks && others.some((other) => other !== code))) return undefined;
  const [classified] = words.flatMap((word) => readPlace(word) ?? []);
  if (classified) return words.length === 2 ? { ...code, place: classified } : undefined;
  return readStatus(words[0] ?? "") ? code : undefined;
}

function readPlace(text: string): number | undefined {
  const bare = text.replace(
    /^(p|pos|place|platz|puesto)\.? ?(?=\d)| (place|platz|posto|classificato|puesto|lugar|clasificado)$/,
    "",
  );
  return readOrdinal(bare) ?? (PLACES_IN_WORDS.findIndex((means) => means(wordKey(bare))) + 1 || undefined);
}

/** What a tick under this heading would say. Under "Engine" stands a repair, and "NA" is as likely a region. */
export function tickedStatus(heading: string): Finish | undefined {
  const word = heading.replace(/[¿ ]*\?$|^¿/g, "");
  if (saysFinished(wordKey(word))) return { status: "finished" };
  return /^(dnf|dsq|dq|dns|ret|ab|rit|aus|elimin|out|crash)/i.test(word) ? readStatus(word) : undefined;
}
