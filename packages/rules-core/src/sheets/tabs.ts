import type { Tab } from "./cells";
import { missingColumns } from "./check-columns";
import { type Table, understand } from "./table";

/**
 * The tabs that could hold a workbook's results; with more than one, the person has to choose.
 * A row per result comes first, since a table of drivers beside it is usually worked out from it.
 */
export function resultTabs(tabs: readonly Tab[]): Tab[] {
  const tables = tabs.map(({ rows }) => understand(rows));
  const where = (test: (table: Table) => boolean): Tab[] =>
    tabs.filter((_, index) => tables[index] && test(tables[index]));
  const lacks = (table: Table, layout: Table["layout"], columns: number): boolean =>
    table.layout === layout && missingColumns(table).length === columns;
  const preferences = [
    where((table) => lacks(table, "row-per-result", 0)),
    where((table) => lacks(table, "row-per-result", 1) || lacks(table, "row-per-driver", 0)),
    where((table) => missingColumns(table).length < 4).slice(0, 1),
    where(() => true).slice(0, 1),
  ];
  return preferences.find((found) => found.length > 0) ?? tabs.slice(0, 1);
}
