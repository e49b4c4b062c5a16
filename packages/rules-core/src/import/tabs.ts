import { yearInName } from "../model/names";
import type { Tab } from "./cells";
import { missingColumns } from "./check-columns";
import { type Table, understand } from "./table";

/** The tab to read without asking: the only one that holds results, unless it is hidden. */
export function evidentTab(tabs: readonly Tab[]): Tab | undefined {
  const [first, ...others] = resultTabs(tabs);
  return others.length === 0 && !first?.hidden ? first : undefined;
}

/**
 * The tabs that could hold a workbook's results; with more than one, the person has to choose.
 * A hidden tab counts only if none in view does.
 * A row per result comes first, since a table of drivers beside it is usually worked out from it.
 */
export function resultTabs(tabs: readonly Tab[]): Tab[] {
  const tables = tabs.map(({ rows }) => understand(rows));
  const where = (test: (table: Table) => boolean): Tab[] =>
    tabs.filter((_, index) => tables[index] && test(tables[index]));
  const lacks = (table: Table, layout: Table["layout"], columns: number): boolean =>
    table.layout === layout && missingColumns(table).length === columns;
  const inView = (found: readonly Tab[]): Tab[] => found.filter(({ hidden }) => !hidden);
  const readable = [
    where((table) => lacks(table, "row-per-result", 0) || table.layout === "plain-list"),
    where(
      (table) =>
        lacks(table, "row-per-result", 1) ||
        (["row-per-driver", "row-per-race", "row-per-place"] as const).some((layout) =>
          lacks(table, layout, 0),
        ) ||
        (table.columns.some(({ perhaps }) => perhaps) &&
          !table.columns.some(({ perhaps }) => perhaps === "driver")),
    ),
    where((table) => lacks(table, "totals", 0)),
  ];
  // Tabs named after different years are each a season, whatever their layouts.
  const yearly = inView(tabs.filter((tab) => yearInName(tab.name) && readable.flat().includes(tab)));
  const preferences = [
    new Set(yearly.map(({ name }) => yearInName(name))).size > 1 ? yearly : [],
    ...readable.map(inView),
    ...readable,
    inView(where((table) => missingColumns(table).length < 4)).slice(0, 1),
    inView(where(() => true)).slice(0, 1),
    inView(tabs).slice(0, 1),
  ];
  return preferences.find((found) => found.length > 0) ?? tabs.slice(0, 1);
}
