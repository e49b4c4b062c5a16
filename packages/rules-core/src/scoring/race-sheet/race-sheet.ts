import { roundAt } from "../../model/calendar";
import { findDriver } from "../../model/entry-list";
import { asRacedIn, rulesetOf, type Season, type StartingOrder, startingOrderIn } from "../../model/game";
import { nameIn } from "../../model/names";
import { awaitedBefore, racesBefore } from "../../model/running-order";
import type { RuleId } from "../../model/violation";
import { tallies } from "../standings";
import { goesByForm, gridOrder, gridRule } from "./grid";
import type { Form, Order, Slot } from "./order";
import { pitOrder } from "./pit-order";

export interface GridSlot extends Slot {
  wearPoints?: number;
}

export interface RaceSheet {
  /** The rule that orders this grid. */
  gridRule: RuleId;
  grid: GridSlot[];
  /** Empty until the grid is settled. */
  pitOrder: Slot[];
  /** The ids of the drivers, and of the teams, who must roll the d20 now. */
  gridRollsDue: string[];
  pitRollsDue: string[];
  /** The grid waits for the dice, or for qualifying to be recorded. */
  unsettled: boolean;
  /** An earlier round that still lacks its result, so that all of this may change. */
  awaiting?: number;
}

/** Round `n`'s grid and pit order, for a ruleset that works them out. What was raced stays as raced. */
export function raceSheet(season: Season, n: number): RaceSheet | undefined {
  const startingOrder = startingOrderIn(season, n);
  if (!startingOrder) return undefined;
  const { setups } = rulesetOf(asRacedIn(season, n));
  const round = roundAt(season, n);
  const form = formBefore(season, n, startingOrder);

  const racedGrid = round.grid && Object.fromEntries(round.grid.map((id, index) => [id, index + 1]));
  const grid = asRaced(gridOrder(form), racedGrid, season.drivers);
  const unsettled = grid.dueToRoll.length > 0 || (startingOrder.grid === "qualifying" && !round.grid);
  const pits = unsettled
    ? { slots: [], dueToRoll: [] }
    : asRaced(pitOrder(form, grid.slots), round.pitOrder, season.teams);

  return {
    gridRule: gridRule(form),
    grid: grid.slots.map((slot) => {
      const driver = findDriver(season, slot.id);
      return { ...slot, wearPoints: driver && setups?.allowance(season, n, driver) };
    }),
    pitOrder: pits.slots,
    gridRollsDue: grid.dueToRoll,
    pitRollsDue: pits.dueToRoll,
    unsettled,
    awaiting: round.grid || !restsOnEarlierRaces(startingOrder) ? undefined : awaitedBefore(season, n),
  };
}

/** The drivers' ids in starting order, where that is on record or follows from the rules. */
export function startingGrid(season: Season, n: number): string[] | undefined {
  const { grid } = roundAt(season, n);
  if (grid) return grid;
  const sheet = raceSheet(season, n);
  return sheet && !sheet.unsettled && !sheet.awaiting ? sheet.grid.map(({ id }) => id) : undefined;
}

/** The team whose turn it is to pick a stall; none while that waits on dice, or once all have picked. */
export function nextToPick(sheet: RaceSheet, stalls: Readonly<Record<string, number>>): Slot | undefined {
  const [next, after] = sheet.pitOrder.filter(({ id }) => stalls[id] === undefined);
  return next?.position === after?.position && sheet.pitRollsDue.length > 0 ? undefined : next;
}

function restsOnEarlierRaces(order: StartingOrder): boolean {
  return goesByForm(order) || order.collisionPenalty > 0 || order.pitPicks === "team-standings";
}

function formBefore(season: Season, n: number, order: StartingOrder): Form {
  const earlier = racesBefore(season, n);
  const soFar = {
    ...season,
    rounds: season.rounds.map((round, index) =>
      earlier.includes(index + 1) ? round : { ...round, result: undefined },
    ),
    adjustments: season.adjustments.filter(({ round = 0 }) => round < n || earlier.includes(round)),
  };
  return { season, n, order, standings: tallies(soFar), previous: earlier.at(-1) };
}

/** Keeps the worked-out reasons for as long as they still give the order on record. */
function asRaced(
  workedOut: Order,
  raced: Record<string, number> | undefined,
  entrants: readonly { id: string; name: string }[],
): Order {
  if (!raced) return workedOut;
  const positions = Object.entries(raced).sort(([, a], [, b]) => a - b);
  const agrees =
    positions.length === workedOut.slots.length &&
    workedOut.slots.every(({ id, position }) => raced[id] === position);
  if (agrees) return { slots: workedOut.slots, dueToRoll: [] };

  const slots = positions.map(([id, position]): Slot => {
    const name = nameIn(entrants, id);
    const points = workedOut.slots.find((slot) => slot.id === id)?.points ?? 0;
    return {
      id,
      name,
      position,
      points,
      reasons: [{ rule: "season.corrections", params: { kind: "as-raced", name, position } }],
    };
  });
  return { slots, dueToRoll: [] };
}
