import { type Allocation, type Claimant, fits, type Seat, type Tier } from "./allocation";
import { sharedRoom, tightestFirst } from "./bounds";
import { type Budget, spend } from "./budget";

/** The search recurses once for each seat, and the call stack is finite. */
const MOST_SEATS = 1000;

/** `dominated`: the dearest way on fitted and still failed, so no cheaper one can succeed. */
type Outcome = "found" | "failed" | "dominated" | "undecided";

interface Search {
  allocation: Allocation;
  order: Claimant[];
  budget: Budget;
  /** The sets of places left over from which the remaining claimants are known not to fit. */
  deadEnds: Set<string>;
}

/** One claimant's choice of places. */
interface Turn {
  index: number;
  claimant: Claimant;
  /** The least that it must take on, if those after it are to fit. */
  least: number;
  /** False for a first robot, whose second may need the very place that it would take. */
  takesAllItCan: boolean;
}

/**
 * Tries every way to share out the places, one claimant at a time, tightest first. On success each seat
 * holds a tier, and each pool has given out exactly its places, though not yet race by race.
 */
export function search(allocation: Allocation, budget: Budget): "found" | "failed" | "undecided" {
  const order = teammatesTogether(tightestFirst(allocation.claimants));
  if (order.flatMap(({ seats }) => seats).length > MOST_SEATS) return "undecided";
  return nextTurn({ allocation, order, budget, deadEnds: new Set() }, 0);
}

function nextTurn(search: Search, index: number): "found" | "failed" | "undecided" {
  const { allocation, order, budget, deadEnds } = search;
  const claimant = order[index];
  if (!claimant) return "found";
  const waiting = order.slice(index);
  if (!spend(budget, waiting.length * claimant.seats.length)) return "undecided";

  const room = Math.min(...sharedRoom(waiting));
  if (room < 0) return "failed";
  // While a second robot waits, what is left depends on where its first went as well.
  const midPair = waiting.some(({ seats }) =>
    seats.some(({ leader }) => leader && !waiting.includes(leader.claimant)),
  );
  const left = allocation.pools.map(({ tiers }) => String.fromCharCode(...tiers.map((tier) => tier.left)));
  const key = midPair ? undefined : left.join("");
  if (key && deadEnds.has(key)) return "failed";

  const least = claimant.rival ? claimant.limit - room : Number.NEGATIVE_INFINITY;
  const takesAllItCan = claimant.seats.every(({ follower }) => !follower);
  const outcome = choose(search, { index, claimant, least, takesAllItCan }, 0, 0);
  if (outcome === "found" || outcome === "undecided") return outcome;
  if (key) deadEnds.add(key);
  return "failed";
}

/** Fills the claimant's seats from `at` on, dearest tier first, having spent `cost` on the earlier ones. */
function choose(search: Search, turn: Turn, at: number, cost: number): Outcome {
  const { allocation, budget } = search;
  const { claimant, least, takesAllItCan } = turn;
  const { seats, limit } = claimant;
  if (!spend(budget, seats.length * (allocation.contest.bestResults ? 6 : 1))) return "undecided";
  const seat = seats[at];
  if (!seat) return endTurn(search, turn, cost);

  // What the later seats add, at least and at most. Those in this seat's pool add as much as it does at most.
  let leastLater = 0;
  let mostElsewhere = 0;
  let inPool = 1;
  for (let next = at + 1; next < seats.length; next++) {
    const other = seats[next] as Seat;
    const { tiers } = other.pool;
    leastLater += cheapestOpen(other).cost;
    if (other.pool === seat.pool) inPool++;
    else mostElsewhere += (tiers[tiers.length - 1] as Tier).cost;
  }
  const previous = at > 0 ? seats[at - 1] : undefined;
  // Seats in one pool are interchangeable, so each takes nothing dearer than the one before.
  const dearest = previous?.pool === seat.pool ? previous.tier.index : ceiling(seat);
  const cheapest = cheapestOpen(seat).index;
  let isDearest = true;

  for (let index = dearest; index >= cheapest; index--) {
    const tier = seat.pool.tiers[index];
    if (!tier?.left) continue;
    if (cost + inPool * tier.cost + mostElsewhere < least) break;

    seat.tier = tier;
    if (cost + tier.cost + leastLater <= limit && mayYetFit(allocation, claimant, at + 1)) {
      tier.left--;
      const outcome = choose(search, turn, at + 1, cost + tier.cost);
      tier.left++;
      if (outcome === "dominated" && takesAllItCan) return isDearest ? "dominated" : "failed";
      if (outcome === "found" || outcome === "undecided") return outcome;
    }
    isDearest = false;
  }
  return "failed";
}

/** Where scores are dropped, the limit is loose. So the claimant is scored, with its cheapest seats from `at` on. */
function mayYetFit(allocation: Allocation, claimant: Claimant, at: number): boolean {
  if (!allocation.contest.bestResults) return true;
  for (let next = at; next < claimant.seats.length; next++) {
    const seat = claimant.seats[next] as Seat;
    seat.tier = cheapestOpen(seat);
  }
  return fits(allocation, claimant);
}

function endTurn(search: Search, turn: Turn, cost: number): Outcome {
  const { allocation } = search;
  const { claimant } = turn;
  if (!fits(allocation, claimant)) return "failed";
  // Taking a dearer place that still fits leaves a cheaper one for the others, and that is tried as well.
  if (turn.takesAllItCan && claimant.seats.some((seat) => canTakeMore(allocation, seat, cost)))
    return "dominated";
  const outcome = nextTurn(search, turn.index + 1);
  return outcome === "failed" ? "dominated" : outcome;
}

function canTakeMore(allocation: Allocation, seat: Seat, cost: number): boolean {
  const { tier, pool, claimant } = seat;
  const dearer = pool.tiers.find(({ index, left }) => index > tier.index && left > 0);
  if (!dearer || dearer.index > ceiling(seat) || cost - tier.cost + dearer.cost > claimant.limit)
    return false;
  seat.tier = dearer;
  const stillFits = fits(allocation, claimant);
  seat.tier = tier;
  return stillFits;
}

function ceiling({ leader, pool }: Seat): number {
  return leader ? leader.tier.index : pool.tiers.length - 1;
}

function cheapestOpen({ pool, follower, easiest }: Seat): Tier {
  let reserved = follower ? 1 : 0;
  for (const tier of pool.tiers) {
    if (tier.left > reserved) return tier;
    reserved -= tier.left;
  }
  return easiest;
}

/** The same order, with each first robot brought in front of its second, and the second close behind. */
function teammatesTogether(claimants: readonly Claimant[]): Claimant[] {
  const order = new Set<Claimant>();
  const add = (claimant: Claimant): void => {
    for (const { leader } of claimant.seats) if (leader && !order.has(leader.claimant)) add(leader.claimant);
    if (order.has(claimant)) return;
    order.add(claimant);
    for (const { follower } of claimant.seats) if (follower) add(follower.claimant);
  };
  claimants.forEach(add);
  return [...order];
}
