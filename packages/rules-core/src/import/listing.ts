import type { Bonus, Driver } from "../model/facts";
import type { Spot } from "./cells";
import type { DateReadings } from "./dates";
import type { Finish } from "./finishes";
import type { Found } from "./reader";

// What both layouts come down to.

export interface Entrant {
  driver: Found<string>;
  team?: Found<string>;
  role?: Driver["role"];
  /** The regular whose car it is. The team is then that regular's. */
  standsInFor?: Found<string>;
}

export interface ListedCar extends Entrant {
  finish: Found<Finish>;
  /** Once the cars are in order: in a dead heat with the one before. */
  tied?: boolean;
  bonuses?: string[];
}

/** A race as the sheet lists it. Its circuit and date may be given on every one of its rows. */
export interface ListedRace {
  at: Spot;
  round?: number;
  circuits: Found<string>[];
  dates: Found<DateReadings>[];
  multiplier?: number;
  friendly?: boolean;
  /** Its own points table. */
  points?: number[];
  cars: ListedCar[];
  /** The regulars who are said to have missed it. */
  away: Entrant[];
  /** How many more cars it seems to have, in cells that already have a fault. */
  unread: number;
}

export interface Listing<Race = ListedRace> {
  races: Race[];
  /** Every driver named, whether or not they raced. */
  entrants: Entrant[];
  /** Those that have a column. */
  bonuses?: Bonus[];
}

export function listedRace(at: Spot, round?: number): ListedRace {
  return { at, round, circuits: [], dates: [], cars: [], away: [], unread: 0 };
}

/** A listed race with its circuit and its day settled. */
export interface DescribedRace extends ListedRace {
  circuit?: string;
  /** What the sheet calls a race, by which one with no circuit is named. */
  word: string;
  date?: string;
}

/** A listed race with its place on the season's calendar. */
export interface ScheduledRace extends DescribedRace {
  round: number;
}
