import { stintsOf, withStints } from "./entry-list";
import type { Fixture, Honours, ResultEntry, Round } from "./facts";
import type { Season } from "./game";

type MapId = (id: string) => string;

type NamesNobody =
  keyof Fixture | "started" | "runOrder" | "gridKept" | "pitOrderKept" | "racedUnder" | "report";

interface IdMaps {
  driver: MapId;
  team: MapId;
}

/** The same season with every mention of a driver or a team passed through `maps`. */
export function mapReferences(season: Season, maps: IdMaps): Season {
  const subject = <T extends { driverId?: string; teamId?: string }>(fact: T): T => ({
    ...fact,
    driverId: fact.driverId && maps.driver(fact.driverId),
    teamId: fact.teamId && maps.team(fact.teamId),
  });
  return {
    ...season,
    teams: season.teams.map((team) => ({ ...team, id: maps.team(team.id) })),
    drivers: season.drivers.map((driver) => ({
      ...withStints(
        driver,
        stintsOf(driver).map((stint) => ({
          ...stint,
          replaces: stint.replaces && maps.driver(stint.replaces),
        })),
      ),
      id: maps.driver(driver.id),
      teamId: driver.teamId && maps.team(driver.teamId),
    })),
    rounds: season.rounds.map((round) => mapRound(round, maps)),
    adjustments: season.adjustments.map(subject),
    waivers: season.waivers.map(subject),
    decisions: season.decisions?.map((decision) => ({
      ...decision,
      driverId: decision.driverId && maps.driver(decision.driverId),
    })),
    honours: season.honours && mapHonours(season.honours, maps),
  };
}

export function mapRound(round: Round, maps: IdMaps): Round {
  const mapped = {
    away: round.away?.map(maps.driver),
    standIns:
      round.standIns &&
      Object.fromEntries(Object.entries(round.standIns).map((pair) => pair.map(maps.driver))),
    guests: round.guests?.map(maps.driver),
    absentia: round.absentia.map(maps.team),
    runBy: mapStandIns(round.runBy, maps),
    withdrawnRunBy: round.withdrawnRunBy && mapStandIns(round.withdrawnRunBy, maps),
    driversInAbsentia:
      round.driversInAbsentia &&
      Object.fromEntries(
        Object.entries(round.driversInAbsentia).map((pair) => pair.map((id) => id && maps.driver(id))),
      ),
    gridRolls: mapKeys(round.gridRolls, maps.driver),
    pitRolls: mapKeys(round.pitRolls, maps.team),
    stalls: mapKeys(round.stalls, maps.team),
    pickedAs: round.pickedAs && mapKeys(round.pickedAs, maps.team),
    setups: mapKeys(round.setups, maps.driver),
    withdrawnSetups: round.withdrawnSetups && mapKeys(round.withdrawnSetups, maps.driver),
    grid: round.grid?.map(maps.driver),
    withdrawnGrid: round.withdrawnGrid?.map(maps.driver),
    pitOrder: round.pitOrder && mapKeys(round.pitOrder, maps.team),
    result: round.result?.map((entry) => mapEntry(entry, maps)),
  } satisfies Record<Exclude<keyof Round, NamesNobody>, unknown>;
  return { ...round, ...mapped };
}

/** Every driver and team that a round's facts mention. */
export function mentionedIn(round: Round): { drivers: Set<string>; teams: Set<string> } {
  const [drivers, teams] = [new Set<string>(), new Set<string>()];
  const noteIn =
    (seen: Set<string>): MapId =>
    (id) => {
      seen.add(id);
      return id;
    };
  mapRound(round, { driver: noteIn(drivers), team: noteIn(teams) });
  return { drivers, teams };
}

function mapEntry(entry: ResultEntry, maps: IdMaps): ResultEntry {
  return {
    ...entry,
    driverId: maps.driver(entry.driverId),
    causedBy: entry.causedBy && maps.driver(entry.causedBy),
    teamId: entry.teamId && maps.team(entry.teamId),
  };
}

function mapHonours({ drivers, teams, expelled }: Honours, maps: IdMaps): Honours {
  return {
    drivers: drivers.map(maps.driver),
    teams: teams.map(maps.team),
    expelled: expelled.map(maps.driver),
  };
}

function mapStandIns(runBy: Record<string, string>, maps: IdMaps): Record<string, string> {
  return Object.fromEntries(
    Object.entries(runBy).map(([teamId, driverId]) => [maps.team(teamId), maps.driver(driverId)]),
  );
}

function mapKeys<Value>(record: Record<string, Value>, mapId: MapId): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).map(([id, value]) => [mapId(id), value]));
}
