import { movement, standings } from "../championship/standings";
import { counted } from "../language/english";
import { previousRace } from "../season/calendar";
import type { Season } from "../season/facts";
import type { Row, Section } from "./post";

const TABLES = [
  { championship: "drivers", heading: "Drivers' championship", entrant: "Driver" },
  { championship: "teams", heading: "Teams' championship", entrant: "Team" },
] as const;

export function pts(points: number): string {
  return counted(points, "pt");
}

/** Both tables after round `after`, with the places won and lost in the last race. None before the first. */
export function standingsSections(season: Season, after: number): Section[] {
  if (previousRace(season, after + 1) === undefined) return [];
  const tables = standings(season, after);
  const moves = movement(season, after);
  return TABLES.map(({ championship, heading, entrant }) => {
    const rows = tables[championship].map(({ id, position, name, points }): Row => {
      const moved = moves[championship].get(id);
      const arrow = moved ? ` (${moved > 0 ? "▲" : "▼"}${Math.abs(moved)})` : "";
      return [`${position}`, name, pts(points) + arrow];
    });
    return { heading, table: { columns: ["Pos", entrant, "Points"], rows } };
  });
}
