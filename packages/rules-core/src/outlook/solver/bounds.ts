import { type Allocation, type Claimant, finishesNow, type Pool, suffices } from "./allocation";
import { type Entrant, gcd } from "./contest";
import { scoreOf, scoresBestFirst, sum, tieBreakLead } from "./score";

const MOST_LEVELS = 16;

/**
 * Gives each rival its `limit`, and says whether the tightest still have room between them.
 * Every seat must be on its easiest tier.
 */
export function setLimits(allocation: Allocation): boolean {
  const { contest, sign, pools, claimants } = allocation;
  const tiers = pools.flatMap((pool) => pool.tiers);
  const rooms = claimants.map((claimant) => claimant.rival && roomOf(allocation, claimant, claimant.rival));

  /** Prices every place as if it paid at least `level`, and gives the least shared room that results. */
  function setLimitsAbove(level: number): number {
    let step = 0;
    for (const tier of tiers) {
      tier.cost = sign * Math.max(tier.points, level);
      step = gcd(step, Math.abs(tier.cost));
    }
    step ||= 1;
    claimants.forEach((claimant, index) => {
      const room = rooms[index];
      if (room) claimant.limit = Math.floor(room(level) / step) * step;
    });
    return Math.min(...sharedRoom(tightestFirst(claimants)));
  }
  if (!contest.bestResults || sign > 0) return setLimitsAbove(0) >= 0;

  // A low score is dropped, and lifts nobody. So each score in turn is tried as the level below which
  // all are alike, and the one that leaves least room is kept for the search.
  const scores = [...new Set(tiers.map(({ points }) => points))];
  const highest = Math.max(...scores);
  const [tightest] = scores
    .filter((level) => level < highest)
    .sort((a, b) => a - b)
    .slice(0, MOST_LEVELS)
    .map((level) => ({ level, room: setLimitsAbove(level) / (highest - level) }))
    .sort((a, b) => a.room - b.room);
  return setLimitsAbove(tightest?.level ?? 0) >= 0;
}

/** Rivals with the least room for each seat first. */
export function tightestFirst(claimants: readonly Claimant[]): Claimant[] {
  const tightness = ({ limit, seats }: Claimant): number => Math.min(limit / seats.length, Number.MAX_VALUE);
  return claimants.filter(({ seats }) => seats.length > 0).sort((a, b) => tightness(a) - tightness(b));
}

/**
 * For the first claimant, the first two and so on: the room that they have left between them after
 * taking the cheapest places still open. One figure below zero means that the goal is out of reach.
 */
export function sharedRoom(claimants: readonly Claimant[]): number[] {
  const cursors = new Map<Pool, { index: number; taken: number }>();
  const rooms: number[] = [];
  let room = 0;
  for (const { rival, limit, seats } of claimants) {
    if (!rival) continue;
    room += limit;
    for (const { pool } of seats) {
      let cursor = cursors.get(pool);
      if (!cursor) {
        cursor = { index: 0, taken: 0 };
        cursors.set(pool, cursor);
      }
      while (pool.tiers[cursor.index]?.left === cursor.taken) {
        cursor.index++;
        cursor.taken = 0;
      }
      cursor.taken++;
      room -= pool.tiers[cursor.index]?.cost ?? 0;
    }
    rooms.push(room);
  }
  return rooms;
}

/** What a rival's seats may cost in all, if every place pays at least some level. */
function roomOf(allocation: Allocation, claimant: Claimant, rival: Entrant): (level: number) => number {
  const { contest, goal, sign, target } = allocation;
  const easiest = scoreOf(contest, rival, finishesNow(claimant));
  const mayDrawLevel = suffices(goal, sign * tieBreakLead(contest, target, easiest));
  const mark = target.points - (mayDrawLevel ? 0 : sign);

  const { bestResults } = contest;
  if (!bestResults) return () => sign * (mark - scoreOf(contest, rival, claimant.settled).points);

  // If `counting` of the new scores count, they come on top of this many points.
  const held = scoresBestFirst(rival, claimant.settled);
  const seats = claimant.seats.length;
  const gaps: { counting: number; gap: number }[] = [];
  for (let counting = 0; counting <= Math.min(seats, bestResults); counting++)
    gaps.push({ counting, gap: mark - rival.banked - sum(held.slice(0, bestResults - counting)) });
  // Staying below the mark: the best `counting` of the new scores are at least their average.
  if (sign > 0) return () => Math.min(...gaps.slice(1).map(({ counting, gap }) => (gap * seats) / counting));

  // Reaching the mark: enough new scores must count, and the others are at least the lowest on offer.
  const highest = claimant.seats.map((seat) => seat.easiest.points).sort((a, b) => b - a);
  const lowest = Math.min(...claimant.seats.map(({ pool }) => pool.tiers.at(-1)?.points ?? 0));
  const enough = gaps.filter(({ counting, gap }) => sum(highest.slice(0, counting)) >= gap);
  return (level) => {
    let need = Number.POSITIVE_INFINITY;
    for (const { counting, gap } of enough)
      need = Math.min(need, Math.max(0, gap) + (seats - counting) * Math.max(lowest, level));
    return -need;
  };
}
