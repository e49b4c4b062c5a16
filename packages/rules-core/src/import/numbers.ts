import { plain } from "./cells";

/** "3", "3.", "2.5", "2,5" and "3.0E+00". */
export function readNumber(text: string): number | undefined {
  const digits = plain(text);
  // A comma before three digits separates thousands as often as it marks a fraction.
  if (!/^\+?\d{1,15}(\.\d{0,20}|,\d{1,2})?(e[+-]?\d{1,2})?$/.test(digits)) return undefined;
  return Number(digits.replace(",", "."));
}

const ORDINAL_ENDING =
  /^# ?|(?<=\d)\.? ?(st|nd|rd|th|i?e(re?|me)?|re|nde|[oa°]|(er|nd|[rdtmvn])[oa]|te[rs]?)\.?$|(?<=^\d+)\)$/g;

/** A whole number from 1, bare or as "3rd", "3e", "3º", "3." or "#3". */
export function readOrdinal(text: string): number | undefined {
  const number = readNumber(plain(text).replace(ORDINAL_ENDING, ""));
  return number !== undefined && Number.isInteger(number) && number >= 1 ? number : undefined;
}

export const ROUND_WORD =
  /(?:round|race|rnd|rd|gp|manche|course|[eé]preuve|gara|prova|tappa|rennen|runde|lauf|carrera|ronda|prueba|giornata|jornada|[rmg](?=\.? ?#?\d)|r)\.? ?/;
const BESIDE_A_ROUND = new RegExp(`^${ROUND_WORD.source}(n[o°]\\.? ?)?| ${ROUND_WORD.source}$`);

/** "3", "R3", "Round 3", "3e manche". */
export function readRoundNumber(text: string): number | undefined {
  return readOrdinal(plain(text).replace(BESIDE_A_ROUND, ""));
}

/** Under a heading that says it is the round: also "Week 3", "3/8" and "Round 3 of 8". */
export function readRoundCell(text: string): number | undefined {
  const bare = plain(text).replace(/(?<=\d) ?(\/| (of|sur|di|von|de) ) ?\d{1,3}$/, "");
  return readRoundNumber(bare) ?? readOrdinal(bare.replace(/^\p{L}+\.? ?(?=\d{1,3}$)/u, ""));
}
