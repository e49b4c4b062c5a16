import { suffices } from "./allocation";
import { type Entrant, payOf } from "./contest";
import { bonusPay, type Ending, type Heat } from "./ending";
import { tieMarginAtBest } from "./house-search";

/** What a car can take in one race: a place, with any bonuses. */
export interface Lot {
  score: number;
  /** What it uses up, as indexes into the stock. */
  goods: number[];
}

/** A rival, who must take one lot from each shelf. */
export interface Buyer {
  entrant: Entrant;
  /** Each has the scores that suit the goal best first. */
  shelves: Lot[][];
  /** The points that it must reach or, if it must end behind the subject, must not pass. */
  mark: number;
}

/** The open places and bonuses, and the rivals who need them. */
export interface Market {
  /** How many there are of each good. */
  stock: number[];
  buyers: Buyer[];
}

/**
 * For an ending with nothing dealt, whose rivals have one car in a race. It asks less than the rules do: places that pay
 * alike in races of one kind are one good, robots need not swap, and a tie-break that a rival could lose or win goes the
 * subject's way.
 */
export function marketOf(ending: Ending): Market {
  const { goal, sign, target, heats, rivals } = ending;
  const stock: number[] = [];
  const indexes = new Map<string, number>();
  const supply = (name: string): number => {
    const good = indexes.get(name) ?? indexes.size;
    indexes.set(name, good);
    stock[good] = (stock[good] ?? 0) + 1;
    return good;
  };

  const stallFor = ({ race, open }: Heat): Stall => {
    // A rival who must end behind wants no bonus.
    const bonuses = (sign < 0 ? race.bonuses : []).map((bonus, index) => ({
      bonus,
      good: supply(`${race.kind} bonus ${index}`),
    }));
    const lotsAt = (place: number, goods: number[]): Lot[] => {
      const lots = [{ score: payOf(race, place), goods }];
      for (const { bonus, good } of bonuses.filter(({ bonus }) => bonusPay(bonus, place) > 0))
        lots.push(...lots.map((lot) => ({ score: lot.score + bonus.pays, goods: [...lot.goods, good] })));
      return lots;
    };
    const placeOfEach = new Map<number, number>();
    for (const place of open) {
      const pays = [payOf(race, place), ...bonuses.map(({ bonus }) => bonusPay(bonus, place))];
      placeOfEach.set(supply(`${race.kind} ${open.length} ${pays}`), place);
    }
    const shelved = (lots: Lot[]): Lot[] => lots.sort((a, b) => sign * (a.score - b.score));
    const anywhere = shelved([...placeOfEach].flatMap(([good, place]) => lotsAt(place, [good])));
    return (place) => (place ? shelved(lotsAt(place, [])) : anywhere);
  };

  const stalls = heats.map(stallFor);
  const buyers = rivals.map((rival) => ({
    entrant: rival.entrant,
    shelves: stalls.flatMap((stall, index) => rival.berths[index]?.map(({ place }) => stall(place)) ?? []),
    mark: target.points - (suffices(goal, tieMarginAtBest(ending, rival)) ? 0 : sign),
  }));
  return { stock, buyers };
}

/** One race's lots for a car that a layout has put in this place or, given 0, for one that may finish anywhere. */
type Stall = (place: number) => Lot[];
