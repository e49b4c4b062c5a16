import { cheapestBasket, goodsIn } from "./basket";
import { type Budget, spend } from "./budget";
import type { Ending } from "./ending";
import { clearDeal } from "./house-search";
import { marketOf } from "./market";
import { sum } from "./score";

const MOST_ROUNDS = 60;
/** What some dozens of rounds spend on each lot that each rival is offered. */
const LEAST_STEPS_FOR_A_LOT = 200;
const SWEEPS_IN_A_ROUND = 20;
/** Once the squares of the shortages come to less than this, there is as good as enough for everybody. */
const NO_SHORTAGE = 0.001;
/** Far more than rounding can add to a sum of prices. */
const DUST = 1e-6;

/** A basket that a rival would be content with. The shares of a rival's bids come to 1. */
interface Bid {
  goods: number[];
  share: number;
}

/** Rivals must have one car in a race, and in a large season the bidding would use the budget up and get nowhere. */
export function suitsAnAuction({ rivals, heats, sign }: Ending, budget: Budget): boolean {
  const lots = sum(
    heats.map(({ race, berths }) => berths.length * 2 ** (sign < 0 ? race.bonuses.length : 0)),
  );
  const singleCars = rivals.every(({ berths }) => berths.every(({ length }) => length <= 1));
  return singleCars && rivals.length * lots * LEAST_STEPS_FOR_A_LOT <= budget.left;
}

/**
 * Puts a price on every open place and bonus. If the cheapest baskets that would do for the rivals cost more than the
 * whole stock, there is not enough to go round, and that is a proof whatever the prices are. The bidding only looks for
 * such prices: a good costs as much as the bids for it exceed its stock.
 */
export function isPricedOut(ending: Ending, budget: Budget): boolean {
  if (!suitsAnAuction(ending, budget)) return false;
  clearDeal(ending);
  const { stock, buyers } = marketOf(ending);
  const shortages = stock.map((count) => -count);
  const bids = buyers.map((): Bid[] => []);

  for (let round = 0; round < MOST_ROUNDS; round++) {
    const prices = shortages.map((shortage) => Math.max(0, shortage));
    if (round > 0 && sum(prices.map((price) => price * price)) < NO_SHORTAGE) return false;
    let asked = 0;
    for (const [index, buyer] of buyers.entries()) {
      const basket = cheapestBasket(ending, buyer, prices, budget);
      if (budget.left <= 0) return false;
      if (!basket) return true;
      asked += basket.price;
      const bid = { goods: goodsIn(basket), share: 0 };
      if (round === 0) raise(bid, 1, shortages);
      bids[index] = [...(bids[index] ?? []).filter(({ share }) => share > 0), bid];
    }
    if (asked > sum(stock.map((count, good) => count * (prices[good] ?? 0))) + DUST) return true;

    spend(budget, (SWEEPS_IN_A_ROUND * sum(bids.flat().map(({ goods }) => goods.length + 4))) / 2);
    for (let sweep = 0; sweep < SWEEPS_IN_A_ROUND; sweep++)
      for (const own of bids) shiftShare(own, shortages);
  }
  return false;
}

/** Moves a rival from its dearest bid towards its cheapest, until the two cost about the same. */
function shiftShare(bids: readonly Bid[], shortages: number[]): void {
  let dearest: Bid | undefined;
  let cheapest: Bid | undefined;
  let most = 0;
  let least = Number.POSITIVE_INFINITY;
  for (const bid of bids) {
    let price = 0;
    for (const good of bid.goods) price += Math.max(0, shortages[good] as number);
    if (price < least) {
      cheapest = bid;
      least = price;
    }
    if (price > most && bid.share > 0) {
      dearest = bid;
      most = price;
    }
  }
  if (!dearest || !cheapest || most - least < DUST) return;
  const share = Math.min(
    dearest.share,
    (most - least) / squaredDistance(dearest, cheapest, shortages.length),
  );
  raise(dearest, -share, shortages);
  raise(cheapest, share, shortages);
}

function raise(bid: Bid, share: number, shortages: number[]): void {
  bid.share += share;
  for (const good of bid.goods) (shortages[good] as number) += share;
}

function squaredDistance(a: Bid, b: Bid, kindsOfGood: number): number {
  const differences: number[] = new Array(kindsOfGood).fill(0);
  for (const good of a.goods) (differences[good] as number)++;
  for (const good of b.goods) (differences[good] as number)--;
  return differences.reduce((total, difference) => total + difference * difference, 0);
}
