import { type Budget, spend } from "./budget";
import type { Ending } from "./ending";
import type { Buyer, Lot } from "./market";
import { sum } from "./score";

const STEPS_FOR_A_LOT = 6;

type Offer = Lot & { price: number };

/** A lot from each of some shelves, and their price. Most baskets are only compared, so they share their `rest`. */
export interface Basket {
  price: number;
  last?: Offer;
  rest?: Basket;
}

/** The cheapest basket whose lots are worth `need`, where only `counting` of them count. */
type Shopper = (counting: number, need: number) => Basket | undefined;

/** Some shelves, and what can be had from them. */
interface Aisle {
  shelves: number;
  /** The cheapest lot of each, which come to the `least` worth. */
  thrifty: Basket;
  least: number;
  most: number;
  shop: Shopper;
}

const NO_SHELVES: Aisle = {
  shelves: 0,
  thrifty: { price: 0, last: undefined, rest: undefined },
  least: 0,
  most: 0,
  shop: (_, need) => (need <= 0 ? NO_SHELVES.thrifty : undefined),
};

/** The cheapest basket that puts a rival on the right side of its mark. It means nothing if the budget runs out. */
export function cheapestBasket(
  { contest: { bestResults }, sign }: Ending,
  { entrant, shelves, mark }: Buyer,
  prices: readonly number[],
  budget: Budget,
): Basket | undefined {
  spend(budget, STEPS_FOR_A_LOT * sum(shelves.map(({ length }) => length)));
  const offers = shelves.map((lots) => bestBuys(lots, prices));
  const gap = mark - entrant.banked;
  const held = entrant.droppable.toSorted((a, b) => b - a);
  const races = shelves.length;

  if (!bestResults || held.length + races <= bestResults)
    return shopper(offers, (score) => -sign * score, budget)(races, -sign * (gap - sum(held)));

  if (sign < 0) {
    // Some number of the new scores count, beside the best of the old.
    const shop = shopper(offers, (score) => score, budget);
    const counts = Array.from({ length: Math.min(races, bestResults) + 1 }, (_, counting) => counting);
    return cheapest(counts.map((count) => shop(count, gap - sum(held.slice(0, bestResults - count)))));
  }

  // The best scores come to so many times the lowest of them, and what each has above that level. Any other level gives more.
  const levels = new Set([0, ...held, ...offers.flat().map(({ score }) => score)]);
  return cheapest(
    [...levels].map((level) => {
      const worth = (score: number): number => -Math.max(0, score - level);
      return shopper(offers, worth, budget)(races, bestResults * level - sum(held.map(worth)) - gap);
    }),
  );
}

/** The cheapest first, and each a better score for the goal than the one before. */
function bestBuys(lots: readonly Lot[], prices: readonly number[]): Offer[] {
  const kept: Offer[] = [];
  let least = Number.POSITIVE_INFINITY;
  for (const { score, goods } of lots) {
    let price = 0;
    for (const good of goods) price += prices[good] as number;
    if (price >= least) continue;
    least = price;
    if (kept[0]?.score === score) kept.shift();
    kept.unshift({ score, goods, price });
  }
  return kept;
}

/** A knapsack. Where some lots do not count, none may be worth less than nothing. */
function shopper(shelves: readonly Offer[][], worth: (score: number) => number, budget: Budget): Shopper {
  spend(budget, STEPS_FOR_A_LOT * shelves.length);
  return shelves.reduce((aisle, offers) => withShelf(aisle, offers, worth, budget), NO_SHELVES).shop;
}

function withShelf(rest: Aisle, offers: Offer[], worth: (score: number) => number, budget: Budget): Aisle {
  const [plainest, dearest] = [offers[0], offers.at(-1)] as [Offer, Offer];
  const shelves = rest.shelves + 1;
  const thrifty = joined(plainest, rest.thrifty);
  const least = rest.least + worth(plainest.score);
  const most = rest.most + worth(dearest.score);
  const knownByCounting: Map<number, Basket | undefined>[] = [];

  const shop: Shopper = (counting, need) => {
    const allCount = counting >= shelves;
    if (need <= (allCount ? least : 0)) return thrifty;
    if (counting === 0 || need > most) return undefined;
    knownByCounting[counting] ??= new Map();
    const known = knownByCounting[counting];
    if (known.has(need) || !spend(budget, 2 * (STEPS_FOR_A_LOT + offers.length))) return known.get(need);

    // A lot that does not count may as well be the plainest.
    let choice = plainest;
    let others = allCount ? undefined : rest.shop(counting, need);
    for (const offer of offers) {
      const basket = rest.shop(counting - 1, need - worth(offer.score));
      if (basket && (!others || offer.price + basket.price < choice.price + others.price)) {
        choice = offer;
        others = basket;
      }
      if (basket === rest.thrifty) break;
    }
    known.set(need, others && joined(choice, others));
    return known.get(need);
  };
  return { shelves, thrifty, least, most, shop };
}

function joined(last: Offer, rest: Basket): Basket {
  return { price: last.price + rest.price, last, rest };
}

/** What a basket uses up. */
export function goodsIn({ last, rest }: Basket): number[] {
  return last && rest ? last.goods.concat(goodsIn(rest)) : [];
}

function cheapest(baskets: readonly (Basket | undefined)[]): Basket | undefined {
  return baskets.reduce((best, basket) => (basket && (!best || basket.price < best.price) ? basket : best));
}
