import type { Account, Rights } from "@pitboard/contract";

/** The league, and the season if any, that a route's path names. */
export interface Scope {
  leagueId: string;
  visibility: string;
  season?: { id: string; revision: number; directorId: string | null };
}

/** Whoever made a request: an account, the holder of a player link, or, with neither, anyone at all. */
export interface Viewer {
  account?: Account;
  /** The team or the driver that their link is for. */
  link?: { list: "teams" | "drivers"; id: string; name: string; leagueId: string };
  memberships: { leagueId: string; role: string; teamId: string | null; driverId: string | null }[];
}

export interface Caller extends Viewer {
  /** How the history names them. */
  name: string;
  rights: Rights;
}
