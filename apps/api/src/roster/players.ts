import { z } from "zod";
import type { Transaction } from "../database/database";
import { type List, pointingTo } from "../seasons/entrants";

/** Everybody who plays for a team or a driver, by id. */
export const playersSchema = z.object({
  members: z.array(z.string()),
  invitations: z.array(z.string()),
  links: z.array(z.string()),
});
type Players = z.output<typeof playersSchema>;

export async function playersOf(tx: Transaction, list: List, id: string): Promise<Players> {
  const theirs = { where: pointingTo(list, id) };
  return {
    members: (await tx.membership.findMany(theirs)).map(({ userId }) => userId),
    invitations: (await tx.invitation.findMany(theirs)).map(({ id }) => id),
    links: (await tx.playerLink.findMany(theirs)).map(({ id }) => id),
  };
}

/** Players, and their links, go where their results go. */
export async function movePlayers(
  tx: Transaction,
  list: List,
  players: Players,
  from: string,
  to: string,
): Promise<void> {
  const [seat, data] = [pointingTo(list, from), pointingTo(list, to)];
  await tx.membership.updateMany({ where: { ...seat, userId: { in: players.members } }, data });
  await tx.invitation.updateMany({ where: { ...seat, id: { in: players.invitations } }, data });
  await tx.playerLink.updateMany({ where: { ...seat, id: { in: players.links } }, data });
}
