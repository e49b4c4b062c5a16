import { call } from "@pitboard/contract";
import { circuitId } from "@pitboard/rules-core/history";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { seasonKey, useRound, useSeason } from "../../data/season";
import { Card } from "../../ui/Card";

const SHOWN = 5;

/** For any page under rounds/:n. It shows nothing on the league's first visit to a circuit. */
export function PastWinners(): ReactNode {
  const { league } = useSeason();
  const { round, params } = useRound();
  const { data } = useQuery({
    queryKey: [...seasonKey(params.id), "past-winners", params.n],
    queryFn: () => call("GET /seasons/{id}/rounds/{n}/past-winners", { params }),
  });
  if (!data?.races.length) return null;
  const history = `/leagues/${league.id}/circuits/${encodeURIComponent(circuitId(round))}`;
  return (
    <Card
      title="Past winners here"
      action={
        <Link to={history} className="screen-only">
          Circuit history
        </Link>
      }
    >
      <ul className="ruled-list">
        {data.races.slice(0, SHOWN).map(({ seasonId, seasonName, round: n, podium }) => (
          <li key={`${seasonId} ${n}`} className="row-between">
            <span className="display">{podium[0]?.name}</span>
            <span className="muted small">
              {seasonName}, round {n}
            </span>
          </li>
        ))}
      </ul>
    </Card>
  );
}
