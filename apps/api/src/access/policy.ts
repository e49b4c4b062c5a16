import type { Access, Rights } from "@pitboard/contract";
import { type Player, say } from "@pitboard/rules-core";
import type { Request } from "express";
import type { Prisma } from "../database/generated/client";
import type { Caller, Scope, Viewer } from "../http/caller";
import type { Services } from "../http/handlers";
import { forbidden, notFound, Problem } from "../http/problem";
import { identify } from "./viewer";

// Who may do what is decided here, and nowhere else.

const REFUSALS = {
  play: say("access.onlyLeaguesPlayers"),
  direct: say("access.onlySeriesDirector"),
  administer: say("access.onlyLeagueAdmin"),
};

/** Lets a request through to its route, or refuses it. To an outsider, a private league does not exist. */
export async function admit(
  services: Services,
  request: Request,
  access: Access,
  path: string,
  id: string,
): Promise<{ scope?: Scope; caller(): Promise<Caller> }> {
  const kind = path.match(/^\/(league|season)s\/\{id\}/)?.[1] as "league" | "season" | undefined;
  const scope = kind && (await services.findScope(kind, id));
  let identified: Promise<Caller> | undefined;
  const caller = (): Promise<Caller> => {
    identified ??= identify(services, request).then((viewer) => callerIn(viewer, scope));
    return identified;
  };
  // Most requests are these, and need not ask who is calling.
  if (access === "anyone" || (access === "read" && scope?.visibility === "public")) return { scope, caller };

  const { account, link, rights } = await caller();
  if (access !== "read" && !account && !link) throw new Problem(401, say("access.signInFirst"));
  if (kind && !(scope && (scope.visibility === "public" || rights.play))) throw notFound(kind);

  if (access === "account" && !account) throw forbidden(say("access.linkCannot"));
  if (access === "site-admin" && !account?.siteAdmin) throw forbidden(say("access.onlySiteAdmin"));
  if ((access === "play" || access === "direct" || access === "administer") && !rights[access]) {
    throw forbidden(REFUSALS[access]);
  }
  return { scope, caller };
}

function callerIn(viewer: Viewer, scope: Scope | undefined): Caller {
  const { account, link, memberships } = viewer;
  const membership = memberships.find(({ leagueId }) => leagueId === scope?.leagueId);
  const administer = account?.siteAdmin === true || membership?.role === "admin";
  const direct =
    administer ||
    (membership !== undefined && account !== undefined && scope?.season?.directorId === account.id);
  return {
    ...viewer,
    name: account?.name ?? (link?.list === "teams" ? `${link.name} (team link)` : (link?.name ?? "Someone")),
    rights: {
      administer,
      direct,
      play: direct || membership !== undefined,
      ...playerIn(viewer, scope?.leagueId),
    },
  };
}

/** Whom somebody plays for in a league. */
export function playerIn({ memberships }: Viewer, leagueId?: string): Pick<Rights, "teamIds" | "driverIds"> {
  const { teamId, driverId } = memberships.find((membership) => membership.leagueId === leagueId) ?? {};
  return { teamIds: teamId ? [teamId] : [], driverIds: driverId ? [driverId] : [] };
}

/** The Director acts for everybody, and a player where the rules say that it is theirs to do. */
export function requireOwn({ rights }: Caller, isTheirs: (player: Player) => boolean): void {
  if (!rights.direct && !isTheirs(rights)) throw forbidden(say("access.youDoOnly"));
}

/** The leagues that someone may read, as a filter. */
export function readableLeagues({ account, memberships }: Viewer): Prisma.LeagueWhereInput {
  if (account?.siteAdmin) return { bayOf: null };
  return { OR: [{ visibility: "public" }, { id: { in: memberships.map(({ leagueId }) => leagueId) } }] };
}
