import { presentDrivers } from "../../model/absences";
import { roundAt } from "../../model/calendar";
import { fieldAt } from "../../model/entry-list";
import type { Driver } from "../../model/facts";
import type { Season } from "../../model/game";

/** Those who could declare a setup and have not. `sealed` have, though the reader may not see it. */
export function undeclaredDrivers(season: Season, n: number, sealed: readonly string[] = []): Driver[] {
  const { setups } = roundAt(season, n);
  return presentDrivers(season, n).filter(({ id }) => !setups[id] && !sealed.includes(id));
}

/** The cars of round `n` that a grid leaves out. Once there is a result, that says who started. */
export function unplacedStarters(season: Season, n: number, grid: readonly string[]): Driver[] {
  const { result } = roundAt(season, n);
  const starts = (id: string): boolean =>
    result?.some(({ driverId, status }) => driverId === id && status !== "did-not-start") ?? true;
  return fieldAt(season, n).filter(({ id }) => starts(id) && !grid.includes(id));
}
