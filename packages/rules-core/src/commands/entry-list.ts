import { hasStarted } from "../model/calendar";
import { stintsOf, withStints } from "../model/entry-list";
import type { EntryList, Round } from "../model/facts";
import type { Season } from "../model/game";
import { nameKey, provisionalId } from "../model/names";
import { mapReferences } from "../model/references";
import { unlessEmpty, unlessNone } from "../model/same-facts";

/**
 * Sets the teams and drivers. In a draft a new name is somebody else, so last season's driver keeps theirs.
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
    away: unlessNone(round.away?.filter(stays)),
    standIns: unlessEmpty(kept(round.standIns ?? {})),
    guests: unlessNone(round.guests?.filter(stays)),
    absentia: round.absentia.filter(stays),
    runBy: kept(round.runBy),
    driversInAbsentia: unlessEmpty(
      Object.fromEntries(
        Object.entries(round.driversInAbsentia ?? {})
          .filter(([id]) => stays(id))
          .map(([id, runnerId]) => [id, runnerId && stays(runnerId) ? runnerId : null]),
      ),
    ),
    gridRolls: kept(round.gridRolls),
    pitRolls: kept(round.pitRolls),
    stalls: kept(round.stalls),
    setups: kept(round.setups),
    withdrawnRunBy: unlessEmpty(kept(round.withdrawnRunBy ?? {})),
    pickedAs: unlessEmpty(kept(round.pickedAs ?? {})),
    withdrawnSetups: unlessEmpty(kept(round.withdrawnSetups ?? {})),
    grid: round.grid?.filter(stays),
    withdrawnGrid: unlessNone(round.withdrawnGrid?.filter(stays)),
    pitOrder: round.pitOrder && kept(round.pitOrder),
  });
  const waivers = after.waivers.filter(({ driverId, teamId }) => stays(driverId) && stays(teamId));
  return {
    ...after,
    drivers: after.drivers.map((driver) =>
      withStints(
        driver,
        stintsOf(driver).map((stint) => (stays(stint.replaces) ? stint : { ...stint, replaces: undefined })),
      ),
    ),
    rounds: after.rounds.map((round) => (hasStarted(round) ? round : forget(round))),
    waivers,
  };
}
