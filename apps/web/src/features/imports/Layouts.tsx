import type { ReactNode } from "react";
import { Card } from "../../ui/Card";
import { Table } from "../../ui/Table";
import styles from "./Import.module.css";

const LAYOUTS = [
  {
    title: "A row per result",
    hint: "Date and Team columns are optional. A round with no driver is a race still to come.",
    headings: ["Round", "Circuit", "Position", "Driver"],
    rows: [
      ["1", "Monza", "1", "Ada"],
      ["1", "Monza", "DNF", "Cy"],
      ["2", "Spa", "", ""],
    ],
  },
  {
    title: "A row per driver",
    hint: "A column per race, holding places or points. Totals and other columns are ignored.",
    headings: ["Driver", "Team", "Monza", "Spa"],
    rows: [
      ["Ada", "Amber", "1", "2"],
      ["Bo", "Amber", "2", "3"],
      ["Cy", "Blue", "DNF", "1"],
    ],
  },
];

export function Layouts(): ReactNode {
  return (
    <Card title="Either layout will do">
      <div className="columns">
        {LAYOUTS.map(({ title, hint, headings, rows }) => (
          <div key={title} className={`stack-tight ${styles.cells} ${styles.example}`}>
            <h3>{title}</h3>
            <Table label={title}>
              <thead>
                <tr>
                  {headings.map((heading) => (
                    <th key={heading} scope="col">
                      {heading}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {rows.map((row) => (
                  <tr key={`${row}`}>
                    {headings.map((heading, column) => (
                      <td key={heading}>{row[column]}</td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </Table>
            <p className="muted small">{hint}</p>
          </div>
        ))}
      </div>
    </Card>
  );
}
