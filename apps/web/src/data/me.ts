import type { Rights } from "@pitboard/contract";
import { type EntryList, isRegular, isRobot, playsAs, sameName } from "@pitboard/rules-core";
import { useStoredState } from "./use-stored-state";
import { useViewer } from "./viewer";

/** Who is reading. */
export interface Me {
  /** Their drivers in this season. A player may run a whole team. */
  drivers: string[];
  /** Those and their teams, for marking rows. */
  marked: string[];
  /** Says "this is me" on this device or, with nobody, "I am not racing". */
  choose(driverId: string | undefined): void;
}

/** A driver keeps their id from season to season, so the choice is the league's. */
export function useChosenDriver(leagueId: string): [{ driverId?: string } | undefined, Me["choose"]] {
  const [chosen, store] = useStoredState<{ driverId?: string }>(`me:${leagueId}`);
  return [chosen, (driverId) => store({ driverId })];
}

/** Their own word comes first, then whom they are signed in for, then their account's name. */
export function useMe(leagueId: string, season: EntryList, rights: Rights): Me {
  const [chosen, choose] = useChosenDriver(leagueId);
  const account = useViewer().data?.account?.name;
  const people = season.drivers.filter((driver) => !isRobot(season, driver));
  // A team's reserves are not its player's, unless the seat is their own.
  const seated = people.filter((driver) => playsAs(rights, isRegular(driver) ? driver : { id: driver.id }));
  const named = people.filter(({ name, player = name }) => account && sameName(player, account));
  const drivers = chosen
    ? people.filter(({ id }) => id === chosen.driverId)
    : seated.length > 0
      ? seated
      : named;
  return {
    drivers: drivers.map(({ id }) => id),
    marked: drivers.flatMap(({ id, teamId }) => (teamId ? [id, teamId] : [id])),
    choose,
  };
}
