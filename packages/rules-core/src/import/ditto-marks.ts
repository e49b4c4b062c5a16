import type { Rows } from "./cells";

export const DITTO = "〃";

const MARK = /^(〃|-? ?(["“”„″»]{1,2}|''|’’|,,) ?-?)$/;
const WORD = /^(ditto|dito|[ií]dem|id\.|do\.|dto\.?|same as above)$/;

/** Each ditto mark as the cell that it stands under. With a capital, "Ditto" may be a name. */
export function withoutDittoMarks(rows: Rows): Rows {
  const above: string[] = [];
  return rows.map((cells) =>
    cells.map((cell, column) => {
      const text = cell.trim();
      const isDitto = MARK.test(text) || WORD.test(text) || text === "Idem";
      if (text && !isDitto) above[column] = cell;
      return isDitto ? (above[column] ?? cell) : cell;
    }),
  );
}
