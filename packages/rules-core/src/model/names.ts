/** Most of a sheet's cells hold nothing but plain words, and one look is much quicker than cleaning them. */
const MORE_THAN_PLAIN_WORDS = /[^\w ]|^ | $| {2}/;

/** Composed accents, single plain spaces, and nothing invisible left over from a copy and paste. */
export function tidyName(text: string): string {
  if (!MORE_THAN_PLAIN_WORDS.test(text)) return text;
  return text
    .replace(/[\u00AD\u200B\u2060\uFEFF]/g, "")
    .normalize("NFC")
    .replace(/\s+/g, " ")
    .trim();
}

/** Two spellings with one key are the same driver, team, season or circuit, whichever keyboard typed them. */
export function nameKey(name: string): string {
  if (!MORE_THAN_PLAIN_WORDS.test(name)) return name.toLowerCase();
  return tidyName(
    name
      .replace(/[‘’‚‛ʼʹʻ′´`]/g, "'")
      .normalize("NFKC")
      .replace(/[“”„‟]/g, '"')
      .replace(/ ?[\p{Pd}−] ?/gu, "-"),
  ).toLowerCase();
}

export function sameName(a: string, b: string): boolean {
  return nameKey(a) === nameKey(b);
}

/** The same letters, accents and punctuation aside: reason enough to ask whether they are one person. */
export function looksLike(a: string, b: string): boolean {
  const letters = (name: string): string => wordsOf(name).join("") || nameKey(name);
  return letters(a) === letters(b);
}

export function wordsOf(name: string): string[] {
  return withoutAccents(nameKey(name)).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** For searching and near misses only: "Räikkönen" and "Raikkonen" may be two people. */
export function withoutAccents(text: string): string {
  if (!MORE_THAN_PLAIN_WORDS.test(text)) return text;
  // Other scripts' marks are parts of their letters.
  return text
    .normalize("NFD")
    .replace(/[\u0300-\u036F]/g, "")
    .normalize();
}

const PROVISIONAL = "@";

/** The id of a driver or team that is known only by name until its league recognises it. */
export function provisionalId(name: string): string {
  return PROVISIONAL + name;
}

/** Names whoever an id points to, even when the season does not hold them. */
export function nameIn(entrants: readonly { id: string; name: string }[], id: string): string {
  const entrant = entrants.find((candidate) => candidate.id === id);
  if (entrant) return entrant.name;
  return id.startsWith(PROVISIONAL) ? id.slice(PROVISIONAL.length) : `“${id}”`;
}

/** The year that a season's name gives, as in "RF90 2026" or "2025–26". */
export function yearInName(name: string): number | undefined {
  return Number(/(?<!\d)(?:19|20)\d\d(?!\d)/.exec(name)?.[0]) || undefined;
}
