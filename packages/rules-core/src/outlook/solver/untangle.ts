import type { Pool, Seat, Tier } from "./allocation";
import type { Car } from "./contest";

/** One of the places that a car takes in a pool. Each column stands for one open place of every race. */
interface Ticket {
  car: Car;
  tier: Tier;
  column: number;
}

/**
 * Moves each car's tiers between the pool's races until every race is a real result. This always
 * works: cars and columns form a regular bipartite graph, which splits into perfect matchings (König).
 */
export function untangle({ races }: Pool): void {
  const seats = races.flatMap((race) => race.seats).sort((a, b) => a.tier.index - b.tier.index);
  const unused = new Map(seats.map(({ car }): [Car, Ticket[]] => [car, []]));
  seats.forEach(({ car, tier }, index) => {
    unused.get(car)?.push({ car, tier, column: Math.floor(index / races.length) });
  });

  for (const race of races) {
    for (const ticket of matching(race.seats, unused)) {
      const tickets = unused.get(ticket.car);
      tickets?.splice(tickets.indexOf(ticket), 1);
      for (const seat of race.seats) if (seat.car === ticket.car) seat.tier = ticket.tier;
    }
  }
}

function matching(seats: readonly Seat[], unused: ReadonlyMap<Car, Ticket[]>): Ticket[] {
  const holders = new Map<number, Ticket>();
  const seat = (car: Car, tried: Set<number>): boolean =>
    (unused.get(car) ?? []).some((ticket) => {
      if (tried.has(ticket.column)) return false;
      tried.add(ticket.column);
      const holder = holders.get(ticket.column);
      if (holder && !seat(holder.car, tried)) return false;
      holders.set(ticket.column, ticket);
      return true;
    });
  for (const { car } of seats) seat(car, new Set());
  return [...holders.values()];
}
