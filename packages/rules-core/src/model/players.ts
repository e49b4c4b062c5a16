import { runnerOf } from "./absences";
import { carOf, teamRacedFor } from "./entry-list";
import type { Driver } from "./facts";
import type { Season } from "./game";

// A player's seat is a team or one driver. What it lets them do is decided here, for the server and the screens.

/** Whom somebody plays for. */
export interface Player {
  teamIds: readonly string[];
  driverIds: readonly string[];
}

export const SPECTATOR: Player = { teamIds: [], driverIds: [] };

/** Whether a driver is one of the player's own. */
export function playsAs(
  { teamIds, driverIds }: Player,
  { id, teamId }: Pick<Driver, "id" | "teamId">,
): boolean {
  return driverIds.includes(id) || (teamId !== undefined && teamIds.includes(teamId));
}

/** Whether a driver's car is the player's own in round `n`. A regular and their stand-in share one. */
export function ownsCar(player: Player, season: Season, n: number, driverId: string): boolean {
  const round = season.rounds[n - 1] ?? {};
  return (
    player.driverIds.some((id) => carOf(round, id) === carOf(round, driverId)) ||
    player.teamIds.includes(teamRacedFor(season, n, driverId) ?? "")
  );
}

/** Whether the player decides for a team as a whole in round `n`: their own, or an absent one that they run. */
export function runsTeam(player: Player, season: Season, n: number, teamId: string): boolean {
  const runnerId = season.rounds[n - 1]?.runBy[teamId];
  return player.teamIds.includes(teamId) || (runnerId !== undefined && ownsCar(player, season, n, runnerId));
}

/** Whether the player declares and logs for a driver's car in round `n`: their own, or an absentee's that they run. */
export function runsCar(player: Player, season: Season, n: number, driverId: string): boolean {
  const teamId = teamRacedFor(season, n, driverId);
  const runner = runnerOf(season, n, driverId);
  return (
    ownsCar(player, season, n, driverId) ||
    (teamId !== undefined && runsTeam(player, season, n, teamId)) ||
    (runner !== undefined && ownsCar(player, season, n, runner.id))
  );
}
