import { hasStarted, roundAt, withRound } from "../model/calendar";
import { carOf, fieldAt, teamsAt } from "../model/entry-list";
import type { Options, ResultEntry, Round } from "../model/facts";
import { asRacedIn, optionsOf, rulesetOf, type Season } from "../model/game";
import { runningOrder } from "../model/running-order";
import { sameFacts, unlessEmpty } from "../model/same-facts";
import { type RaceSheet, raceSheet } from "../scoring/race-sheet/race-sheet";

type Orders = Pick<Round, "grid" | "pitOrder">;

/** A sheet's grid and pit order as facts; nothing while either may still change with the dice or a result. */
export function settledOrders(sheet: RaceSheet | undefined): Orders | undefined {
  if (!sheet || sheet.unsettled) return undefined;
  return {
    grid: sheet.grid.map(({ id }) => id),
    pitOrder: unlessEmpty(Object.fromEntries(sheet.pitOrder.map(({ id, position }) => [id, position]))),
  };
}

/** The orders that a round lacks, marked as Pitboard's own so that they can be told from a grid set by hand. */
export function keptOrders(round: Round, orders: Orders | undefined): Partial<Round> {
  return {
    ...(orders && !round.grid && { grid: orders.grid, gridKept: true }),
    ...(orders?.pitOrder && !round.pitOrder && { pitOrder: orders.pitOrder, pitOrderKept: true }),
  };
}

/** What round `n` loses when it turns out not to have been raced: every order but a grid set by hand. */
export function unraced(season: Season, n: number): Partial<Round> {
  if (!rulesetOf(season).startingOrder) return {};
  const { grid, gridKept } = roundAt(season, n);
  const none = { grid: undefined, gridKept: undefined, pitOrder: undefined, pitOrderKept: undefined };
  // A season file does not say where its grids came from.
  const byTheRules =
    gridKept ?? sameFacts(grid, settledOrders(raceSheet(withRound(season, n, none), n))?.grid);
  return byTheRules ? none : { ...none, grid, gridKept };
}

/** What a race that is known only by its result loses when that is cleared. */
export type AsRaced = Orders & Pick<Round, "racedUnder" | "pickedAs">;

export function howItWasRaced(season: Season, n: number): AsRaced {
  const sheet = raceSheet(season, n);
  const { racedUnder, pickedAs } = roundAt(season, n);
  return { ...(!sheet?.awaiting && settledOrders(sheet)), racedUnder, pickedAs };
}

/** Gives round `n`, whose result is back, what it was raced with. A grid of other cars than today's is left out. */
export function withHowItWasRaced(season: Season, n: number, asRaced: AsRaced): Season {
  const { racedUnder, pickedAs, ...orders } = asRaced;
  const ids = (entrants: readonly { id: string }[]): string[] => entrants.map(({ id }) => id).sort();
  const sameCars = sameFacts(orders.grid?.toSorted(), ids(fieldAt(season, n)));
  const sameTeams = sameFacts(Object.keys(orders.pitOrder ?? {}).sort(), ids(teamsAt(season, n)));
  const standing = sameCars ? { ...orders, pitOrder: sameTeams ? orders.pitOrder : undefined } : undefined;
  const raced = withRound(season, n, {
    racedUnder,
    pickedAs: sameTeams ? pickedAs : undefined,
    ...keptOrders(roundAt(season, n), standing),
  });
  return withRound(raced, n, withoutNeedlessOrders(raced, n));
}

