import type { Season } from "../model/game";
import { yearInName } from "../model/names";
import { readDate } from "./dates";
import { readFinish, readStatus, tickedStatus } from "./finishes";
import { isAFigure } from "./heading-evidence";
import { headingKey, headsPoints, headsTotal, LOOSE, rolesSuggestedBy } from "./headings";
import { readTick } from "./house-columns";
import { nameColumns } from "./name-columns";
import { readNumber, readRoundCell, readRoundNumber } from "./numbers";
import { holdsAnOrder, holdsScores, judgeColumns, type SampledColumn, type Verdict } from "./race-columns";
import { type ColumnRole, NAMED_ROLES, type NamedRole } from "./roles";
import { readSeasonTitle } from "./titles";

export interface ColumnReading {
  role: ColumnRole;
  /** Why it is ignored. */
  why?: Exclude<Verdict, "race" | "presumed" | "unsure"> | "chosen" | "asked";
  /** Taken for a race, under a heading that does not say so. */
  presumed?: boolean;
  /** What else it could well be. It is ignored only once the person says so. */
  perhaps?: ColumnRole;
}

export const PERHAPS_A_RACE: ColumnReading = {
  role: "ignored",
  why: "asked",
  perhaps: "race",
  presumed: false,
};

interface Setting {
  /** The columns that are known to be the races. */
  raceColumns?: readonly number[];
  season?: Season;
  /** The sheet is said to be one race's result. */
  oneRace?: boolean;
}

/** What each column holds, going by its heading and its values. */
export function guessRoles(
  columns: readonly SampledColumn[],
  { raceColumns, season, oneRace }: Setting,
): ColumnReading[] {
  const names = nameColumns(columns.map(({ heading }) => heading));
  const fits = columns.map((column, index) =>
    index === names?.given ? new Map<NamedRole, number>([["driver", 0]]) : fitsOf(column),
  );
  const roles = columns.map((): ColumnRole => "ignored");
  for (const role of NAMED_ROLES) {
    const free = fits.map((fit, index) => (roles[index] === "ignored" ? fit.get(role) : undefined));
    const best = Math.min(...free.filter((fit) => fit !== undefined));
    // Columns that fit equally all take the role, so that the person is asked which it is.
    for (const [index, fit] of free.entries()) if (fit === best) roles[index] = role;
  }
  // Of several columns of ticks, none has the whole status.
  const ticked = columns.flatMap(({ heading }, index) =>
    roles[index] === "status" && readStatus(heading) ? index : [],
  );
  if (roles.filter((role) => role === "status").length > 1)
    for (const index of ticked) roles[index] = "ignored";
  if (names) roles[names.family] = "surname";
  const holdsNames = ({ samples }: SampledColumn, index: number): boolean =>
    roles[index] === "ignored" &&
    samples.length > 0 &&
    !mostly(samples, (text) => readFinish(text) || readDate(text));
  const headed = roles.includes("driver")
    ? roles.indexOf("driver")
    : columns.findIndex((column, index) => !column.heading && holdsNames(column, index));
  // Under a heading that Pitboard does not know, the names may as well be teams.
  const driver = headed < 0 ? columns.findIndex(holdsNames) : headed;
  const counter = roles.includes("round") ? -1 : columns.findIndex(countsRaces);
  if (roles[counter] === "ignored" && roles.includes("position")) roles[counter] = "round";
  const verdicts = raceColumns
    ? columns.map(
        ({ heading }, index): Verdict =>
          raceColumns.includes(index) && !isAFigure(heading) ? "race" : "figure",
      )
    : judgeColumns(columns, driver, season);
  const raced = columns.filter(
    (column, index) => ["race", "presumed"].includes(`${verdicts[index]}`) && holdsScores(column),
  ).length;

  const hasPlaces = roles.includes("position");
  const plainlyListsRaces = fits.some((fit) => (fit.get("round") ?? fit.get("circuit") ?? LOOSE) < LOOSE);
  const looselyListsRaces =
    hasPlaces && (oneRace || ((roles.includes("round") || roles.includes("circuit")) && raced < 2));
  const perDriver =
    !plainlyListsRaces &&
    !looselyListsRaces &&
    verdicts.some((verdict) => ["race", "presumed", "unsure"].includes(verdict));

  const mayBePlaces = (column: SampledColumn): boolean =>
    !hasPlaces && holdsAnOrder(column) && (oneRace || (plainlyListsRaces && !isAFigure(column.heading)));
  const pointsArePlaces = plainlyListsRaces && !hasPlaces && !oneRace && !columns.some(mayBePlaces);
  // "Driver, 2019, 2020": a season's totals under each year, unless they are its final places.
  const years = columns.filter(({ heading }) => readSeasonTitle(heading)?.label === heading);
  const holdsPlaces = (column: SampledColumn): boolean => holdsAnOrder(column);
  const yearly =
    years.length > 1 &&
    driver >= 0 &&
    !perDriver &&
    !plainlyListsRaces &&
    !columns.some(({ heading }) => headsPoints(heading)) &&
    !years.some(holdsPlaces)
      ? years
      : [];
  const totals = yearly.length > 0 ? [] : columns.filter(({ heading }) => headsTotal(heading));
  // Beside a row per result, a total is a running one.
  const [total, another] =
    totals.length > 0 && (perDriver || !(plainlyListsRaces || looselyListsRaces))
      ? totals
      : columns.filter(({ heading }) => headsPoints(heading));

  return columns.map((column, index): ColumnReading => {
    const [role = "ignored", verdict = "text"] = [roles[index], verdicts[index]];
    if (perDriver && index === driver && headed < 0)
      return { role: "ignored", why: "asked", perhaps: "driver" };
    if (column === total && !another) return { role: pointsArePlaces ? "position" : "total" };
    if (yearly.includes(column)) return { role: "total" };
    if (!perDriver) {
      if (role !== "ignored") return { role };
      const why = holdsScores(column) ? "figure" : "text";
      return { role, why, perhaps: mayBePlaces(column) ? "position" : undefined };
    }
    if (index === driver) return { role: "driver" };
    if (["driver", "surname", "team", "season"].includes(role)) return { role };
    if (verdict === "race" || verdict === "presumed")
      return { role: "race", presumed: verdict === "presumed" };
    return verdict === "unsure" ? PERHAPS_A_RACE : { role: "ignored", why: verdict };
  });
}

