import { LRUCache } from "lru-cache";

const OFTEN = 10;
/** Each connection keeps them all, and a statement's text varies with the length of its lists. */
const MOST_PREPARED = 150;

/**
 * Gives a name to each statement that is used often, and the empty one to the rest. PostgreSQL plans a named
 * statement once, and planning is most of what a small one costs.
 */
export function statementNamer(): (statement: { sql: string }) => string {
  const uses = new LRUCache<string, number>({ maxSize: 1_000_000, sizeCalculation: (_, sql) => sql.length });
  const names = new Map<string, string>();
  return ({ sql }) => {
    if (!names.has(sql) && names.size < MOST_PREPARED) {
      const used = (uses.get(sql) ?? 0) + 1;
      if (used < OFTEN) uses.set(sql, used);
      else names.set(sql, `often-${names.size}`);
    }
    return names.get(sql) ?? "";
  };
}
