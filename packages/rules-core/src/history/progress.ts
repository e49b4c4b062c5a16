import { type Championship, standings } from "../championship/standings";
import { roundAt, roundNumbers, wasRun } from "../season/calendar";
import type { Season } from "../season/facts";

/** A driver's or a team's total and position after each race. */
export interface ProgressLine {
  id: string;
  name: string;
  points: number[];
  positions: number[];
}

export interface Progress extends Record<Championship, ProgressLine[]> {
  rounds: { round: number; circuit: string }[];
}

/** Both tables after every race run, in today's order. Each line ends at today's table. */
export function seasonProgress(season: Season): Progress {
  const run = roundNumbers(season, wasRun);
  const tables = run.map((n) => (n === run.at(-1) ? standings(season) : standings(season, n)));

  const lines = (championship: Championship): ProgressLine[] => {
    const byId = new Map<string, ProgressLine>(
      tables.at(-1)?.[championship].map(({ id, name }) => [id, { id, name, points: [], positions: [] }]),
    );
    for (const { id, points, position } of tables.flatMap((table) => table[championship])) {
      byId.get(id)?.points.push(points);
      byId.get(id)?.positions.push(position);
    }
    return [...byId.values()];
  };

  return {
    rounds: run.map((round) => ({ round, circuit: roundAt(season, round).circuit })),
    drivers: lines("drivers"),
    teams: lines("teams"),
  };
}
