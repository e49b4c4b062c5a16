import { randomUUID } from "node:crypto";
import { mapReferences, nameKey, type Season } from "@pitboard/rules-core";
import type { Entrant, Merge } from "@pitboard/rules-core/roster";
import type { Transaction } from "../database/database";
import { entrantTable, renameEntrant } from "../roster/entrants";

/**
 * Gives a season's newcomers the league's own ids, matching them by name to the drivers and teams that
 * it knows and adding the rest. A new spelling for someone already in the season renames them everywhere.
 */
export async function adoptIdentities(
  tx: Transaction,
  leagueId: string,
  before: Season | undefined,
  season: Season,
): Promise<{ season: Season; renamed: boolean }> {
  const drivers = await adopt(tx, leagueId, "drivers", before?.drivers ?? [], season.drivers);
  const teams = await adopt(tx, leagueId, "teams", before?.teams ?? [], season.teams);
  const named = {
    ...season,
    drivers: season.drivers.map((driver) => ({
      ...driver,
      name: drivers.known.get(driver.id)?.name ?? driver.name,
    })),
    teams: season.teams.map((team) => ({ ...team, name: teams.known.get(team.id)?.name ?? team.name })),
    rounds: season.rounds.map((round) =>
      before?.rounds.some(({ id }) => id === round.id) ? round : { ...round, id: randomUUID() },
    ),
  };
  const maps = {
    driver: (id: string) => drivers.known.get(id)?.id ?? id,
    team: (id: string) => teams.known.get(id)?.id ?? id,
  };
  const anyNewcomer = drivers.known.size + teams.known.size > 0;
  return {
    season: anyNewcomer ? mapReferences(named, maps) : named,
    renamed: drivers.renamed || teams.renamed,
  };
}

async function adopt(
  tx: Transaction,
  leagueId: string,
  list: Merge["list"],
  before: readonly Entrant[],
  entrants: readonly Entrant[],
): Promise<{ known: Map<string, Entrant>; renamed: boolean }> {
  const oldNames = new Map(before.map(({ id, name }) => [id, name]));
  const respelt = entrants.filter(({ id, name }) => oldNames.has(id) && oldNames.get(id) !== name);
  for (const entrant of respelt) await renameEntrant({ tx, leagueId }, list, entrant);

  const newcomers = entrants.filter(({ id }) => !oldNames.has(id));
  const table = entrantTable(tx, list);
  const keys = newcomers.map(({ name }) => nameKey(name));
  const existing =
    keys.length > 0 ? await table.findMany({ where: { leagueId, nameKey: { in: keys } } }) : [];
  const known = new Map(
    newcomers.map(({ id, name }) => [
      id,
      existing.find((row) => row.nameKey === nameKey(name)) ?? {
        id: randomUUID(),
        leagueId,
        name,
        nameKey: nameKey(name),
      },
    ]),
  );
  await table.createMany({ data: [...known.values()].filter((row) => !existing.includes(row)) });
  return { known, renamed: respelt.length > 0 };
}

const PLAYERS = [{ links: { some: {} } }, { memberships: { some: {} } }, { invitations: { some: {} } }];

/** The ids of teams that are in this season alone, and already have players. */
export async function joinedNewTeams(tx: Transaction, seasonId: string): Promise<string[]> {
  const seasons = { some: { seasonId }, every: { seasonId } };
  return (await tx.team.findMany({ where: { seasons, OR: PLAYERS } })).map(({ id }) => id);
}

/** Names that were typed into a season and taken out again, and that nobody has a use for. */
export async function forgetUnusedIdentities(tx: Transaction, leagueId: string): Promise<void> {
  await tx.driver.deleteMany({ where: { leagueId, seasons: { none: {} } } });
  await tx.team.deleteMany({ where: { leagueId, seasons: { none: {} }, NOT: PLAYERS } });
}
