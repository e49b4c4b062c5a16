/** Composed accents, single plain spaces, and nothing invisible left over from a copy and paste. */
export function tidyName(text: string): string {
  return text
    .replace(/[\u00AD\u200B\u2060\uFEFF]/g, "")
    .normalize("NFC")
    .replace(/\s+/g, " ")
    .trim();
}

/** Two spellings with one key are the same driver, team or circuit. */
export function nameKey(name: string): string {
  return tidyName(name).toLowerCase();
}

/** For searching and near misses only: "Räikkönen" and "Raikkonen" may be two people. */
export function withoutAccents(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "");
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
  return id.startsWith(PROVISIONAL) ? id.slice(PROVISIONAL.length) : `The id “${id}”`;
}
