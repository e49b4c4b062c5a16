import { movement, standings } from "../championship/standings";
import { counted } from "../language/english";
import { previousRace } from "../season/calendar";
import type { Season } from "../season/facts";
import { CHAMPIONSHIP_TITLES, ENTRANT_TITLES } from "./championships";
import type { Row, Section } from "./post";

export function pts(points: number): string {
  return counted(points, "pt");
}

/** Both tables after round `after`, with the places won and lost in the last race. None before the first. */
export function standingsSections(season: Season, after: number): Section[] {
  if (previousRace(season, after + 1) === undefined) return [];
  const tables = standings(season, after);
  const moves = movement(season, after);
  return (["drivers", "teams"] as const).map((championship) => {
    const rows = tables[championship].map(({ id, position, name, points }): Row => {
      const moved = moves[championship].get(id);
      const arrow = moved ? ` (${moved > 0 ? "▲" : "▼"}${Math.abs(moved)})` : "";
      return [`${position}`, name, pts(points) + arrow];
    });
    return {
      heading: CHAMPIONSHIP_TITLES[championship],
      table: { columns: ["Pos", ENTRANT_TITLES[championship], "Points"], rows },
    };
  });
}
