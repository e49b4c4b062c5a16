import { hasStarted, roundAt, withRound } from "../model/calendar";
import { carOf, fieldAt, findDriver, findTeam } from "../model/entry-list";
import type { Round } from "../model/facts";
import type { Season } from "../model/game";
import { type Player, runsCar, runsTeam } from "../model/players";
import { sameFacts, unlessEmpty, unlessNone } from "../model/same-facts";
import { raceSheet } from "../scoring/race-sheet/race-sheet";
import { keptOrders, settledOrders, unraced } from "./keep-as-raced";
import type { Preparation } from "./schemas";

type Absence = { runBy?: string };
type Absences = Record<string, Absence | null>;

export function withPreparation(season: Season, n: number, preparation: Preparation): Season {
  const round = roundAt(season, n);
  const standIns = { ...round.withdrawnRunBy, ...round.runBy };
  const wereAbsent = Object.fromEntries(
    round.absentia.map((teamId) => [teamId, { runBy: standIns[teamId] }]),
  );
  const changed = absencesIn(season, preparation);
  const absences = merged<Absence>(wereAbsent, changed.teams);
  const named = Object.entries(absences).flatMap(([teamId, { runBy }]) =>
    runBy ? [[teamId, runBy] as const] : [],
  );
  // A stand-in whose own team turns out to be absent stands down, until it is present again.
  const away = named.filter(([teamId, runBy]) => {
    const ownTeam = findDriver(season, runBy)?.teamId ?? "";
    const byWaiver = runBy === round.runBy[teamId] && round.absentia.includes(ownTeam);
    return runBy === standIns[teamId] && Object.hasOwn(absences, ownTeam) && !byWaiver;
  });
  const prepared = withRound(season, n, {
    away: unlessNone(preparation.away ?? round.away),
    standIns: unlessEmpty(merged(round.standIns ?? {}, preparation.standIns)),
    guests: unlessNone(preparation.guests ?? round.guests),
    absentia: Object.keys(absences),
    runBy: Object.fromEntries(named.filter((standIn) => !away.includes(standIn))),
    withdrawnRunBy: unlessEmpty(Object.fromEntries(away)),
    driversInAbsentia: unlessEmpty(withAbsences(round.driversInAbsentia, changed.drivers)),
    gridRolls: merged(round.gridRolls, preparation.gridRolls),
    pitRolls: merged(round.pitRolls, preparation.pitRolls),
    stalls: merged(round.stalls, preparation.stalls),
    setups: merged(round.setups, preparation.setups),
  });
  return (round.grid || round.withdrawnGrid) && !hasStarted(round)
    ? withRound(prepared, n, gridAfterRollCall(season, prepared, n))
    : prepared;
}

function absencesIn(season: Season, { absences = {} }: Preparation): { teams: Absences; drivers: Absences } {
  const isDriver = (id: string): boolean => !findTeam(season, id) && findDriver(season, id) !== undefined;
  return {
    teams: Object.fromEntries(Object.entries(absences).filter(([id]) => !isDriver(id))),
    drivers: Object.fromEntries(Object.entries(absences).filter(([id]) => isDriver(id))),
  };
}

function withAbsences(were: Round["driversInAbsentia"], changes: Absences): Record<string, string | null> {
  const staying = Object.entries(were ?? {}).filter(([id]) => !Object.hasOwn(changes, id));
  const marked = Object.entries(changes).flatMap(([id, absence]) =>
    absence ? [[id, absence.runBy ?? null]] : [],
  );
  return Object.fromEntries([...staying, ...marked]);
}

/**
 * In a grid set by hand, a stand-in takes the car's slot, whoever was marked away has theirs back when they come,
 * and whoever was not expected goes to the back.
 */
function gridAfterRollCall(before: Season, after: Season, n: number): Partial<Round> {
  const [was, now] = [roundAt(before, n), roundAt(after, n)];
  const fieldOf = (season: Season): string[] => fieldAt(season, n).map(({ id }) => id);
  const field = fieldOf(after);
  if (sameFacts(field, fieldOf(before))) return {};
  const driverOf = new Map(field.map((id) => [carOf(now, id), id]));
  const placed = (was.grid ?? []).map((id) => carOf(was, id));
  const slots = [...new Set([...(was.withdrawnGrid ?? []), ...placed, ...driverOf.keys()])];
  // A guest who leaves from the back would come back there anyway.
  const isHeld = (car: string): boolean => driverOf.has(car) || findDriver(after, car)?.role !== "guest";
  const held = slots.slice(0, slots.findLastIndex(isHeld) + 1);
  return {
    grid: unlessNone(held.flatMap((car) => driverOf.get(car) ?? [])),
    withdrawnGrid: held.length > field.length ? held : undefined,
  };
}

/** A player fills in the sheet for the cars and the teams that they run, and for no others. */
export function playerMayPrepare(
  player: Player,
  season: Season,
  n: number,
  preparation: Preparation,
): boolean {
  const { gridRolls, pitRolls, stalls, setups } = preparation;
  const round = roundAt(season, n);
  const absences = absencesIn(season, preparation);
  const toggled = (was: string[] = [], now = was): string[] =>
    [...was, ...now].filter((id) => was.includes(id) !== now.includes(id));
  const { guests: were = [] } = round;
  const { guests = were } = preparation;
  // Guests start in this order, so to change it speaks for them all.
  const inTurn = sameFacts(guests, [...new Set([...were.filter((id) => guests.includes(id)), ...guests])]);
  const stoodInFor = Object.entries(preparation.standIns ?? {}).flatMap(([reserveId, regularId]) =>
    [regularId ?? [], round.standIns?.[reserveId] ?? []].flat(),
  );
  const drivers = [
    ...Object.keys({ ...absences.drivers, ...gridRolls, ...setups }),
    ...toggled(round.away, preparation.away),
    ...(inTurn ? toggled(were, guests) : [...were, ...guests]),
    ...stoodInFor,
  ];
  return (
    Object.keys({ ...absences.teams, ...pitRolls, ...stalls }).every((id) =>
      runsTeam(player, season, n, id),
    ) && drivers.every((id) => runsCar(player, season, n, id))
  );
}

/** Records a grid that was qualified at the table or set by the Director; an empty one takes it back. */
export function withGrid(season: Season, n: number, grid: readonly string[]): Season {
  if (sameFacts(grid, roundAt(season, n).grid)) return season;
  return withRound(season, n, {
    ...(grid.length > 0 ? { grid: [...grid], gridKept: false } : { grid: undefined, gridKept: undefined }),
    withdrawnGrid: undefined,
  });
}

export function startRace(season: Season, n: number): Season {
  return withRound(season, n, {
    started: true,
    ...keptOrders(roundAt(season, n), settledOrders(raceSheet(season, n))),
  });
}

/** Takes back a start made by mistake. A race with a result stays as raced. */
export function undoRaceStart(season: Season, n: number): Season {
  const { started, result } = roundAt(season, n);
  return withRound(season, n, { started: false, ...(started && !result && unraced(season, n)) });
}

function merged<Value>(
  stored: Record<string, Value>,
  changes: Record<string, Value | null> = {},
): Record<string, Value> {
  const isKept = (entry: [string, Value | null]): entry is [string, Value] =>
    entry[1] !== null && !(Array.isArray(entry[1]) && entry[1].length === 0);
  return Object.fromEntries(Object.entries({ ...stored, ...changes }).filter(isKept));
}
