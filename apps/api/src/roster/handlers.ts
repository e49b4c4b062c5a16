import type { rosterRoutes } from "@pitboard/contract";
import type { Merge } from "@pitboard/rules-core/roster";
import type { Handlers } from "../http/handlers";
import { type Write, writeLeague } from "../leagues/write-path";
import { renameEntrant, requireEntrant } from "./entrants";
import { mergeAcrossSeasons } from "./merge";

const WITH_SEASONS = {
  orderBy: { nameKey: "asc" },
  include: {
    seasons: { select: { season: { select: { name: true } } }, orderBy: { season: { createdAt: "asc" } } },
  },
} as const;

export const rosterHandlers: Handlers<typeof rosterRoutes> = {
  "GET /leagues/{id}/roster": async ({ database }, { params: { id } }) => {
    const { drivers, teams } = await database.prisma.league.findUniqueOrThrow({
      where: { id },
      include: { drivers: WITH_SEASONS, teams: WITH_SEASONS },
    });
    const listed = ({
      id,
      name,
      seasons,
    }: {
      id: string;
      name: string;
      seasons: { season: { name: string } }[];
    }) => ({
      id,
      name,
      seasons: seasons.map(({ season }) => season.name),
    });
    return {
      drivers: drivers.map((driver) => ({ ...listed(driver), archived: driver.archived })),
      teams: teams.map(listed),
    };
  },

  "PATCH /leagues/{id}/drivers/{driverId}": (context, { params, body: { name, archived } }) =>
    writeLeague(context, params.id, async (write) => {
      if (name !== undefined) await rename(write, "drivers", params.driverId, name);
      if (archived !== undefined) await archiveDriver(write, params.driverId, archived);
    }),

  "PATCH /leagues/{id}/teams/{teamId}": (context, { params, body }) =>
    writeLeague(context, params.id, (write) => rename(write, "teams", params.teamId, body.name)),

  "POST /leagues/{id}/drivers/{driverId}/merge": (context, { params, body }) =>
    writeLeague(context, params.id, (write) => merge(write, "drivers", params.driverId, body)),

  "POST /leagues/{id}/teams/{teamId}/merge": (context, { params, body }) =>
    writeLeague(context, params.id, (write) => merge(write, "teams", params.teamId, body)),
};

async function rename(write: Write, list: Merge["list"], id: string, name: string): Promise<void> {
  const { name: old } = await requireEntrant(write, list, id);
  if (name === old) return;
  await renameEntrant(write, list, { id, name });
  await write.touchEverySeason();
  await write.record({ action: `renamed ${old} to ${name}` });
}

async function archiveDriver(write: Write, id: string, archived: boolean): Promise<void> {
  const { name } = await requireEntrant(write, "drivers", id);
  const { count } = await write.tx.driver.updateMany({
    where: { id, archived: !archived },
    data: { archived },
  });
  if (count > 0) await write.record({ action: archived ? `archived ${name}` : `brought ${name} back` });
}

async function merge(
  write: Write,
  list: Merge["list"],
  id: string,
  { into, reason }: { into: string; reason?: string },
): Promise<void> {
  const duplicate = await requireEntrant(write, list, id);
  const keeper = await requireEntrant(write, list, into);
  await mergeAcrossSeasons(write, { list, duplicate, keeper }, reason);
}
