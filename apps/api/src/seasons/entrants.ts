import { sameName, say } from "@pitboard/rules-core";
import type { Entrant, Known, Merge } from "@pitboard/rules-core/roster";
import type { Transaction } from "../database/database";
import type { Prisma } from "../database/generated/client";
import { notFound, refused } from "../http/problem";
import type { Write } from "../writes/write-path";
import { CHRONOLOGY, oldestFirst } from "./chronology";

export type List = Merge["list"];

/** What the Driver and Team tables have in common. */
interface EntrantTable {
  findFirst(query: { where: { leagueId: string; id: string } }): Promise<Known | null>;
  findMany(query: { where: { leagueId: string | { in: string[] } } }): Promise<Known[]>;
  createMany(query: { data: (Entrant & { leagueId: string })[] }): Promise<unknown>;
  update(query: {
    where: { id: string };
    data: { name?: string; formerNames: { push: string } };
  }): Promise<unknown>;
}

export function entrantTable(tx: Transaction, list: List): EntrantTable {
  return list === "drivers" ? tx.driver : tx.team;
}

/** Only within the league that was authorised: another league's id is nobody here. */
export async function requireEntrant(write: Write, list: List, id: string): Promise<Known> {
  const entrant = await entrantTable(write.tx, list).findFirst({ where: { leagueId: write.leagueId, id } });
  if (!entrant) throw notFound(list === "drivers" ? "league-driver" : "league-team");
  return entrant;
}

/** The column in which another table names this driver or team. */
export function pointingTo(list: List, id: string): { driverId: string } | { teamId: string } {
  return list === "drivers" ? { driverId: id } : { teamId: id };
}

/** A filter for the seasons that have this driver or team. */
export function entering(list: List, id: string): Prisma.SeasonWhereInput {
  return { [list]: { some: pointingTo(list, id) } };
}

/** The seasons that have this driver or team, oldest first. */
export async function seasonsEntered(
  { tx, leagueId }: Write,
  list: List,
  id: string,
): Promise<{ id: string; name: string; status: string }[]> {
  const where = { leagueId, ...entering(list, id) };
  return oldestFirst(
    await tx.season.findMany({
      ...CHRONOLOGY,
      where,
      select: { ...CHRONOLOGY.select, name: true },
    }),
  );
}

/** Spells a name better in every season that has it, and says so in each one's history. */
export async function respell(
  write: Write,
  list: List,
  { id, name: old }: Entrant,
  name: string,
): Promise<void> {
  if (name === old) return;
  const { tx, leagueId } = write;
  await requireUnusedName(write, list, { id, name: old }, name);
  const table = entrantTable(tx, list);
  const isLatest = (await table.findFirst({ where: { leagueId, id } }))?.name === old;
  await table.update({
    where: { id },
    data: { name: isLatest ? name : undefined, formerNames: { push: old } },
  });
  const spelt = { where: { teamId: id, name: old } };
  const unchanged = await tx.seasonTeam.findMany({ where: { teamId: id, name: { not: old } } });
  await tx.seasonTeam.updateMany({ ...spelt, data: { name } });

  const reached = (await seasonsEntered(write, list, id)).filter(
    (season) => !unchanged.some(({ seasonId }) => seasonId === season.id),
  );

  const deed = {
    action: say("seasons.renamed", { old, name, seasons: reached.map((season) => season.name) }),
    differences: [{ subject: say("seasons.name"), from: old, to: name }],
  };
  for (const season of reached) await write.record({ ...deed, seasonId: season.id });
  await write.record(deed);
  await write.touchEverySeason();
}

export async function requireUnusedName(
  write: Write,
  list: List,
  entrant: Entrant,
  name: string,
): Promise<void> {
  if (sameName(entrant.name, name)) return;
  const { tx, leagueId } = write;
  const known = await entrantTable(tx, list).findMany({ where: { leagueId } });
  const rivals = await tx.seasonTeam.findMany({
    where: { season: { teams: { some: { teamId: entrant.id } } } },
  });
  const others = [...known, ...rivals.map((rival) => ({ id: rival.teamId, name: rival.name }))];
  if (!others.some((other) => other.id !== entrant.id && sameName(other.name, name))) return;
  const message = say("seasons.leagueAlreadyKnows", { name });
  throw refused([{ rule: "season.integrity", message }]);
}
