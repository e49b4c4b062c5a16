import { say } from "../messages/message";
import type { Season } from "../model/game";
import { nameKey } from "../model/names";
import { quoted } from "./cells";
import { headsPoints } from "./headings";
import type { ListedCar, ScheduledRace } from "./listing";
import { orderRace } from "./places";
import { optionsFor } from "./questions";
import type { Reader } from "./reader";
import { type CellMeaning, multiplierShown, samePoints, scoresIn } from "./scores";
import { type StatedPoints, totalled } from "./stated-points";
import { holdsAlready } from "./stored-results";

/** The reading under which more races make sense. Where that does not settle it, the person is asked. */
export function cellMeaning(
  reader: Reader,
  races: readonly ScheduledRace[],
  stated: StatedPoints | undefined,
): CellMeaning | undefined {
  const { season, table, choices } = reader;
  const finishers = races.flatMap(({ cars }) =>
    cars.filter(({ finish }) => finish.value.status === "finished"),
  );
  const first = finishers[0]?.finish;
  const writtenAsPlaces = finishers.some(({ finish }) => finish.value.points === undefined);
  if (table.columns.some(({ role, heading }) => role === "position" && headsPoints(heading)))
    return choices.cells ?? "points";
  if (table.layout === "row-per-result" || !first || writtenAsPlaces) return choices.cells ?? "places";

  const asPlaces = races.filter((race) => orderRace(season, race, "places").faults.length === 0);
  const asPoints = races.filter((race) => fitsAsPoints(season, race, !asPlaces.includes(race)));
  const lead = asPlaces.length - asPoints.length;
  if (lead < 0) return choices.cells ?? "points";
  // Scores of 3, 2, 1, 0 pass for places, and read that way the last would win. Their totals give them away.
  const couldBeScores = stated
    ? addUpTo(finishers, stated)
    : finishers.some(({ finish }) => finish.value.points === 0);
  if (lead > 0 && !couldBeScores) return choices.cells ?? "places";
  if (stated && couldBeScores && asPlaces.length === 0) return choices.cells ?? "points";

  reader.ask(first.at, say("sheet.ask.cells", { text: quoted(first.text) }), {
    key: "cells",
    options: optionsFor("cells", ["places", "points"]),
  });
  return choices.cells;
}

export function fitsAsPoints(season: Season, race: ScheduledRace, multiplied = true): boolean {
  return (
    orderRace(season, race, "points").faults.length === 0 ||
    holdsAlready(season, race.round, race, "points") ||
    (multiplied && multiplierShown(season, race, scoresIn(race)) !== undefined)
  );
}

function addUpTo(finishers: readonly ListedCar[], { byDriver }: StatedPoints): boolean {
  const sums = totalled(
    finishers.map(({ driver, finish }) => [nameKey(driver.value), finish.value.points ?? 0]),
  );
  return [...sums].every(([driver, sum]) => samePoints(sum, byDriver.get(driver) ?? 0));
}
