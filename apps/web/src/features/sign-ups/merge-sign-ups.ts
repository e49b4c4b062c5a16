import type { SignUp } from "@pitboard/rules-core";
import { merge, mergeWhole, type Side, type Versions } from "../../data/merge";

/** Seat by seat, so that teammates can each fill in their own. Once a seat has come or gone, they no longer line up. */
export function mergeSignUps(versions: Versions<SignUp>, winner: Side): SignUp {
  const { base, mine, theirs } = versions;
  if ([mine, theirs].some(({ drivers }) => drivers.length !== base.drivers.length))
    return mergeWhole(versions, winner);
  const bySeat = ({
    team,
    drivers,
  }: SignUp): { team: SignUp["team"]; seats: Record<number, SignUp["drivers"][number]> } => ({
    team,
    seats: { ...drivers },
  });
  const { team, seats } = merge({ base: bySeat(base), mine: bySeat(mine), theirs: bySeat(theirs) }, winner);
  return { team, drivers: Object.values(seats) };
}
