import type { Prisma } from "../database/generated/client";

/** What `oldestFirst` needs to know of each season. */
export const CHRONOLOGY = {
  select: {
    id: true,
    revision: true,
    status: true,
    createdAt: true,
    previousSeasonId: true,
    rounds: { where: { date: { not: null } }, orderBy: { number: "asc" }, take: 1, select: { date: true } },
  },
  orderBy: { createdAt: "asc" },
} satisfies Prisma.SeasonFindManyArgs;

type Row = Prisma.SeasonGetPayload<typeof CHRONOLOGY>;

/** By first race day, or else by when it was added, and never before the season that it follows. */
export function oldestFirst(seasons: readonly Row[]): Row[] {
  const begun = new Map<string | null, number>();
  for (const { id, rounds, createdAt, previousSeasonId } of seasons) {
    const time = Number(rounds[0]?.date ?? createdAt);
    begun.set(id, Math.max(time, begun.get(previousSeasonId) ?? time));
  }
  return seasons.toSorted((a, b) => Number(begun.get(a.id)) - Number(begun.get(b.id)));
}
