import "@pitboard/views/styles/history.css";
import type { Kit } from "@pitboard/views";
import { Link } from "react-router";
import { useLeague } from "../../data/league";
import { useChosenDriver } from "../../data/me";
import { words } from "../../language/words";
import { Flag } from "../../ui/Flag";

export function historyPath(leagueId: string, subject: "drivers" | "teams" | "circuits", id: string): string {
  return `/leagues/${leagueId}/${subject}/${encodeURIComponent(id)}`;
}

/** What the views of a league's history are drawn with here. */
export function useHistoryKit(): Kit {
  const { id: leagueId, rights } = useLeague();
  const [chosen] = useChosenDriver(leagueId);
  return {
    words,
    Link,
    Flag,
    entrantHref: ({ kind, id }) => historyPath(leagueId, kind, id),
    circuitHref: (id) => historyPath(leagueId, "circuits", id),
    seasonHref: (id, round) => `/seasons/${id}/${round ? `rounds/${round}` : "standings"}`,
    mine: [chosen?.driverId ?? [], rights.teamIds, rights.driverIds].flat(),
  };
}
