import { rulesetOf } from "../rulesets";
import { hasStarted } from "../season/calendar";
import { type EntryList, findDriver } from "../season/entry-list";
import type { Driver, Round, Season } from "../season/facts";
import { nameKey, provisionalId } from "../season/names";
import { mapReferences } from "../season/references";

/**
 * Sets the teams and drivers. In a started season a new name is a new spelling, and follows the driver
 * through the league's history. In a draft it is somebody else, so last season's driver keeps theirs.
 * The `respelt` ids stay who they are even there.
 */
export function withEntryList(
  season: Season,
  { teams, drivers }: EntryList,
  respelt: readonly string[] = [],
): Season {
  const entered = { ...season, teams, drivers };
  if (season.status !== "draft") return entered;
  const identify = (was: EntryList["teams"], now: EntryList["teams"]) => (id: string) => {
    const name = now.find((entrant) => entrant.id === id)?.name;
    if (name === undefined || respelt.includes(id)) return id;
    const namesake = was.find((entrant) => nameKey(entrant.name) === nameKey(name));
    const taken = respelt.some((kept) => kept === namesake?.id && now.some((entrant) => entrant.id === kept));
    return namesake && !taken ? namesake.id : provisionalId(nameKey(name));
  };
  return mapReferences(entered, {
    driver: identify(season.drivers, drivers),
    team: identify(season.teams, teams),
  });
}

export interface Replacement {
  driverId: string;
  /** The first round that the newcomer races. */
  fromRound: number;
  newcomer: Pick<Driver, "name" | "player" | "country" | "carChart" | "skill">;
  reason: string;
}

/** Hands a driver's seat to a newcomer, under the waiver that this takes. */
export function replaceDriver(
  season: Season,
  { driverId, fromRound, newcomer, reason }: Replacement,
): Season {
  const { teamId, robot, untilRound } = findDriver(season, driverId) ?? {};
  const arriving: Driver = {
    ...newcomer,
    id: provisionalId(newcomer.name),
    teamId,
    robot,
    fromRound,
    untilRound,
  };
  const rule = rulesetOf(season).fixedTeams?.replacementRule ?? "season.replacement";
  return {
    ...season,
    drivers: season.drivers.flatMap((driver) =>
      driver.id === driverId ? [{ ...driver, untilRound: fromRound - 1 }, arriving] : [driver],
    ),
    // It names the newcomer alone, or it would also let the old driver race on in that round.
    waivers: [...season.waivers, { rule, reason, round: fromRound, driverId: arriving.id }],
  };
}

/** Drops what was prepared for drivers and teams that have left. What they raced is never dropped. */
export function forgetDeparted(before: Season, after: Season): Season {
  const staying = new Set([...after.drivers, ...after.teams].map(({ id }) => id));
  const gone = new Set(
    [...before.drivers, ...before.teams].map(({ id }) => id).filter((id) => !staying.has(id)),
  );
  if (gone.size === 0) return after;

  const stays = (id: string | undefined): boolean => id === undefined || !gone.has(id);
  const kept = <Value>(record: Record<string, Value>): Record<string, Value> =>
    Object.fromEntries(Object.entries(record).filter(([id, value]) => stays(id) && stays(`${value}`)));
  const forget = (round: Round): Round => ({
    ...round,
    absentia: round.absentia.filter(stays),
    runBy: kept(round.runBy),
    gridRolls: kept(round.gridRolls),
    pitRolls: kept(round.pitRolls),
    stalls: kept(round.stalls),
    setups: kept(round.setups),
    grid: round.grid?.filter(stays),
    pitOrder: round.pitOrder && kept(round.pitOrder),
  });
  const waivers = after.waivers.filter(({ driverId, teamId }) => stays(driverId) && stays(teamId));
  return {
    ...after,
    rounds: after.rounds.map((round) => (hasStarted(round) ? round : forget(round))),
    waivers,
  };
}
