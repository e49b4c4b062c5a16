import type { Season } from "../model/game";
import { sameName } from "../model/names";
import { circuitNamed } from "../model/places/circuits";
import { isSpreadsheetError } from "./cells";
import { readDate } from "./dates";
import { readFinish } from "./finishes";
import { hintsAtAFigure, isAFigure, namesARace } from "./heading-evidence";
import { endsInPoints, headsPoints, headsTotal, type RaceHeading, readRaceHeading } from "./headings";

export interface SampledColumn {
  heading: string;
  /** What stands just above and below the heading, where headings take several rows. */
  beside: string[];
  /** Its first few values. */
  samples: string[];
}

/** A race, one that only its company and its order show, a column to ask about, or the reason why it is none. */
export type Verdict = "race" | "presumed" | "unsure" | "figure" | "after-total" | "other-table" | "text";

/** What each column would be in a sheet with a row per driver. A column of numbers is a race only on evidence. */
export function judgeColumns(columns: readonly SampledColumn[], driver: number, season?: Season): Verdict[] {
  const headings = columns.map(({ heading }) => readRaceHeading(heading));
  const raceOf = ({ round, circuit = "" }: RaceHeading): number | string | undefined =>
    round ??
    circuitNamed(circuit)?.key ??
    season?.rounds.find((it) => sameName(it.circuit, circuit))?.circuit;
  const placed = new Set(
    columns.map(({ heading }) => !isAFigure(heading) && raceOf(readRaceHeading(heading))),
  );

  // "MON" and "ITA" come in a row of their kind, and "PIN" alone. Capitals say nothing where all headings have them.
  const codes = columns.some(({ heading }) => /\p{Ll}/u.test(heading))
    ? columns.filter(({ heading }) => isACode(heading) && !isAFigure(heading)).length
    : 0;
  // After the races, "1st, 2nd, 3rd" count each driver's places.
  const firstRace = headings.findIndex((heading) => raceOf(heading));
  const tally = columns.findIndex(
    ({ heading }, index) => firstRace >= 0 && index > firstRace && readFinish(heading)?.place === 1,
  );

  const plainly = columns.map((column, index): Verdict | undefined => {
    const { heading, beside } = column;
    const race = raceOf(headings[index] ?? {});
    // "Monza Pts" stands for its race only where no other column does.
    if (endsInPoints(heading) && race && !placed.has(race)) return "race";
    if (index === driver || isAFigure(heading)) return "figure";
    if (tally >= 0 && index >= tally && readFinish(heading) && !beside.some(Boolean)) return "figure";
    if (columns.slice(0, index).some((other) => isScoredIn(other, column))) return "figure";
    if (hintsAtAFigure(heading)) {
      const ofARace = placed.has(raceOf(readRaceHeading(heading.replace(/ \S+$/, ""))) ?? "");
      if (!circuitNamed(heading)) return !ofARace && holdsAnOrder(column, season) ? "unsure" : "figure";
    }
    const named =
      race ||
      namesARace(heading) ||
      (codes > 1 && isACode(heading)) ||
      beside.some((text) => raceOf(readRaceHeading(text)) || readDate(text));
    return named || holdsRetirements(column) ? "race" : undefined;
  });

  const [first, last] = [plainly.indexOf("race"), plainly.lastIndexOf("race")];
  const open = columns.filter(
    (column, index) => !plainly[index] && index > driver && driver >= 0 && holdsScores(column),
  );
  const firstOpen = columns.findIndex((column) => open.includes(column));
  const onePointsColumn = columns.filter(({ heading }) => headsPoints(heading)).length === 1;
  const total = columns.findIndex(
    ({ heading }, index) =>
      index > (last < 0 ? firstOpen : last) &&
      (headsTotal(heading) || (onePointsColumn && headsPoints(heading))),
  );
  const orderly = (column: SampledColumn): boolean =>
    holdsAnOrder(column, season) ||
    open.some((other) => other !== column && highest(other) === highest(column));
  // A league that races on its own circuits has no heading that Pitboard knows.
  const inOrder = open.filter(orderly).length;
  const evidenced = plainly.filter((verdict) => verdict === "race").length;
  const ownCircuits = evidenced === 0 ? inOrder > 1 : inOrder > Math.max(2, evidenced);
  const firstNamed = columns.findIndex(
    (column, index) => plainly[index] === "race" && !holdsRetirements(column),
  );
  /** It stands where the drivers' details do, ahead of a race that is known as one or cut off from the others. */
  const standsApart = (index: number): boolean =>
    index === firstOpen && (index < firstNamed || !holdsScores(columns[index + 1] ?? { samples: [] }));
  const begins = ownCircuits && (first < 0 || firstOpen < first) ? firstOpen : first;

  return columns.map((column, index): Verdict => {
    const { heading, samples } = column;
    const between = first < index && index < last;
    if (plainly[index]) return plainly[index];
    if (total >= 0 && index > total)
      return heading && holdsAnOrder(column, season) ? "unsure" : "after-total";
    // An empty column is a race with no result, unless it stands among the drivers' details.
    if (samples.length === 0) return heading && begins >= 0 && index > begins ? "presumed" : "text";
    if (!holdsScores(column))
      return heading && (between || (begins >= 0 && index > begins && holdsCodes(column)))
        ? "unsure"
        : "text";
    if (driver < 0 || (!heading && index < driver)) return "figure";
    const repeated =
      heading && columns.some((other) => other !== column && other.heading === heading) && !ownCircuits;
    if (!heading) return "race";
    const amongItsLike = ownCircuits && orderly(column) && !standsApart(index);
    return index > driver && (amongItsLike || paysTheTable(column, season)) && !repeated
      ? "presumed"
      : "unsure";
  });
}

