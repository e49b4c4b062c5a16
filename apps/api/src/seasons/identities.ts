import { randomUUID } from "node:crypto";
import { mapReferences, nameKey, type Season } from "@pitboard/rules-core";
import type { Transaction } from "../database/database";
import { refused } from "../http/problem";

interface Entrant {
  id: string;
  name: string;
}

type EntrantRow = Entrant & { leagueId: string; nameKey: string };

/** What the Driver and Team tables have in common. */
interface EntrantTable {
  findMany(query: { where: { leagueId: string; nameKey: { in: string[] } } }): Promise<EntrantRow[]>;
  createMany(query: { data: EntrantRow[] }): Promise<unknown>;
  update(query: { where: { id: string }; data: { name: string; nameKey: string } }): Promise<unknown>;
}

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
  const drivers = await adopt(tx.driver, leagueId, before?.drivers ?? [], season.drivers);
  const teams = await adopt(tx.team, leagueId, before?.teams ?? [], season.teams);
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
  table: EntrantTable,
  leagueId: string,
  before: readonly Entrant[],
  entrants: readonly Entrant[],
): Promise<{ known: Map<string, Entrant>; renamed: boolean }> {
  const oldNames = new Map(before.map(({ id, name }) => [id, name]));
  const byName = async (names: string[]): Promise<EntrantRow[]> =>
    names.length > 0 ? table.findMany({ where: { leagueId, nameKey: { in: names.map(nameKey) } } }) : [];

  const respelt = entrants.filter(({ id, name }) => oldNames.has(id) && oldNames.get(id) !== name);
  for (const { id, name } of respelt) {
    if ((await byName([name])).some((other) => other.id !== id)) {
      const message = `The league already knows another ${name}. Choose a different name, or merge the two on the league's roster.`;
      throw refused([{ rule: "season.integrity", message }]);
    }
    await table.update({ where: { id }, data: { name, nameKey: nameKey(name) } });
  }

  const newcomers = entrants.filter(({ id }) => !oldNames.has(id));
  const existing = await byName(newcomers.map(({ name }) => name));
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

/** Names that were typed into a season and taken out again, and that no season has a use for. */
export async function forgetUnusedIdentities(tx: Transaction, leagueId: string): Promise<void> {
  await tx.driver.deleteMany({ where: { leagueId, seasons: { none: {} } } });
  await tx.team.deleteMany({ where: { leagueId, seasons: { none: {} } } });
}
