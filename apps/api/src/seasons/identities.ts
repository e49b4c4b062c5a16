import { randomUUID } from "node:crypto";
import { type Message, mapReferences, nameKey, type Season, say } from "@pitboard/rules-core";
import { calledBy, type Entrant, type Known, type Merge } from "@pitboard/rules-core/roster";
import type { Transaction } from "../database/database";
import { insertInBatches } from "../database/in-batches";
import { refused } from "../http/problem";
import type { Write } from "../writes/write-path";
import { entrantTable } from "./entrants";

/** Where names are looked up. With a bay, that is searched too, and takes the strangers. */
type Register = Pick<Write, "tx" | "leagueId"> & { bayId?: string };

/** Who each newcomer is, by the id that they came with. */
export type Identities = Record<Merge["list"], Map<string, Entrant>>;

/** Gives a season's newcomers the league's own ids, matching them by name to those that it knows and adding the rest. */
export async function adoptIdentities(
  write: Write,
  before: Season | undefined,
  season: Season,
): Promise<Season> {
  return withIdentities(before, season, await recogniseAll(write, before, season));
}

export async function recogniseAll(
  register: Register,
  before: Season | undefined,
  season: Season,
): Promise<Identities> {
  return {
    drivers: await recognise(register, "drivers", before?.drivers ?? [], season.drivers),
    teams: await recognise(register, "teams", before?.teams ?? [], season.teams),
  };
}

export function withIdentities(
  before: Season | undefined,
  season: Season,
  { drivers, teams }: Identities,
): Season {
  const named = {
    ...season,
    drivers: season.drivers.map((driver) => ({
      ...driver,
      name: drivers.get(driver.id)?.name ?? driver.name,
    })),
    teams: season.teams.map((team) => ({ ...team, name: teams.get(team.id)?.name ?? team.name })),
    rounds: season.rounds.map((round) =>
      before?.rounds.some(({ id }) => id === round.id) ? round : { ...round, id: randomUUID() },
    ),
  };
  if (drivers.size + teams.size === 0) return named;
  return mapReferences(named, {
    driver: (id) => drivers.get(id)?.id ?? id,
    team: (id) => teams.get(id)?.id ?? id,
  });
}

export async function recognise(
  register: Register,
  list: Merge["list"],
  before: readonly Entrant[],
  entrants: readonly Entrant[],
): Promise<Map<string, Entrant>> {
  const entered = new Set(before.map(({ id }) => id));
  const newcomers = entrants.filter(({ id }) => !entered.has(id));
  const found = new Map<string, Entrant>();
  if (newcomers.length === 0) return found;

  const taken = new Set(entrants.filter(({ id }) => entered.has(id)).map(({ id }) => id));
  for (const known of await knownNames(register, list)) {
    const byKey = groupByName(known);
    for (const { id, name } of newcomers.filter((newcomer) => !found.has(newcomer.id))) {
      const free = (byKey.get(nameKey(name)) ?? []).filter((entrant) => !taken.has(entrant.id));
      const itself = free.filter((entrant) => entrant.id === id);
      const [match, ...others] = itself.length > 0 ? itself : calledBy(free, name);
      if (others.length > 0)
        throw refused([{ rule: "season.integrity", message: ambiguous(list, name), path: list }]);
      if (!match) continue;
      found.set(id, match);
      taken.add(match.id);
    }
  }
  const strangers = newcomers.filter(({ id }) => !found.has(id));
  const rows = strangers.map(({ id, name }) => {
    const row = { id: randomUUID(), leagueId: register.bayId ?? register.leagueId, name };
    found.set(id, row);
    return row;
  });
  await insertInBatches(entrantTable(register.tx, list), rows);
  return found;
}

/** All that `recognise` goes by. */
export async function knownEntrants(register: Register): Promise<Known[][]> {
  return [...(await knownNames(register, "drivers")), ...(await knownNames(register, "teams"))];
}

/** Today's names, and then those that teams have raced under. */
async function knownNames({ tx, leagueId, bayId }: Register, list: Merge["list"]): Promise<Known[][]> {
  const where = { leagueId: { in: bayId ? [leagueId, bayId] : [leagueId] } };
  const current = await entrantTable(tx, list).findMany({ where });
  if (list === "drivers") return [current];
  const former = await tx.seasonTeam.findMany({
    where: { season: where },
    distinct: ["teamId", "name"],
  });
  return [current, former.map(({ teamId, name }) => ({ id: teamId, name }))];
}

function groupByName(known: readonly Known[]): Map<string, Known[]> {
  const groups = new Map<string, Known[]>();
  for (const entrant of known)
    groups.set(nameKey(entrant.name), [...(groups.get(nameKey(entrant.name)) ?? []), entrant]);
  return groups;
}

function ambiguous(list: Merge["list"], name: string): Message {
  return say("seasons.leagueKnowsTwo", { list, name });
}

const PLAYERS = [{ links: { some: {} } }, { memberships: { some: {} } }, { invitations: { some: {} } }];

/** The ids of the teams and drivers that are in this season alone, and already have players. */
export async function joinedNewcomers(tx: Transaction, seasonId: string): Promise<string[]> {
  const query = { where: { seasons: { some: { seasonId }, every: { seasonId } }, OR: PLAYERS } };
  return [...(await tx.team.findMany(query)), ...(await tx.driver.findMany(query))].map(({ id }) => id);
}

/** Names that were typed into a season and taken out again, and that nobody has a use for. */
export async function forgetUnusedIdentities(tx: Transaction, leagueId: string): Promise<void> {
  const unused = { where: { leagueId, seasons: { none: {} }, NOT: PLAYERS } };
  await tx.driver.deleteMany(unused);
  await tx.team.deleteMany(unused);
}
