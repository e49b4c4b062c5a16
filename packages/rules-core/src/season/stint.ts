import type { Driver, Round, Season } from "./facts";

type Stint = Pick<Driver, "fromRound" | "untilRound">;

/** The rounds that a driver races once the calendar is `rounds`. */
export function stintOn(rounds: readonly Round[], season: Season, { fromRound, untilRound }: Stint): Stint {
  const numberOf = (round?: Round): number => rounds.findIndex(({ id }) => id === round?.id) + 1;
  // A seat changes hands just before a round or, if that round is gone, where it stood.
  const handover = (n: number): number =>
    numberOf(season.rounds[n - 1]) ||
    n - season.rounds.slice(0, n - 1).filter((round) => !numberOf(round)).length;
  return {
    fromRound: fromRound && handover(fromRound),
    untilRound: untilRound && Math.max(1, handover(untilRound + 1) - 1),
  };
}
