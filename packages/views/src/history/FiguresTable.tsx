import { say, type Wording } from "@pitboard/rules-core";
import type { DriverStatistics } from "@pitboard/rules-core/careers";
import { COLUMNS, figure } from "@pitboard/rules-core/documents";
import type { ReactNode } from "react";
import type { Drawn, Kit } from "../kit";
import { Table } from "../parts";
import { HistoryLinks } from "./HistoryLink";

export interface Column<Row> {
  title: Wording;
  cell?: "number" | "points" | "centre" | "fit";
  of(row: Row, kit: Kit): ReactNode;
  /** For a column that a phone has no room for: what stands under the row's name instead. */
  folded?(row: Row, kit: Kit): ReactNode;
}

interface Props<Row> extends Drawn {
  label: string;
  rows: readonly Row[];
  keyOf(row: Row): string | number;
  /** The first names the row, and stays in view. */
  columns: readonly Column<NoInfer<Row>>[];
}

export function FiguresTable<Row>({ kit, label, rows, keyOf, columns }: Props<Row>): ReactNode {
  const { tell } = kit.words;
  const [first, ...others] = columns;
  return (
    <Table label={label}>
      <thead>
        <tr>
          {columns.map((column) => (
            <th
              key={tell(column.title)}
              scope="col"
              className={column.folded && "pb-foldable"}
              data-cell={column.cell}
              data-pinned={column === first || undefined}
            >
              {column.cell || column === first ? (
                tell(column.title)
              ) : (
                <div className="pb-after">{tell(column.title)}</div>
              )}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={keyOf(row)} data-mine={kit.mine?.includes(`${keyOf(row)}`) || undefined}>
            <th scope="row" data-pinned>
              <div className="display pb-words">{first?.of(row, kit)}</div>
              <div className="pb-detail pb-folded">
                {others.map(
                  ({ title, folded }) => folded && <span key={tell(title)}>{folded(row, kit)}</span>,
                )}
              </div>
            </th>
            {others.map(({ title, cell, of, folded }) => (
              <td key={tell(title)} className={folded && "pb-foldable"} data-cell={cell}>
                {cell ? of(row, kit) : <div className="pb-words pb-after">{of(row, kit)}</div>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

export const RACE_FIGURES: Column<Omit<DriverStatistics, "id" | "name">>[] = [
  { title: COLUMNS.points, cell: "points", of: ({ points }, { words }) => words.tell(figure(points)) },
  { title: say("career.wins"), cell: "number", of: ({ wins }) => wins },
  {
    title: say("career.podiums"),
    cell: "number",
    of: ({ podiums }) => podiums,
    folded: ({ podiums }, { words }) => words.t("career.podium-count", { podiums }),
  },
  {
    title: say("career.starts"),
    cell: "number",
    of: ({ starts }) => starts,
    folded: ({ starts }, { words }) => words.t("career.start-count", { starts }),
  },
];

export function DriversTable({
  kit,
  label,
  drivers,
}: Drawn & {
  label: string;
  drivers: readonly DriverStatistics[];
}): ReactNode {
  return (
    <FiguresTable
      kit={kit}
      label={label}
      rows={drivers}
      keyOf={({ id }) => id}
      columns={[
        { title: COLUMNS.drivers, of: (driver) => <HistoryLinks kit={kit} to="drivers" of={[driver]} /> },
        ...RACE_FIGURES,
      ]}
    />
  );
}
