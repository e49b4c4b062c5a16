import { type Season, sameFacts, say, series } from "@pitboard/rules-core";
import type { Prisma } from "../database/generated/client";
import { refused } from "../http/problem";
import type { Write } from "../writes/write-path";

/** What `oldestFirst` needs to know of each season. */
export const CHRONOLOGY = {
  select: {
    id: true,
    revision: true,
    status: true,
    createdAt: true,
    racedIn: true,
    place: true,
    previousSeasonId: true,
    rounds: { where: { date: { not: null } }, orderBy: { number: "asc" }, take: 1, select: { date: true } },
  },
  orderBy: { createdAt: "asc" },
} satisfies Prisma.SeasonFindManyArgs;

type Row = Prisma.SeasonGetPayload<typeof CHRONOLOGY>;

/**
 * By first race day, else by the year given, else by when it was added, and never before the season that it follows.
 * Those that an admin has put in order keep that order among themselves.
 */
export function oldestFirst<Listed extends Row>(seasons: readonly Listed[]): Listed[] {
  const begun = new Map<string | null, number>();
  for (const { id, rounds, racedIn, createdAt, previousSeasonId } of seasons) {
    const earlierYear = racedIn !== null && racedIn < createdAt.getUTCFullYear() && Date.UTC(racedIn, 6);
    const time = Number(rounds[0]?.date ?? (earlierYear || createdAt));
    begun.set(id, Math.max(time, begun.get(previousSeasonId) ?? time));
  }
  const placed = seasons
    .filter(({ place }) => place !== null)
    .sort((a, b) => Number(a.place) - Number(b.place));
  return seasons
    .toSorted((a, b) => Number(begun.get(a.id)) - Number(begun.get(b.id)))
    .map((season) => (season.place === null ? season : (placed.shift() ?? season)));
}

/** Those of the seasons that come before one which is about to be added, oldest first. */
export function racedBefore(seasons: readonly Row[], { rounds, status }: Season, racedIn?: number): Row[] {
  const firstDay = rounds.find(({ date }) => date)?.date;
  const added: Row = {
    id: "",
    revision: 0,
    status,
    createdAt: new Date(),
    racedIn: racedIn ?? null,
    place: null,
    previousSeasonId: null,
    rounds: firstDay ? [{ date: new Date(firstDay) }] : [],
  };
  const order = oldestFirst([...seasons, added]);
  return order.slice(0, order.indexOf(added));
}

/** Puts the league's seasons in the order of `ids`, oldest first, once `requireCurrent` has passed today's. */
export async function orderSeasons(
  write: Write,
  ids: readonly string[],
  requireCurrent: (order: string[]) => void,
): Promise<void> {
  const { tx, leagueId } = write;
  const seasons = await tx.season.findMany({
    ...CHRONOLOGY,
    where: { leagueId },
    select: { ...CHRONOLOGY.select, name: true },
  });
  const was = oldestFirst(seasons).map(({ id }) => id);
  requireCurrent(was);
  if (!sameFacts(ids.toSorted(), was.toSorted()))
    throw refused([{ message: say("seasons.leaguesSeasonsChanged") }]);
  if (sameFacts(ids, was)) return;
  for (const [place, id] of ids.entries()) await tx.season.update({ where: { id }, data: { place } });
  const [from, to] = [was, ids].map((order) =>
    series(order.map((id) => seasons.find((season) => season.id === id)?.name)),
  );
  await write.record({
    action: say("seasons.putSeasonsOrder"),
    differences: [{ subject: say("seasons.seasonsOldestFirst"), from, to }],
  });
  await write.touchEverySeason();
}
