import {
  driverCodes,
  driverName,
  entrantColours,
  findDriver,
  findTeam,
  type Season,
} from "@pitboard/rules-core";

export interface Livery {
  name: string;
  colour: string;
  code?: string;
  team?: string;
}

export interface Liveries {
  /** In their own team's colours, unless they raced for another. */
  driver(id: string, racedFor?: { teamId?: string }): Livery;
  team(id: string): Livery;
}

export function liveriesOf(season: Season): Liveries {
  const colour = entrantColours(season);
  const codes = driverCodes(season);
  return {
    driver: (id, { teamId } = findDriver(season, id) ?? {}) => ({
      name: driverName(season, id),
      colour: colour(teamId),
      code: codes.get(id),
      team: findTeam(season, teamId)?.name,
    }),
    team: (id) => ({ name: findTeam(season, id)?.name ?? "", colour: colour(id) }),
  };
}