/** A race may come twice along a row: once for its places, and again for their points. */
function isScoredIn(places: SampledColumn, points: SampledColumn): boolean {
  const { length } = places.samples;
  return (
    places.heading !== "" &&
    places.heading === points.heading &&
    highest(places) <= length &&
    highest(points) > Math.max(length, points.samples.length) &&
    !holdsAnOrder(points)
  );
}

function isACode(heading: string): boolean {
  return /^[A-Z]{3}$/.test(readRaceHeading(heading).circuit ?? "");
}

/** Anything that starts with a digit counts, so that a race written oddly is asked about and not passed over. */
export function holdsScores({ samples }: Pick<SampledColumn, "samples">): boolean {
  return samples.some(
    (text) => /^\d/.test(text) || readFinish(text)?.status === "finished" || isSpreadsheetError(text),
  );
}

/** A race that nobody finished. */
export function holdsCodes({ samples }: SampledColumn): boolean {
  return samples.every((text) => readFinish(text) || /^\p{Lu}{1,8}$/u.test(text));
}

/** Places with a DNF among them, and not remarks that happen to hold one. */
function holdsRetirements({ samples }: SampledColumn): boolean {
  const finishes = samples.flatMap((text) => readFinish(text) ?? []).filter(({ absent }) => !absent);
  return (
    finishes.length * 2 >= samples.length &&
    new Set(finishes.map(({ status }) => status === "finished")).size === 2
  );
}

function numbersIn({ samples }: SampledColumn): number[] {
  return samples.flatMap((text) => {
    const finish = readFinish(text);
    return finish?.points || finish?.place || [];
  });
}

function highest(column: SampledColumn): number {
  return Math.max(0, ...numbersIn(column)) || Number.NaN;
}

/** It has the season's points, each once and from the winner's down, which no seed or age does. */
function paysTheTable(column: SampledColumn, season?: Season): boolean {
  const scores = numbersIn(column).sort((a, b) => b - a);
  return (
    scores.length > 2 &&
    Number(scores[0]) > scores.length &&
    scores.every((score, index) => score === season?.options.points[index])
  );
}

/** Whether it has a winner and a runner-up, by place or by points. */
export function holdsAnOrder(column: SampledColumn, season?: Season): boolean {
  const numbers = numbersIn(column);
  const has = (top: readonly number[]): boolean =>
    top.length > 0 &&
    top.slice(0, Math.min(2, Math.max(1, numbers.length))).every((number) => numbers.includes(number));
  return has([1, 2]) || has(season?.options.points ?? []);
}
