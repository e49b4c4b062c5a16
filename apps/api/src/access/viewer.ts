import { parseCookies } from "better-auth/cookies";
import type { Request, Response } from "express";
import type { Transaction } from "../database/database";
import type { Viewer } from "../http/caller";
import type { Context, Services } from "../http/handlers";
import { plainPageHost } from "../http/protection";
import { SESSION_DAYS } from "./auth";
import { digestOf, inDays } from "./secrets";

const COOKIE = "pitboard";

const NOBODY: Viewer = { memberships: [] };

export const ACCOUNT_FIELDS = { id: true, name: true, username: true, siteAdmin: true } as const;

/** A session's token or a player link's secret, from the Authorization header or the cookie. */
export function credentialOf({ headers }: Request): string | undefined {
  return (
    headers.authorization?.match(/^Bearer +(\S+)$/i)?.[1] ?? parseCookies(headers.cookie ?? "").get(COOKIE)
  );
}

export function rememberCredential({ request, response, settings }: Context, credential: string): void {
  // A phone on a home network speaks plain HTTP, and would drop a secure cookie.
  const plainHost = plainPageHost(request);
  const publicAddress = URL.parse(settings.publicUrl ?? "");
  const atHome = plainHost !== undefined && plainHost !== publicAddress?.hostname;
  const secure = request.secure || (publicAddress?.protocol === "https:" && !atHome);
  response.cookie(COOKIE, credential, {
    httpOnly: true,
    sameSite: "lax",
    secure,
    expires: inDays(SESSION_DAYS),
  });
}

/** A browser that opens the app keeps its cookie, and its session, for the full term from now. */
export async function renewCookie(context: Context): Promise<void> {
  const { request, database, log } = context;
  const credential = parseCookies(request.headers.cookie ?? "").get(COOKIE);
  if (!credential || credential !== credentialOf(request)) return;
  rememberCredential(context, credential);
  // At most one write a day, and one that a full disk refuses must not keep the app from opening.
  const where = { token: digestOf(credential), expiresAt: { lt: inDays(SESSION_DAYS - 1) } };
  await database.prisma.session
    .updateMany({ where, data: { expiresAt: inDays(SESSION_DAYS) } })
    .catch((error) => log.warn({ err: error }, "A session could not be renewed"));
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
    select: { ...ACCOUNT_FIELDS, memberships: true },
  });
  if (user) {
    const { memberships, ...account } = user;
    return { account, memberships };
  }
  return holderOfLink(prisma, digest);
}

export async function holderOfLink(prisma: Pick<Transaction, "playerLink">, digest: string): Promise<Viewer> {
  const entrant = { select: { id: true, name: true, leagueId: true } };
  const found = await prisma.playerLink.findUnique({
    where: { digest },
    include: { team: entrant, driver: entrant },
  });
  const played = found?.team ?? found?.driver;
  if (!found || !played) return NOBODY;
  const { teamId, driverId } = found;
  return {
    link: { ...played, list: teamId ? "teams" : "drivers" },
    memberships: [{ leagueId: played.leagueId, role: "player", teamId, driverId }],
  };
}
