import { allOf, driverName, type Honours, type Season, teamName } from "@pitboard/rules-core";

/** "Champion: Ada. Teams' champion: Amber. Expelled: Di." */
export function honoursText(season: Season, { drivers, teams, expelled }: Honours): string {
  const lines = {
    Champion: drivers.map((id) => driverName(season, id)),
    "Teams' champion": teams.map((id) => teamName(season, id)),
    Expelled: expelled.map((id) => driverName(season, id)),
  };
  return Object.entries(lines)
    .flatMap(([title, names]) => (names.length > 0 ? `${title}: ${allOf(names)}.` : []))
    .join(" ");
}
