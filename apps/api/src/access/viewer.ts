import type { Account } from "@pitboard/contract";
import { parseCookies } from "better-auth/cookies";
import type { Request, Response } from "express";
import type { Services } from "../services";
import { SESSION_DAYS } from "./auth";
import { digestOf } from "./secrets";

const COOKIE = "pitboard";

/** Whoever made a request: an account, the holder of a team link, or, with neither, anyone at all. */
export interface Viewer {
  account?: Account;
  team?: { id: string; name: string; leagueId: string };
  memberships: { leagueId: string; role: string; teamId: string | null }[];
}

export const NOBODY: Viewer = { memberships: [] };

/** A session's token or a team link's secret, from the Authorization header or the cookie. */
export function credentialOf({ headers }: Request): string | undefined {
  return (
    headers.authorization?.match(/^Bearer +(\S+)$/i)?.[1] ?? parseCookies(headers.cookie ?? "").get(COOKIE)
  );
}

export function rememberCredential(request: Request, response: Response, credential: string): void {
  const maxAge = SESSION_DAYS * 24 * 60 * 60 * 1000;
  response.cookie(COOKIE, credential, { httpOnly: true, sameSite: "lax", secure: request.secure, maxAge });
}

export function forgetCredential(response: Response): void {
  response.clearCookie(COOKIE);
}

export async function identify({ database: { prisma } }: Services, request: Request): Promise<Viewer> {
  const credential = credentialOf(request);
  if (!credential) return NOBODY;
  const digest = digestOf(credential);
  const user = await prisma.user.findFirst({
    where: { sessions: { some: { token: digest, expiresAt: { gt: new Date() } } } },
    select: { id: true, name: true, username: true, siteAdmin: true, memberships: true },
  });
  if (user) {
    const { memberships, ...account } = user;
    return { account, memberships };
  }
  const team = await prisma.team.findFirst({
    where: { links: { some: { digest } } },
    select: { id: true, name: true, leagueId: true },
  });
  return team
    ? { team, memberships: [{ leagueId: team.leagueId, role: "player", teamId: team.id }] }
    : NOBODY;
}
