import { type AuditEntry, auditEntrySchema, type auditRoutes } from "@pitboard/contract";
import {
  type Difference,
  differenceSchema,
  differencesSeenBy,
  SPECTATOR,
  toldDifferences,
  wordingSchema,
} from "@pitboard/rules-core";
import type { Prisma } from "../database/generated/client";
import { withoutNulls } from "../database/rows";
import type { Context, Handlers } from "../http/handlers";
import { withRuleTitles } from "./first-release";

const PAGE = 50;

async function readLog(
  { database, words }: Context,
  where: Prisma.AuditEntryWhereInput,
  before: number | undefined,
  seen: (differences: Difference[]) => Difference[] = (all) => all,
): Promise<{ entries: AuditEntry[]; more: boolean }> {
  const rows = await database.prisma.auditEntry.findMany({
    where: { ...where, seq: { lt: before } },
    orderBy: { seq: "desc" },
    take: PAGE + 1,
    include: { setAside: { take: 1, select: { roundId: true } } },
  });
  const told = (stored: unknown): string => words.tell(wordingSchema.parse(stored));
  const entries = rows.slice(0, PAGE).map((row) =>
    auditEntrySchema.parse({
      ...withoutNulls(row),
      at: row.createdAt.toISOString(),
      by: row.actorName,
      action: told(row.action),
      reason: row.reason === null ? undefined : told(row.reason),
      differences: toldDifferences(
        seen(differenceSchema.array().parse(row.differences).map(withRuleTitles)),
        words,
      ),
      raceLogOf: row.setAside[0]?.roundId,
    }),
  );
  return { entries, more: rows.length > PAGE };
}

export const auditHandlers: Handlers<typeof auditRoutes> = {
  "GET /seasons/{id}/log": async (context, { params, query }) => {
    const { season } = await context.seasons.read(context.scope.season);
    const player = season.sealedSetups ? (await context.caller()).rights : SPECTATOR;
    return readLog(context, { seasonId: params.id }, query.before, (all) =>
      differencesSeenBy(season, player, all),
    );
  },
  "GET /leagues/{id}/log": (context, { params, query }) =>
    readLog(context, { leagueId: params.id, seasonId: null }, query.before),
};