/** "Race" is the round where it holds numbers, and the circuit where it holds names. */
function fitsOf({ heading, samples }: SampledColumn): ReadonlyMap<NamedRole, number> {
  const fits = new Map(rolesSuggestedBy(heading));
  // "Finished?" over yes and no, or "DNF" over ticks.
  const ticks =
    samples.length > 0 && samples.every((text) => readTick(text) !== undefined && !/\d/.test(text));
  if (ticks && tickedStatus(heading) && !readStatus(heading)?.absent) return new Map([["status", LOOSE]]);
  const countsUp = samples.length > 0 && samples.every((text) => /^\d\d?$/.test(text));
  // In Spanish, "Fecha" is the round too.
  if (countsUp && fits.get("date") === 1) return new Map([["round", 1]]);
  if (fits.has("round") && fits.has("circuit")) {
    fits.delete(mostly(samples, readRoundNumber) ? "circuit" : "round");
  }
  if (fits.get("round") === LOOSE && !mostly(samples, readRoundCell)) fits.delete("round");
  if (
    fits.get("season") === LOOSE &&
    !mostly(samples, yearInName) &&
    new Set(samples).size === samples.length
  )
    fits.delete("season");
  if (fits.get("date") === LOOSE && !mostly(samples, readDate)) fits.delete("date");
  if (fits.get("status") === LOOSE && mostly(samples, readNumber)) fits.delete("status");
  if (fits.get("position") === LOOSE && samples.length > 0 && !samples.some(readFinish))
    fits.delete("position");
  return fits;
}

/** "1, 1, 1, 2, 2" under a heading that says no more than "number". */
function countsRaces({ heading, samples }: SampledColumn): boolean {
  const steps = samples.map((text, index) => Number(text) - Number(samples[index - 1] ?? 0));
  return (
    /^(n|nr|no|num)?$/.test(headingKey(heading)) &&
    steps[0] === 1 &&
    steps[1] === 0 &&
    steps.every((step) => step === 0 || step === 1)
  );
}

function mostly(samples: readonly string[], test: (text: string) => unknown): boolean {
  return samples.filter((text) => test(text)).length * 2 >= samples.length;
}
