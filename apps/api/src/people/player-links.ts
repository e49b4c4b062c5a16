import type { ResponseOf } from "@pitboard/contract";
import { say } from "@pitboard/rules-core";
import { digestOf, newSecret } from "../access/secrets";
import { holderOfLink, rememberCredential } from "../access/viewer";
import type { Context } from "../http/handlers";
import { Problem } from "../http/problem";
import { entering, type List, pointingTo, requireEntrant } from "../seasons/entrants";
import type { Write } from "../writes/write-path";

/** A link cannot be shown again, so a second phone gets another, and the first goes on working. */
export async function addPlayerLink(write: Write, list: List, id: string): Promise<{ secret: string }> {
  const { secret, digest } = newSecret();
  await admitByLink(write, list, id, digest);
  return { secret };
}

/** Makes the secret that has this digest a link of a team's or a driver's. */
export async function admitByLink(write: Write, list: List, id: string, digest: string): Promise<void> {
  const { name } = await requireEntrant(write, list, id);
  await write.tx.playerLink.createMany({ data: { ...pointingTo(list, id), digest }, skipDuplicates: true });
  await write.record({ action: say("members.madeLink", { name }) });
}

export async function revokePlayerLinks(write: Write, list: List, id: string): Promise<void> {
  const { name } = await requireEntrant(write, list, id);
  const { count } = await write.tx.playerLink.deleteMany({ where: pointingTo(list, id) });
  if (count === 0) return;
  await write.readmitScreens();
  await write.record({ action: say("members.revokedLinks", { name }) });
}

export async function openPlayerLink(
  context: Context,
  secret: string,
): Promise<ResponseOf<"POST /team-sessions">> {
  const { prisma } = context.database;
  const { link } = await holderOfLink(prisma, digestOf(secret));
  if (!link) throw new Problem(404, say("members.deadLink"));
  const { list, id, name, leagueId } = link;
  const season = await prisma.season.findFirst({
    where: { ...entering(list, id), status: { in: ["running", "draft"] }, archived: false },
    // A running season comes before a draft.
    orderBy: [{ status: "desc" }, { createdAt: "desc" }],
    select: { id: true },
  });
  rememberCredential(context, secret);
  return { ...(list === "teams" ? { team: name } : { driver: name }), leagueId, seasonId: season?.id };
}
