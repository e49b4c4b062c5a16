import { say, series } from "../messages/message";
import { roundAt, roundName, roundNumbers, wasRun, withRound } from "../model/calendar";
import type { Options } from "../model/facts";
import type { Season } from "../model/game";
import { LIMITS } from "../model/limits";
import { nameKey } from "../model/names";
import { type DriverRow, standings } from "../scoring/standings";
import type { ScheduledRace } from "./listing";
import { fitsAsPoints } from "./places-or-points";
import { optionsFor } from "./questions";
import type { Reader } from "./reader";
import { rounded, samePoints, scoresIn } from "./scores";
import type { StatedPoints } from "./stated-points";
import { USUAL_LISTS, USUAL_MULTIPLIERS } from "./usual-scoring";

/** A way of scoring that would give the sheet's points. */
export interface HouseRule {
  options: Partial<Pick<Options, "points" | "bestResults" | "retirementsScore">>;
  weighted?: { round: number; multiplier: number };
}

const MOST_PLACES_SOLVED = 30;

/** Offers the rule, and gives the season under it once the offer is taken. */
export function offering(reader: Reader, season: Season, rule: HouseRule | undefined): Season {
  if (!rule) return season;
  const {
    options: { points, bestResults, retirementsScore },
    weighted,
  } = rule;
  const changes = [
    points && say("sheet.rule.points", { points: series(points) }),
    bestResults && say("sheet.rule.best-results", { count: bestResults }),
    retirementsScore !== undefined && say("sheet.rule.retirements", { retirementsScore }),
    weighted &&
      say("sheet.rule.multiplier", {
        round: roundName(season, weighted.round),
        multiplier: weighted.multiplier,
      }),
  ].flatMap((change) => change || []);
  const answer = reader.ask({}, say("sheet.ask.rules", { changes }), {
    key: "rules",
    optional: true,
    options: optionsFor("rules", ["as-sheet", "as-set"]),
  });
  return answer === "as-sheet" ? under(season, rule) : season;
}

function under(season: Season, { options, weighted }: HouseRule): Season {
  const changed = { ...season, options: { ...season.options, ...options } };
  return weighted ? withRound(changed, weighted.round, { multiplier: weighted.multiplier }) : changed;
}

/** For cells that are points which the season's table does not pay: the table that does. */
export function tableBehind(season: Season, races: readonly ScheduledRace[]): HouseRule | undefined {
  if (races.every((race) => fitsAsPoints(season, race))) return undefined;
  return races
    .map(scoresIn)
    .sort((a, b) => b.length - a.length || Number(a[0]) - Number(b[0]))
    .slice(0, 5)
    .map((points) => ({ options: { points } }))
    .find((rule) => races.every((race) => fitsAsPoints(under(season, rule), race)));
}

/** The least change to the scoring under which every stated total is right. */
export function ruleBehind(
  season: Season,
  stated: StatedPoints,
  paid: readonly number[][],
): HouseRule | undefined {
  const rowsUnder = (rule: HouseRule): Row[] => {
    const scored = under(season, rule);
    return standings({ ...scored, options: { ...scored.options, championships: "both" } }).drivers.flatMap(
      (row) => {
        const total = stated.byDriver.get(nameKey(row.name));
        return total === undefined ? [] : { ...row, total };
      },
    );
  };
  const asSet = rowsUnder({ options: {} });
  if (asSet.length < 2) return undefined;
  const retirementsScore = !season.options.retirementsScore;
  const lists = [
    ...paid.toSorted((a, b) => b.length - a.length).slice(0, 1),
    ...USUAL_LISTS,
    ...solvedLists(season, asSet),
  ];
  const bases: HouseRule["options"][] = [
    {},
    { retirementsScore },
    ...lists.map((points) => ({ points })),
    ...lists.map((points) => ({ points, retirementsScore })),
  ];
  const tried = bases.map((options) => ({ options, rows: rowsUnder({ options }) }));
  const holds = (rule: HouseRule): boolean =>
    rowsUnder(rule).every(({ points, total }) => samePoints(points, total));

  const simple = tried.find(({ rows }) => rows.every(({ points, total }) => samePoints(points, total)));
  const [own, ...others] = tried.map(({ options, rows }) => refinements(season, options, rows).find(holds));
  return own ?? (simple && { options: simple.options }) ?? others.find(Boolean);
}

type Row = DriverRow & { total: number };

/** Dropped scores, or one round's multiplier, that the round-by-round points suggest. */
function refinements(season: Season, options: HouseRule["options"], rows: readonly Row[]): HouseRule[] {
  const run = roundNumbers(season, wasRun);
  const best = rows.map(({ roundPoints }) => roundPoints.map(Number).sort((a, b) => b - a));
  const counts = run
    .map((_, index) => index + 1)
    .slice(0, -1)
    .reverse();
  const bestResults = counts.find((count) =>
    rows.every(({ total, adjustment }, index) =>
      samePoints(
        total,
        (best[index] ?? []).slice(0, count).reduce((sum, points) => sum + points, adjustment),
      ),
    ),
  );
  const [weighted, another] = run.flatMap((round) =>
    USUAL_MULTIPLIERS.filter((times) =>
      rows.every(({ total, points, roundPoints }) =>
        samePoints(total, points + Number(roundPoints[round - 1]) * (times - 1)),
      ),
    ).map((times) => ({ round, multiplier: times * roundAt(season, round).multiplier })),
  );
  // Where two rounds would each explain it, neither is offered.
  return [
    ...(bestResults ? [{ options: { ...options, bestResults } }] : []),
    ...(weighted && !another ? [{ options, weighted }] : []),
  ];
}

/** The shortest falling list of points that gives every total, where the totals settle one. */
function solvedLists(season: Season, rows: readonly Row[]): number[][] {
  const weight = ({ results }: Row, place: number): number =>
    results.reduce(
      (sum, car, index) => sum + (car?.place === place ? roundAt(season, index + 1).multiplier : 0),
      0,
    );
  for (let length = 1; length <= Math.min(rows.length, MOST_PLACES_SOLVED); length++) {
    const points = solve(
      rows.map((row) => [
        ...Array.from({ length }, (_, index) => weight(row, index + 1)),
        row.total - row.adjustment,
      ]),
    );
    if (
      points?.every(
        (it, index) => it > 0 && it < (points[index - 1] ?? LIMITS.points) && Number.isInteger(it * 2),
      )
    )
      return [points];
  }
  return [];
}

/** Gaussian elimination. Each equation ends in its sum, and there may be more equations than unknowns. */
function solve(equations: readonly number[][]): number[] | undefined {
  const isZero = (value = 0): boolean => Math.abs(value) < 1e-6;
  let solved: number[][] = [];
  let rest = [...equations];
  for (let unknown = 0; unknown < (equations[0]?.length ?? 0) - 1; unknown++) {
    const found = rest.find((row) => !isZero(row[unknown]));
    if (!found) return undefined;
    const pivot = found.map((value) => value / Number(found[unknown]));
    const cleared = (row: number[]): number[] =>
      row.map((value, index) => value - Number(row[unknown]) * Number(pivot[index]));
    [solved, rest] = [[...solved.map(cleared), pivot], rest.filter((row) => row !== found).map(cleared)];
  }
  return rest.every((row) => isZero(row.at(-1)))
    ? solved.map((row) => rounded(Number(row.at(-1))))
    : undefined;
}
