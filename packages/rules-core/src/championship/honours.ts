import type { Explanation } from "../explanations/explanation";
import { rulesetOf } from "../rulesets";
import { previousRace } from "../season/calendar";
import type { Honours, Season } from "../season/facts";
import { sameFacts } from "../season/same-facts";
import { type StandingsRow, standings } from "./standings";

/** Who would be crowned, and who expelled, if the season closed as it stands. */
export function earnedHonours(season: Season): Honours {
  if (previousRace(season) === undefined) return { drivers: [], teams: [], expelled: [] };
  const { drivers, teams } = standings(season);
  const first = (table: StandingsRow[]): string[] =>
    table.filter((row) => row.position === 1).map(({ id }) => id);
  const expelled = rulesetOf(season).expulsion?.expelled(season, drivers) ?? [];
  return { drivers: first(drivers), teams: first(teams), expelled };
}

/** True when a correction since closing has left the stored honours at odds with the tables. */
export function honoursDisputed(season: Season): boolean {
  const sorted = ({ drivers, teams, expelled }: Honours): string[][] =>
    [drivers, teams, expelled].map((ids) => ids.toSorted());
  return season.honours !== undefined && !sameFacts(sorted(season.honours), sorted(earnedHonours(season)));
}

export function expulsionReason(season: Season, expelled: readonly string[]): Explanation | undefined {
  const rule = rulesetOf(season).expulsion?.rule;
  const rows = standings(season).drivers.filter(({ id }) => expelled.includes(id));
  const [first] = rows;
  if (!rule || !first) return undefined;
  return { rule, params: { kind: "expelled", names: rows.map(({ name }) => name), points: first.points } };
}
