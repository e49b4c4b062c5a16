import type { Season } from "@pitboard/rules-core";
import type { ReactNode } from "react";
import { Badge } from "../../ui/Badge";
import { Card } from "../../ui/Card";
import { dayText } from "../../ui/dates";
import { Flag } from "../../ui/Flag";
import { Table } from "../../ui/Table";

export function CalendarTable({ season }: { season: Season }): ReactNode {
  const dated = season.rounds.some(({ date }) => date);
  return (
    <Card title="Calendar" flush>
      <Table label="Calendar">
        <thead>
          <tr>
            <th scope="col" data-cell="centre">
              Round
            </th>
            <th scope="col">Circuit</th>
            {dated && (
              <th scope="col" data-cell="number">
                Date
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {season.rounds.map(({ id, circuit, country, date, multiplier, cancelled }, index) => (
            <tr key={id}>
              <td data-cell="centre">{index + 1}</td>
              <th scope="row">
                <span className="display">
                  <Flag country={country} /> {circuit}
                </span>{" "}
                {cancelled && <Badge tone="warn">Cancelled</Badge>}
                {multiplier !== 1 && <Badge tone="info">× {multiplier}</Badge>}
              </th>
              {dated && (
                <td data-cell="number" className="muted small">
                  {date && dayText(date)}
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}
