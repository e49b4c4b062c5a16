import { circuitNamed } from "../model/places/circuits";
import { type ColumnReading, PERHAPS_A_RACE } from "./column-roles";
import { readDate } from "./dates";
import { readFinish, readStatus } from "./finishes";
import { isAFigure, namesARace } from "./heading-evidence";
import { readRaceHeading, rolesSuggestedBy } from "./headings";
import { readRoundNumber } from "./numbers";
import { holdsCodes, holdsScores, type SampledColumn } from "./race-columns";
import type { NamedRole } from "./roles";

/** The columns of a table that has none for the drivers: a row per race, or a row per place. Nothing for any other. */
export function turnedRoles(columns: readonly SampledColumn[]): ColumnReading[] | undefined {
  const heads = (role: NamedRole): SampledColumn[] =>
    columns.filter(({ heading }) => rolesSuggestedBy(heading).has(role) && !readFinish(heading));
  if (!heads("driver").every(holdsScores)) return undefined;
  const [position] = heads("position");
  const ignored = (column: SampledColumn): ColumnReading => ({
    role: "ignored",
    why: holdsScores(column) ? "figure" : "text",
  });

  const orders = columns.find(holdsOrders);
  if (!position && listsNamesUnderRaces(columns))
    return columns.map((column) => (column.heading ? { role: "race" } : ignored(column)));
  if (position && position !== orders) {
    const others = columns.filter(
      (column) => column !== position && column.heading && !isAFigure(column.heading),
    );
    const named = others.filter(({ heading }) => headsARace(heading));
    if (named.length === 0 || named.some(holdsScores) || heads("circuit").length > 0) return undefined;
    return columns.map((column) => {
      if (column.heading === position.heading) return { role: "position" };
      if (!others.includes(column) || holdsScores(column)) return ignored(column);
      const presumed = !named.includes(column);
      return presumed && column.samples.length > 0 && named.length * 2 >= others.length
        ? PERHAPS_A_RACE
        : { role: "race", presumed };
    });
  }

  const round = heads("round").find(({ samples }) => readRoundNumber(samples[0] ?? ""));
  const circuit =
    heads("circuit").find((column) => column !== round) ??
    (columns.some(({ heading }) => namesARace(heading)) ? undefined : columns.find(listsRaces));
  const [[date], [season]] = [heads("date"), heads("season")];
  const places = columns.filter((column) => readFinish(column.heading) && !holdsScores(column));
  const drivers = columns.filter(
    (column) =>
      column.heading &&
      column !== circuit &&
      !isAFigure(column.heading) &&
      column.samples.length > 0 &&
      (holdsScores(column) || holdsCodes(column)),
  );
  const inOrder = orders && [orders, ...places.filter(({ heading }) => readStatus(heading))];
  const cars = inOrder ?? (places.length > 1 ? places : drivers);
  const label = round ?? circuit ?? date;
  // A race that takes several rows has a row per result, under headings that are not known.
  const repeats =
    (label === round || !date) && label?.samples.some((text, index, all) => text === all[index + 1]);
  if ((cars.length < 2 && !orders) || !label || (cars !== places && repeats)) return undefined;
  const named = new Map<SampledColumn | undefined, NamedRole>([
    [round, "round"],
    [circuit, "circuit"],
    [date, "date"],
    [season, "season"],
  ]);
  return columns.map((column) => {
    const role = cars.includes(column) ? "cars" : named.get(column);
    return role ? { role } : ignored(column);
  });
}

function headsARace(heading: string): boolean {
  const { round, circuit = "" } = readRaceHeading(heading);
  return Boolean(round || circuitNamed(circuit)) || namesARace(heading);
}

/** "Monza, Spa", over nothing but names. */
function listsNamesUnderRaces(columns: readonly SampledColumn[]): boolean {
  const filled = columns.filter(({ samples }) => samples.length > 0);
  return (
    filled.length > 1 &&
    filled.every(
      ({ samples }) => !samples.some((text) => readFinish(text) || circuitNamed(text) || readDate(text)),
    ) &&
    columns.every((column) => (column.heading ? headsARace(column.heading) : !filled.includes(column)))
  );
}

/** "Result", over "Ada, Bo, Cy". Nothing but pairs could be "Lee, Ada". */
export function holdsOrders({ heading, samples }: SampledColumn): boolean {
  if (!rolesSuggestedBy(heading).has("position") || readFinish(heading)) return false;
  const fields = samples.map(
    (text) => namesInOrder(text).filter((name) => /\p{L}/u.test(name) && !readFinish(name)).length,
  );
  return Math.min(...fields) > 1 && Math.max(...fields) > 2;
}

/** "Ada, Bo and Cy". Any other pair stays together, since it may be a dead heat. */
export function namesInOrder(text: string): string[] {
  return text
    .split(/ *(?:[,;→]|-?>) *(?:(?:and|et|e|und|y) )?| (?:and|et|e|und|y) (?=[^,;→>]+$)/)
    .filter(Boolean);
}

/** The circuits often go without a heading. */
function listsRaces({ heading, samples }: SampledColumn): boolean {
  const known = samples.filter((text) => circuitNamed(text)).length;
  return !isAFigure(heading) && known > 1 && known * 2 > samples.length;
}
