import type { Roster } from "@pitboard/contract";
import { mentionedIn, nameIn, say, seasonSchema } from "@pitboard/rules-core";
import { type Known, type Merge, partEntrants } from "@pitboard/rules-core/roster";
import { z } from "zod";
import type { PrismaClient } from "../database/generated/client";
import { notFound, refused } from "../http/problem";
import { entrantTable, seasonsEntered } from "../seasons/entrants";
import { type Handed, handOver, redirectStoredMentions, storeHanded } from "../seasons/hand-over";
import { loadSeasons } from "../seasons/load";
import { clearBays } from "../seasons/loading-bay";
import type { Write } from "../writes/write-path";
import { movePlayers, playersOf, playersSchema } from "./players";

const entrantSchema = z.object({
  id: z.string(),
  name: z.string(),
  archived: z.boolean().optional(),
  formerNames: z.array(z.string()).optional(),
});

/** What a merge keeps, so that it can be undone. */
const joinedSchema = z.object({
  list: z.enum(["drivers", "teams"]),
  duplicate: entrantSchema,
  keeper: entrantSchema,
  /** The seasons that had only the duplicate, with the name that it had there. */
  alone: z.array(z.object({ id: z.string(), name: z.string() })),
  /** The seasons that had both. */
  together: z.array(z.object({ id: z.string(), before: seasonSchema, after: seasonSchema })),
  players: playersSchema,
});
type Joined = z.output<typeof joinedSchema>;

/** Merges in every season that the duplicate entered, archived ones too, or in none. */
export async function mergeAcrossSeasons(
  write: Write,
  merge: Merge & { duplicate: Known; keeper: Known },
  reason?: string,
): Promise<void> {
  const { tx, leagueId } = write;
  const { list, duplicate, keeper } = merge;
  if (duplicate.id === keeper.id)
    throw refused([{ message: say("entrants.chooseSomebodyThan", { keeper: keeper.name }) }]);

  await clearBays(tx, { bayOf: leagueId });
  // The keeper's seasons are judged too, since the duplicate's ban passes to the keeper.
  const entered = [
    ...(await seasonsEntered(write, list, duplicate.id)),
    ...(await seasonsEntered(write, list, keeper.id)),
  ];
  const deed = {
    action: say("entrants.mergedInto", { duplicate: duplicate.name, keeper: keeper.name }),
    reason,
  };
  const handed = await handOver(
    write,
    merge,
    entered.map(({ id }) => id),
    deed,
  );
  const hadBoth = ({ before }: Handed): boolean => before[list].some(({ id }) => id === keeper.id);

  const joined: Joined = {
    ...merge,
    alone: handed
      .filter((season) => !hadBoth(season))
      .map(({ id, before }) => ({ id, name: nameIn(before[list], duplicate.id) })),
    together: handed.filter(hadBoth),
    players: await playersOf(tx, list, duplicate.id),
  };
  await movePlayers(tx, list, joined.players, duplicate.id, keeper.id);
  // Whoever still races under either name is not archived.
  if (keeper.archived && !duplicate.archived)
    await tx.driver.update({ where: { id: keeper.id }, data: { archived: false } });
  if (list === "drivers") await tx.driver.delete({ where: { id: duplicate.id } });
  else await tx.team.delete({ where: { id: duplicate.id } });
  await tx.merge.create({ data: { leagueId, joined: joinedSchema.parse(joined) } });
  await write.record({
    ...deed,
    differences: [{ subject: say("entrants.name"), from: duplicate.name, to: keeper.name }],
  });
}

/** The league's merges, newest first. */
export async function mergesOf(prisma: PrismaClient, leagueId: string): Promise<Roster["merges"]> {
  const rows = await prisma.merge.findMany({ where: { leagueId }, orderBy: { createdAt: "desc" } });
  return rows.map(({ id, joined, createdAt }) => {
    const { duplicate, keeper } = joinedSchema.pick({ duplicate: true, keeper: true }).parse(joined);
    return { id, duplicate: duplicate.name, keeper: keeper.name, at: createdAt.toISOString() };
  });
}

/** By id: the names of those who were merged into each driver or team, directly or not. */
export async function namesMergedInto(
  prisma: PrismaClient,
  leagueId: string,
): Promise<Map<string, string[]>> {
  const names = new Map<string, string[]>();
  for (const { joined } of await prisma.merge.findMany({
    where: { leagueId },
    orderBy: { createdAt: "asc" },
  })) {
    const { duplicate, keeper, alone } = joinedSchema
      .pick({ duplicate: true, keeper: true, alone: true })
      .parse(joined);
    const lost = [
      duplicate.name,
      ...(duplicate.formerNames ?? []),
      ...alone.map(({ name }) => name),
      ...(names.get(duplicate.id) ?? []),
    ];
    names.set(keeper.id, [...(names.get(keeper.id) ?? []), ...lost]);
  }
  return names;
}

export async function undoMerge(write: Write, mergeId: string): Promise<void> {
  const { tx, leagueId } = write;
  const row = await tx.merge.findFirst({ where: { id: mergeId, leagueId } });
  if (!row) throw notFound("merge");
  const { list, duplicate, keeper, alone, together, players } = joinedSchema.parse(row.joined);
  const table = entrantTable(tx, list);
  if (!(await table.findFirst({ where: { leagueId, id: keeper.id } })))
    throw refused([{ message: say("entrants.sinceBeenMerged", { keeper: keeper.name }) }]);

  await table.createMany({ data: [{ ...duplicate, leagueId }] });
  if (keeper.archived) await tx.driver.update({ where: { id: keeper.id }, data: { archived: true } });
  const deed = {
    action: say("entrants.partedFromAgain", { duplicate: duplicate.name, keeper: keeper.name }),
  };
  for (const { id, name } of alone)
    await handOver(write, { list, duplicate: keeper, keeper: { ...duplicate, name } }, [id], deed);
  for (const { id, before, after } of together) {
    const [stored] = await loadSeasons(tx, [id]);
    if (!stored) continue;
    const { season, violations } = partEntrants(stored.season, before, after);
    if (violations.length > 0) throw refused(violations);
    await storeHanded(write, { id, before: stored.season, after: season }, deed);
    const own = before.rounds.filter((round) => {
      const named = mentionedIn(round)[list];
      return named.has(duplicate.id) && !named.has(keeper.id);
    });
    await redirectStoredMentions(
      write,
      own.map((round) => round.id),
      keeper.id,
      duplicate.id,
    );
  }
  await movePlayers(tx, list, players, keeper.id, duplicate.id);
  await tx.merge.delete({ where: { id: mergeId } });
  await write.touchEverySeason();
  await write.record(deed);
}
