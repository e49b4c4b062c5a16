import { say, type Wording } from "../messages/message";
import type { Round } from "../model/facts";
import type { Season } from "../model/game";
import { ownsCar, type Player } from "../model/players";
import { unlessEmpty } from "../model/same-facts";
import { isSealed } from "../model/setups";
import type { Difference } from "./schemas";

export interface SealedView {
  season: Season;
  /** By round's id: the drivers who have declared a setup that is left out. */
  sealed: Record<string, string[]>;
}

/** The season as this player may see it. Directing it gives no sight of a setup, since Directors race too. */
export function asSeenBy(season: Season, player: Player): SealedView {
  const sealed: SealedView["sealed"] = {};
  const rounds = season.rounds.map((round, index) => {
    if (!isSealed(season, round)) return round;
    const isOwn = (driverId: string): boolean => ownsCar(player, season, index + 1, driverId);
    const own = (setups: Round["setups"] = {}): Round["setups"] =>
      Object.fromEntries(Object.entries(setups).filter(([driverId]) => isOwn(driverId)));
    const others = Object.keys(round.setups).filter((driverId) => !isOwn(driverId));
    if (others.length > 0) sealed[round.id] = others;
    return { ...round, setups: own(round.setups), withdrawnSetups: unlessEmpty(own(round.withdrawnSetups)) };
  });
  return { season: { ...season, rounds }, sealed };
}

/** The history as this player may read it: it says that a sealed setup changed, but not from what or to what. */
export function differencesSeenBy(
  season: Season,
  player: Player,
  found: readonly Difference[],
): Difference[] {
  const hidden = say("fact.sealed");
  return found.map((difference) => {
    const { subject, from, to } = difference;
    return season.sealedSetups && tellsSecret(season, player, subject)
      ? { subject, from: from && hidden, to: to && hidden }
      : difference;
  });
}

function tellsSecret(season: Season, player: Player, subject: Wording): boolean {
  // The first release stored finished sentences, which name no round for certain.
  if (typeof subject === "string")
    return (
      /setup$/.test(subject) && season.rounds.some((round) => isSealed(season, round) && !round.cancelled)
    );
  if (!["fact.round.setups", "fact.round.withdrawnSetups"].includes(subject.code)) return false;
  const index = season.rounds.findIndex(({ id }) => id === subject.params?.roundId);
  const round = season.rounds[index];
  if (round && !isSealed(season, round)) return false;
  return !ownsCar(player, season, index + 1, `${subject.params?.id}`);
}
