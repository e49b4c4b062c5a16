import { type Allocation, type Claimant, finishesNow, fits, type Pool, type Seat } from "./allocation";
import { type Budget, spend } from "./budget";
import { scoreOf } from "./score";

const PASSES = 6;

/**
 * Deals out each race in turn, the dearest place to whoever has most room for it, then goes round again
 * with the other races known. This evens the rivals out, and settles nearly every goal that can be met.
 */
export function dealGreedily(allocation: Allocation, budget: Budget): boolean {
  const { pools, claimants } = allocation;
  const races = pools
    .toSorted((a, b) => spread(b) - spread(a))
    .flatMap((pool) => pool.races.map(({ seats }) => ({ pool, seats })));
  const steps = races.reduce(
    (total, { seats }) => total + seats.length * (4 + Math.ceil(races.length / 4)),
    1,
  );

  for (let pass = 0; pass < PASSES && spend(budget, steps); pass++) {
    for (const { pool, seats } of races) deal(allocation, pool, seats);
    if (claimants.every((claimant) => fits(allocation, claimant))) return true;
  }
  return false;
}

function spread({ tiers }: Pool): number {
  return (tiers.at(-1)?.cost ?? 0) - (tiers[0]?.cost ?? 0);
}

function deal(allocation: Allocation, { slots, tiers }: Pool, seats: readonly Seat[]): void {
  if (tiers.length <= 1) return;
  for (const seat of seats) seat.tier = seat.easiest;
  const waiting = seats.map((seat) => ({ seat, room: roomFor(allocation, seat) }));
  waiting.reverse().sort((a, b) => a.room - b.room);

  for (const { tier } of slots.toReversed()) {
    const { seat } = waiting.pop() as (typeof waiting)[number];
    seat.tier = tier;
    const teammates = waiting.filter((other) => other.seat.claimant === seat.claimant);
    for (const teammate of teammates) teammate.room -= tier.cost - seat.easiest.cost;
    if (teammates.length > 0) waiting.sort((a, b) => a.room - b.room);
  }
  for (const seat of seats) {
    const { leader } = seat;
    if (leader && leader.tier.index < seat.tier.index) [leader.tier, seat.tier] = [seat.tier, leader.tier];
  }
}

function roomFor(allocation: Allocation, { claimant, leader }: Seat): number {
  // Whatever a second robot gets, its first gets more.
  return Math.min(
    roomOf(allocation, claimant),
    leader ? roomOf(allocation, leader.claimant) : Number.MAX_VALUE,
  );
}

function roomOf({ contest, sign, target }: Allocation, claimant: Claimant): number {
  const { rival, limit, seats } = claimant;
  if (!rival) return Number.MAX_VALUE;
  if (contest.bestResults)
    return sign * (target.points - scoreOf(contest, rival, finishesNow(claimant)).points);
  return seats.reduce((room, { tier }) => room - tier.cost, limit);
}
