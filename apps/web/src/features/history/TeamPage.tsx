import { call } from "@pitboard/contract";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useParams } from "react-router";
import { leagueKey, useLeague } from "../../data/league";
import { Card } from "../../ui/Card";
import { Loaded } from "../../ui/Loaded";
import { PageHeader } from "../../ui/PageHeader";
import { DriversTable } from "./FiguresTable";
import { HistoryLinks } from "./HistoryLink";
import { SeasonsCard } from "./SeasonsCard";
import { Totals } from "./Totals";

export function TeamPage(): ReactNode {
  const { id } = useLeague();
  const { teamId = "" } = useParams();
  const query = useQuery({
    queryKey: [...leagueKey(id), "team-history", teamId],
    queryFn: () => call("GET /leagues/{id}/teams/{teamId}/history", { params: { id, teamId } }),
  });
  return (
    <Loaded query={query}>
      {(team) => (
        <>
          <PageHeader title={team.name} eyebrow="Team" />
          <Totals of={team.totals} colour={team.colour} />
          <SeasonsCard
            seasons={team.seasons}
            company={{ title: "Drivers", of: ({ drivers }) => <HistoryLinks to="drivers" of={drivers} /> }}
          />
          {team.drivers.length > 0 && (
            <Card title="In this team's cars" flush>
              <DriversTable label="The team's drivers" drivers={team.drivers} />
            </Card>
          )}
        </>
      )}
    </Loaded>
  );
}
