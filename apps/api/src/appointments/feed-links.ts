import { say } from "@pitboard/rules-core";
import { digestOf } from "../access/secrets";
import { credentialOf } from "../access/viewer";
import type { Context } from "../http/handlers";
import { Problem } from "../http/problem";
import type { StoredSeason } from "../seasons/load";

/** A feed address belongs to the account that made it or to the very player link, and goes when that does. */
export async function feedOwner({
  caller,
  database,
  request,
}: Context): Promise<{ userId: string } | { playerLinkId: string }> {
  const { account } = await caller();
  if (account) return { userId: account.id };
  const digest = digestOf(credentialOf(request) ?? "");
  const link = await database.prisma.playerLink.findUnique({ where: { digest } });
  if (!link) throw new Problem(401, say("access.signInFirst"));
  return { playerLinkId: link.id };
}

/** The season that a feed address opens, while its owner may still read it. */
export async function seasonOfFeed({ database, seasons }: Context, secret: string): Promise<StoredSeason> {
  const link = await database.prisma.feedLink.findUnique({
    where: { digest: digestOf(secret) },
    select: {
      season: { select: { id: true, revision: true, leagueId: true } },
      user: { select: { siteAdmin: true, memberships: true } },
    },
  });
  const { season, user } = link ?? {};
  const hasLeft =
    user && !user.siteAdmin && !user.memberships.some(({ leagueId }) => leagueId === season?.leagueId);
  if (!season || hasLeft) throw new Problem(404, say("feed.revoked"));
  return seasons.read(season);
}
