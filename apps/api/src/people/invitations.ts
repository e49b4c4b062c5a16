import type { ResponseOf, Seat } from "@pitboard/contract";
import { say } from "@pitboard/rules-core";
import { digestOf, inDays, newSecret } from "../access/secrets";
import { createAccount, type NewAccount } from "../accounts/credentials";
import type { Transaction } from "../database/database";
import type { Prisma } from "../database/generated/client";
import type { Context } from "../http/handlers";
import { notFound, Problem } from "../http/problem";
import { type Write, writeLeague } from "../writes/write-path";
import { describeSeat } from "./seats";

const INVITATION_DAYS = 7;

export async function invite(
  write: Write,
  seat: Seat,
): Promise<ResponseOf<"POST /leagues/{id}/invitations">> {
  const { tx, leagueId } = write;
  await write.record({ action: say("members.invitedSeat", { seat: await describeSeat(write, seat) }) });
  const { secret, digest } = newSecret();
  const expiresAt = inDays(INVITATION_DAYS);
  await tx.invitation.deleteMany({ where: { leagueId, expiresAt: { lt: new Date() } } });
  const { id } = await tx.invitation.create({ data: { ...seat, leagueId, digest, expiresAt } });
  return { id, secret, expiresAt: expiresAt.toISOString() };
}

export async function withdrawInvitation(write: Write, id: string): Promise<void> {
  const { tx, leagueId } = write;
  const invitation = await tx.invitation.findFirst({ where: { id, leagueId } });
  if (!invitation) throw notFound("invitation");
  await tx.invitation.delete({ where: { id } });
  await write.record({
    action: say("members.withdrewInvitation", { seat: await describeSeat(write, invitation) }),
  });
}

export async function findInvitation(
  tx: Transaction,
  secret: string,
): Promise<Prisma.InvitationGetPayload<{ include: { league: true; team: true; driver: true } }>> {
  const invitation = await tx.invitation.findFirst({
    where: { digest: digestOf(secret), expiresAt: { gt: new Date() } },
    include: { league: true, team: true, driver: true },
  });
  if (invitation) return invitation;
  throw new Problem(404, say("members.invitationExpiredBeen"));
}

/** Seats the newcomer, or else the caller, and gives the league's id. An admin stays one, and a seat is only lost for another. */
export async function acceptInvitation(
  context: Context,
  secret: string,
  newcomer: NewAccount | undefined,
): Promise<string> {
  const { leagueId } = await findInvitation(context.database.prisma, secret);
  const caller = await context.caller();
  const joiner = newcomer ?? caller.account;
  if (!joiner) throw new Problem(401, say("members.signGiveNew"));

  const asJoiner = { ...context, caller: async () => ({ ...caller, name: joiner.name }) };
  return writeLeague(asJoiner, leagueId, async (write) => {
    const { tx } = write;
    // Again, under the lock: an invitation admits one person.
    const { id, role, teamId, driverId } = await findInvitation(tx, secret);
    const userId = "id" in joiner ? joiner.id : await createAccount(tx, joiner);
    const seat = await tx.membership.upsert({
      where: { leagueId_userId: { leagueId, userId } },
      create: { leagueId, userId, role, teamId, driverId },
      update: {
        role: role === "admin" ? role : undefined,
        ...((teamId || driverId) && { teamId, driverId }),
      },
    });
    await tx.invitation.delete({ where: { id } });
    await write.record({ action: say("members.joinedAs", { seat: await describeSeat(write, seat) }) });
    return leagueId;
  });
}
