import {
  COLUMN_ROLES,
  columnLetter,
  columnTopic,
  ignoredColumns,
  type Rows,
  roleName,
  type SheetChoices,
  type Table as SheetTable,
  withAnswer,
} from "@pitboard/rules-core/import";
import type { ReactNode } from "react";
import { t, tell } from "../../language/words";
import { Badge } from "../../ui/Badge";
import { Card } from "../../ui/Card";
import { SelectField } from "../../ui/Field";
import { Table } from "../../ui/Table";
import styles from "./Import.module.css";

const SHOWN = { rows: 3, headerRows: 20 };

interface Props {
  rows: Rows;
  table: SheetTable;
  choices: SheetChoices;
  onChoose(choices: SheetChoices): void;
  /** Further choices about how the sheet is read. */
  children?: ReactNode;
}

/** The top of the sheet, with what each column was taken for. */
export function Columns({ rows, table, choices, onChoose, children }: Props): ReactNode {
  const { headerRow, layout } = table;
  const ignored = ignoredColumns(table).map(tell);
  const columns = table.columns
    .map((column, index) => ({ ...column, index, letter: columnLetter(index) }))
    .filter(({ heading, samples }) => heading || samples.length > 0);
  const filledRows = rows.flatMap((cells, row) => (cells.some(Boolean) ? [row] : []));
  const candidates = filledRows.filter((row, index) => index < SHOWN.headerRows || row === headerRow);

  return (
    <Card title={t("import.columns.title")} action={<Badge>{t(`import.layout.${layout}`)}</Badge>}>
      <div className={styles.cells}>
        <Table label={t("import.columns.table")}>
          <thead>
            <tr>
              {columns.map(({ index, letter, heading }) => (
                <th key={index} scope="col">
                  {letter} · {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            <tr className={styles.roles}>
              {columns.map(({ index, letter, role }) => (
                <td key={index}>
                  <SelectField
                    label={t("import.columns.holds", { letter })}
                    hideLabel
                    options={COLUMN_ROLES.map((value) => ({ value, label: tell(roleName(value)) }))}
                    value={role}
                    onChange={(chosen = "ignored") =>
                      onChoose(withAnswer(choices, columnTopic(index, table), chosen))
                    }
                  />
                </td>
              ))}
            </tr>
            {filledRows
              .filter((row) => row > headerRow)
              .slice(0, SHOWN.rows)
              .map((row) => (
                <tr key={row}>
                  {columns.map(({ index, role }) => (
                    <td key={index} data-ignored={role === "ignored"}>
                      {rows[row]?.[index]}
                    </td>
                  ))}
                </tr>
              ))}
          </tbody>
        </Table>
      </div>
      {ignored.length > 0 && (
        <ul className="plain-list muted small">
          {ignored.map((reason) => (
            <li key={reason}>{reason}</li>
          ))}
        </ul>
      )}
      <div className={`fields ${styles.reading}`}>
        <SelectField
          label={t("import.columns.headings")}
          options={candidates.map((row) => ({
            value: `${row}`,
            label: t("import.columns.row", {
              row: row + 1,
              cells: rows[row]?.filter(Boolean).join(", ").slice(0, 40),
            }),
          }))}
          value={`${headerRow}`}
          onChange={(row) => onChoose({ ...choices, headerRow: Number(row), column: undefined })}
        />
        {children}
      </div>
    </Card>
  );
}
