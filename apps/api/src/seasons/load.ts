import {
  type Amendment,
  amendmentSchema,
  type League,
  leagueSchema,
  type ProvisionalResult,
  provisionalResultSchema,
} from "@pitboard/contract";
import {
  type SealedView,
  type Season,
  type SeasonFacts,
  seasonOf,
  seasonSchema,
  unlessNone,
} from "@pitboard/rules-core";
import type { Transaction } from "../database/database";
import type { Prisma, ProvisionalResult as ProvisionalRow } from "../database/generated/client";
import { withoutNulls } from "../database/rows";
import { giveWay } from "../workers/give-way";
import { ROUND_PARTS, roundFacts } from "./round-rows";

export interface StoredSeason {
  id: string;
  league: League;
  revision: number;
  archived: boolean;
  previousSeasonId?: string;
  nextSeasonId?: string;
  season: Season;
  /** What `asSeenBy` has left out of it. */
  sealed?: SealedView["sealed"];
  provisional: (ProvisionalResult & { round: number })[];
  amendments: Amendment[];
}

const asListed = { orderBy: { listed: "asc" } } as const;

const WHOLE_SEASON = {
  league: true,
  nextSeasons: {
    select: { id: true, status: true },
    where: { archived: false },
    orderBy: { createdAt: "asc" },
  },
  amendments: { orderBy: { seq: "asc" } },
  teams: asListed,
  drivers: { ...asListed, include: { driver: true, returns: { orderBy: { fromRound: "asc" } } } },
  rounds: {
    orderBy: { number: "asc" },
    include: { ...ROUND_PARTS, provisional: true },
  },
  adjustments: asListed,
  waivers: asListed,
  decisions: asListed,
  previousSeason: {
    select: { drivers: { ...asListed, where: { expelled: true }, select: { driver: true } } },
  },
} satisfies Prisma.SeasonInclude;

const NONE = { where: { roundId: { in: [] } } };

/** Without its rounds' cars, teams and results, which are a season's bulk. */
const BARE_SEASON = {
  ...WHOLE_SEASON,
  rounds: { ...WHOLE_SEASON.rounds, include: { cars: NONE, teams: NONE, result: NONE, provisional: true } },
} satisfies Prisma.SeasonInclude;

type SeasonRow = Prisma.SeasonGetPayload<{ include: typeof WHOLE_SEASON }>;

/** One query, however many seasons are asked for: no write can land between two of its parts. */
export async function loadSeasons(
  tx: Transaction,
  ids: readonly string[],
  { bare = false } = {},
): Promise<StoredSeason[]> {
  const include = bare ? BARE_SEASON : WHOLE_SEASON;
  const rows = await tx.season.findMany({ where: { id: { in: [...ids] } }, include });
  // Only a large season is read bare.
  if (bare) await giveWay();
  return rows.map((row) => ({
    id: row.id,
    league: leagueSchema.parse(row.league),
    revision: row.revision,
    archived: row.archived,
    previousSeasonId: row.previousSeasonId ?? undefined,
    nextSeasonId: (row.nextSeasons.find(({ status }) => status !== "draft") ?? row.nextSeasons[0])?.id,
    amendments: row.amendments.map(({ createdAt, ...amendment }) =>
      amendmentSchema.parse({ ...withoutNulls(amendment), at: createdAt.toISOString() }),
    ),
    season: factsOf(row),
    provisional: row.rounds.flatMap(({ number, provisional }) => {
      return provisional && !provisional.settled ? [{ round: number, ...provisionalFrom(provisional) }] : [];
    }),
  }));
}

export function provisionalFrom({
  entries,
  reason,
  actorName,
  createdAt,
}: ProvisionalRow): ProvisionalResult {
  return provisionalResultSchema.parse({
    entries,
    reason: reason ?? undefined,
    by: actorName,
    at: createdAt.toISOString(),
  });
}

function factsOf(row: SeasonRow): Season {
  const honours = {
    drivers: row.drivers.filter(({ champion }) => champion).map(({ driverId }) => driverId),
    teams: row.teams.filter(({ champion }) => champion).map(({ teamId }) => teamId),
    expelled: row.drivers.filter(({ expelled }) => expelled).map(({ driverId }) => driverId),
  };
  return seasonOf(
    seasonSchema.parse({
      name: row.name,
      ruleset: row.ruleset,
      status: row.status,
      director: row.directorName ?? undefined,
      timeZone: row.timeZone ?? undefined,
      sealedSetups: row.sealedSetups ?? undefined,
      options: row.options,
      teams: row.teams.map((entry) => ({ ...withoutNulls(entry), id: entry.teamId })),
      drivers: row.drivers.map(({ driver, robot, returns, ...entry }) => ({
        ...withoutNulls({ ...entry, replaces: entry.replacesId }),
        returns:
          returns.length > 0
            ? returns.map((stint) => withoutNulls({ ...stint, replaces: stint.replacesId }))
            : undefined,
        ...driver,
        robot: robot || undefined,
      })),
      rounds: row.rounds.map(roundFacts),
      adjustments: row.adjustments.map(withoutNulls),
      waivers: row.waivers.map(withoutNulls),
      decisions: unlessNone(
        row.decisions.map((decision) => ({
          ...withoutNulls(decision),
          date: decision.date.toISOString().slice(0, 10),
        })),
      ),
      honours: row.status === "closed" ? honours : undefined,
      banned: row.previousSeason?.drivers.map(({ driver }) => driver.name) ?? [],
    } satisfies Record<keyof SeasonFacts, unknown>),
  );
}
