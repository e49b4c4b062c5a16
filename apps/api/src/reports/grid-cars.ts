import { counted, raceSheet, type Season, startingGrid } from "@pitboard/rules-core";
import type { GridCar } from "./drawing/staggered-grid";
import { liveriesOf } from "./liveries";

/** Round `n`'s grid as far as it is known: empty if it is qualified at the table, or nobody has rolled yet. */
export function gridCars(season: Season, n: number): GridCar[] {
  const liveries = liveriesOf(season);
  const sheet = raceSheet(season, n);
  if (!sheet) {
    return (startingGrid(season, n) ?? []).map((id, index) => ({
      ...liveries.driver(id),
      slot: `${index + 1}`,
    }));
  }
  const { grid } = sheet;
  if (grid.length > 1 && grid.every(({ position }) => position === 1)) return [];
  return grid.map(({ id, position, penalty }) => {
    const livery = liveries.driver(id);
    const tied = grid.some((other) => other.id !== id && other.position === position);
    const detail = penalty ? `Penalty: ${counted(penalty, "place")}` : undefined;
    return { ...livery, slot: `${tied ? "=" : ""}${position}`, detail };
  });
}
