import { type Championship, isContested } from "../championship/standings";
import type { Season } from "../season/facts";

export const CHAMPIONSHIP_TITLES = {
  drivers: "Drivers' championship",
  teams: "Teams' championship",
} as const;
export const ENTRANT_TITLES = { drivers: "Driver", teams: "Team" } as const;

/** The titles that are at stake and that somebody is entered for. */
export function contestedChampionships(season: Season): Championship[] {
  return (["drivers", "teams"] as const).filter(
    (championship) => isContested(season.options, championship) && season[championship].length > 0,
  );
}

/** The table to show where there is room for only one. */
export function mainChampionship({ options }: Season): Championship {
  return isContested(options, "drivers") ? "drivers" : "teams";
}
