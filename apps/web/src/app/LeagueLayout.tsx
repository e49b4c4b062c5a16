import type { ReactNode } from "react";
import { Outlet, useParams } from "react-router";
import { useLeagueQuery } from "../data/league";
import { Badge } from "../ui/Badge";
import { Loaded } from "../ui/Loaded";
import { Masthead } from "./Masthead";
import { Content } from "./Shell";

export function LeagueLayout(): ReactNode {
  const { leagueId = "" } = useParams();
  const path = `/leagues/${leagueId}`;
  return (
    <Loaded query={useLeagueQuery(leagueId)}>
      {(league) => (
        <>
          <Masthead
            parent={{ to: "/", label: "All leagues" }}
            title={league.name}
            badges={
              <>
                {league.visibility === "private" && <Badge>Private</Badge>}
                {league.archived && <Badge tone="warn">Archived</Badge>}
              </>
            }
            tabs={[
              { to: path, label: "Seasons", end: true },
              { to: `${path}/records`, label: "Records" },
              league.rights.administer && { to: `${path}/people`, label: "People" },
              league.rights.administer && { to: `${path}/roster`, label: "Roster" },
              league.rights.administer && { to: `${path}/settings`, label: "Settings" },
            ]}
          />
          <Content>
            <Outlet context={league} />
          </Content>
        </>
      )}
    </Loaded>
  );
}
