import type { ReactNode } from "react";
import { Outlet } from "react-router";
import { useSeason } from "../data/season";
import { Badge } from "../ui/Badge";
import { Notice } from "../ui/Notice";
import { Masthead } from "./Masthead";
import { Content } from "./Shell";

export function SeasonLayout(): ReactNode {
  const { league, season, path, rights, archived, online } = useSeason();
  const started = season.status !== "draft";
  return (
    <>
      <Masthead
        parent={{ to: `/leagues/${league.id}`, label: league.name }}
        title={season.name}
        badges={
          <>
            {season.status === "draft" && <Badge tone="warn">Draft</Badge>}
            {season.status === "closed" && <Badge>Final</Badge>}
            {archived && <Badge tone="warn">Archived</Badge>}
          </>
        }
        tabs={[
          (started || !rights.direct) && { to: path, label: "Home", end: true },
          !started && rights.direct && { to: `${path}/set-up`, label: "Set-up" },
          started && { to: `${path}/standings`, label: "Standings" },
          { to: `${path}/calendar`, label: "Calendar" },
          started && { to: `${path}/outlook`, label: "Outlook" },
          started && { to: `${path}/charts`, label: "Charts" },
          started && { to: `${path}/report`, label: "Report" },
          started && { to: `${path}/export`, label: "Export" },
          { to: `${path}/log`, label: "History" },
          started && rights.direct && { to: `${path}/settings`, label: "Settings" },
        ]}
      />
      <Content>
        {!online && (
          <Notice tone="warn">Offline. This page will catch up as soon as Pitboard can be reached.</Notice>
        )}
        <Outlet />
      </Content>
    </>
  );
}
