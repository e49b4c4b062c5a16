import { raceSheet } from "../race-sheet/race-sheet";
import { rulesetOf } from "../rulesets";
import { roundAt, withRound } from "../season/calendar";
import { findDriver } from "../season/entry-list";
import type { Season } from "../season/facts";
import { settledOrders } from "./keep-as-raced";
import type { Preparation } from "./schemas";

export function withPreparation(season: Season, n: number, preparation: Preparation): Season {
  const round = roundAt(season, n);
  const wereAbsent = Object.fromEntries(
    round.absentia.map((teamId) => [teamId, { runBy: round.runBy[teamId] }]),
  );
  const absences = merged<{ runBy?: string }>(wereAbsent, preparation.absences);
  const standIns = Object.entries(absences).flatMap(([teamId, { runBy }]) => {
    const leftToo =
      runBy === round.runBy[teamId] && Object.hasOwn(absences, findDriver(season, runBy)?.teamId ?? "");
    return runBy && !leftToo ? [[teamId, runBy] as const] : [];
  });
  return withRound(season, n, {
    absentia: Object.keys(absences),
    runBy: Object.fromEntries(standIns),
    gridRolls: merged(round.gridRolls, preparation.gridRolls),
    pitRolls: merged(round.pitRolls, preparation.pitRolls),
    stalls: merged(round.stalls, preparation.stalls),
    setups: merged(round.setups, preparation.setups),
  });
}

/** The teams that a preparation speaks for; undefined stands for a driver who has none. */
export function teamsPreparing(season: Season, preparation: Preparation): (string | undefined)[] {
  const { absences, gridRolls, pitRolls, stalls, setups } = preparation;
  const drivers = Object.keys({ ...gridRolls, ...setups });
  return [
    ...Object.keys({ ...absences, ...pitRolls, ...stalls }),
    ...drivers.map((id) => findDriver(season, id)?.teamId),
  ];
}

/** Records a grid that was qualified at the table or set by the Director; an empty one takes it back. */
export function withGrid(season: Season, n: number, grid: readonly string[]): Season {
  return withRound(season, n, { grid: grid.length > 0 ? [...grid] : undefined });
}

export function startRace(season: Season, n: number): Season {
  return withRound(season, n, { started: true, ...settledOrders(raceSheet(season, n)) });
}

/** Takes back a start made by mistake. A race with a result stays as raced. */
export function undoRaceStart(season: Season, n: number): Season {
  const workedOutAfresh = !roundAt(season, n).result && rulesetOf(season).startingOrder;
  return withRound(season, n, {
    started: false,
    ...(workedOutAfresh && { grid: undefined, pitOrder: undefined }),
  });
}

function merged<Value>(
  stored: Record<string, Value>,
  changes: Record<string, Value | null> = {},
): Record<string, Value> {
  const isKept = (entry: [string, Value | null]): entry is [string, Value] =>
    entry[1] !== null && !(Array.isArray(entry[1]) && entry[1].length === 0);
  return Object.fromEntries(Object.entries({ ...stored, ...changes }).filter(isKept));
}