/** A race known only by its result has no stored grid. It has one for as long as a change would alter it. */
export function keepRacedOrders(before: Season, after: Season): Season {
  if (![before, after].some((season) => rulesetOf(season).startingOrder)) return after;
  const sameGround = (["options", "drivers", "adjustments", "waivers"] as const).every((part) =>
    sameFacts(before[part], after[part]),
  );
  // To correct the order of racing says which grids the rules gave, so none is held against it.
  const apartFromOrder = ({ rounds }: Season): Round[] =>
    rounds.map((round) => ({ ...round, runOrder: undefined }));
  if (sameGround && sameFacts(apartFromOrder(before), apartFromOrder(after))) return after;
  const order = runningOrder(after);
  const picksStalls = (rulesetOf(before).startingOrder?.pitPicks ?? "none") !== "none";
  const firstChanged = sameGround
    ? order.findIndex((n) => !sameFacts(roundAt(after, n), before.rounds[n - 1]))
    : -1;
  if (sameGround && firstChanged < 0) return after;

  const rounds = after.rounds.map((round, index) => {
    const n = before.rounds.findIndex((was) => was.id === round.id && hasStarted(was)) + 1;
    const couldMove = n > 0 && hasStarted(round) && order.indexOf(index + 1) > firstChanged;
    if (!couldMove) return round;
    if (round.grid && (round.pitOrder || !picksStalls))
      return round.started ? round : withoutNeedlessOrders(after, index + 1);
    const sheet = raceSheet(before, n);
    const orders = sheet?.awaiting ? undefined : settledOrders(sheet);
    if (!orders || sameFacts(orders, settledOrders(raceSheet(after, index + 1)))) return round;
    const stillEntered = (id: string): boolean =>
      [...fieldAt(after, index + 1), ...after.teams].some((entrant) => entrant.id === id);
    const grid = orders.grid?.filter(stillEntered);
    const pitOrder = Object.fromEntries(
      Object.entries(orders.pitOrder ?? {}).filter(([id]) => stillEntered(id)),
    );
    return { ...round, ...keptOrders(round, { grid, pitOrder: unlessEmpty(pitOrder) }) };
  });
  return { ...after, rounds };
}

function withoutNeedlessOrders(season: Season, n: number): Round {
  const round = roundAt(season, n);
  const { grid, pitOrder, gridKept, pitOrderKept } = round;
  if (!gridKept && !pitOrderKept) return round;
  const bare = withRound(season, n, {
    ...(gridKept && { grid: undefined, gridKept: undefined }),
    ...(pitOrderKept && { pitOrder: undefined, pitOrderKept: undefined }),
  });
  const sheet = raceSheet(bare, n);
  return !sheet?.awaiting && sameFacts({ grid, pitOrder }, settledOrders(sheet)) ? roundAt(bare, n) : round;
}

/** When a driver changes team, the points already scored stay with the old one. */
export function keepTeamsRacedFor(before: Season, after: Season): Season {
  const newTeams = new Map(after.drivers.map(({ id, teamId }) => [id, teamId]));
  const moved = before.drivers.filter(({ id, teamId }) => newTeams.has(id) && newTeams.get(id) !== teamId);
  if (moved.length === 0) return after;

  const oldTeams = new Map(moved.map(({ id, teamId }) => [id, teamId ?? null]));
  const stamp = (round: Round, entry: ResultEntry): ResultEntry => {
    const owner = carOf(round, entry.driverId);
    if (!oldTeams.has(owner)) return entry;
    const racedFor = entry.teamId === undefined ? oldTeams.get(owner) : entry.teamId;
    return { ...entry, teamId: racedFor === (newTeams.get(owner) ?? null) ? undefined : racedFor };
  };
  const rounds = after.rounds.map((round) => {
    const unchanged =
      round.result &&
      before.rounds.some(({ id, result }) => id === round.id && sameFacts(result, round.result));
    return unchanged ? { ...round, result: round.result?.map((entry) => stamp(round, entry)) } : round;
  });
  return { ...after, rounds };
}

/**
 * Through a change of house rules, a race that has started keeps the figures for its cars and its table,
 * and whether its grid was qualified for: one that nobody recorded must not be worked out afterwards.
 */
export function keepRaceOptions(before: Season, after: Season): Season {
  if (sameFacts(before.options, after.options) && !after.rounds.some(({ racedUnder }) => racedUnder))
    return after;
  const figuresOf = (options: Options): Partial<Options> | undefined =>
    rulesetOf(after).raceOptions?.(options);
  const now = optionsOf(after);
  const rounds = after.rounds.map((round, index) => {
    const n = before.rounds.findIndex((was) => was.id === round.id && hasStarted(was)) + 1;
    const asRaced = n > 0 ? asRacedIn(before, n) : asRacedIn(after, index + 1);
    const raced = hasStarted(round) ? optionsOf(asRaced) : now;
    const racedUnder = unlessEmpty({
      ...(!sameFacts(figuresOf(raced), figuresOf(now)) && figuresOf(raced)),
      ...((raced.grid === "qualifying") !== (now.grid === "qualifying") && { grid: raced.grid }),
    });
    return sameFacts(racedUnder, round.racedUnder) ? round : { ...round, racedUnder };
  });
  return { ...after, rounds };
}
