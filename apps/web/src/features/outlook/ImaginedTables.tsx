import {
  type Championship,
  earnedHonours,
  nextRound,
  placesGained,
  type Season,
  standings,
} from "@pitboard/rules-core";
import type { ReactNode } from "react";
import { useSeason } from "../../data/season";
import { Badge } from "../../ui/Badge";
import { Card } from "../../ui/Card";
import { CHAMPIONSHIPS, StandingsTable } from "../standings/StandingsTable";

/** Both tables as they would be, with the places gained on today's. `children` go under the last of them. */
export function ImaginedTables({ imagined, children }: { imagined: Season; children: ReactNode }): ReactNode {
  const tables = standings(imagined);
  const moves = placesGained(standings(useSeason().season), tables);
  const honours = nextRound(imagined) ? undefined : earnedHonours(imagined);
  const badge = (championship: Championship, id: string): ReactNode => (
    <>
      {honours?.[championship].includes(id) && <Badge tone="gold">Champion</Badge>}
      {honours?.expelled.includes(id) && <Badge tone="bad">Expelled</Badge>}
    </>
  );

  return CHAMPIONSHIPS.filter(({ key }) => tables[key].length > 0).map(({ key, title }, index, shown) => (
    <div key={key} className="stack">
      <Card title={title} flush>
        <StandingsTable
          championship={key}
          rows={tables[key]}
          moves={moves[key]}
          badge={({ id }) => badge(key, id)}
        />
      </Card>
      {index === shown.length - 1 && children}
    </div>
  ));
}
