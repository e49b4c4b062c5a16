import type { Decision } from "../changes/decide";
import { checkSeason } from "../checks/check-season";
import type { Violation } from "../rules/violation";
import { roundLabel, roundNumbers } from "../season/calendar";
import { findDriver, findTeam } from "../season/entry-list";
import type { Driver, Honours, Round, Season } from "../season/facts";
import { mapReferences, mentionedIn } from "../season/references";

export interface Entrant {
  id: string;
  name: string;
}

export interface Merge {
  list: "drivers" | "teams";
  duplicate: Entrant;
  keeper: Entrant;
}

/** One season, with all that a duplicate did in it given to the keeper. Stored titles go with it. */
export function mergeEntrants(season: Season, merge: Merge): Decision {
  const clashes = clashesIn(season, merge);
  if (clashes.length > 0) return { season, violations: clashes };

  const { list, duplicate, keeper } = merge;
  const redirect = (id: string): string => (id === duplicate.id ? keeper.id : id);
  const joined = list === "drivers" ? joinDrivers(season, merge) : joinTeams(season, merge);
  const redirected = mapReferences(joined, { driver: redirect, team: redirect });
  const merged = { ...redirected, honours: redirected.honours && withoutRepeats(redirected.honours) };

  const standing = new Set(checkSeason(season).map(({ rule }) => rule));
  const violations = checkSeason(merged).filter(({ rule }) => !standing.has(rule));
  return { season: merged, violations: violations.map((fault) => inSeason(season, fault)) };
}

/** Two drivers in one race are two people. Two teams' cars may well be one team's, misspelt in a sheet. */
function clashesIn(season: Season, { list, duplicate, keeper }: Merge): Violation[] {
  const namesBoth = (round: Round): boolean => {
    const named = mentionedIn(list === "drivers" ? round : { ...round, result: undefined })[list];
    return named.has(duplicate.id) && named.has(keeper.id);
  };
  const [n] = roundNumbers(season, namesBoth);
  if (n === undefined) return [];
  const message = `${duplicate.name} and ${keeper.name} both took part in ${roundLabel(season, n)}, so they cannot be merged. Correct that round first.`;
  return [inSeason(season, { rule: "season.integrity", message })];
}

function joinTeams(season: Season, { duplicate, keeper }: Merge): Season {
  const teams = findTeam(season, keeper.id)
    ? season.teams.filter(({ id }) => id !== duplicate.id)
    : season.teams.map((team) => (team.id === duplicate.id ? { ...team, name: keeper.name } : team));
  return { ...season, teams };
}

function joinDrivers(season: Season, { duplicate, keeper }: Merge): Season {
  const [leaving, staying] = [findDriver(season, duplicate.id), findDriver(season, keeper.id)];
  if (!leaving) return season;
  const replace = (old: Driver, driver: Driver): Driver[] =>
    season.drivers.map((each) => (each === old ? driver : each));
  if (!staying) return { ...season, drivers: replace(leaving, { ...leaving, name: keeper.name }) };

  const widest = (pick: typeof Math.min, a?: number, b?: number): number | undefined => a && b && pick(a, b);
  const both = {
    ...leaving,
    ...staying,
    teamId: staying.teamId,
    fromRound: widest(Math.min, leaving.fromRound, staying.fromRound),
    untilRound: widest(Math.max, leaving.untilRound, staying.untilRound),
  };
  return {
    ...season,
    drivers: replace(staying, both).filter((driver) => driver !== leaving),
    rounds: leaving.teamId === staying.teamId ? season.rounds : season.rounds.map(keepTeamOf(leaving)),
  };
}

/** A team keeps the points that the duplicate scored for it. */
function keepTeamOf({ id, teamId }: Driver): (round: Round) => Round {
  return (round) => ({
    ...round,
    result: round.result?.map((entry) =>
      entry.driverId === id && entry.teamId === undefined ? { ...entry, teamId: teamId ?? null } : entry,
    ),
  });
}

function withoutRepeats({ drivers, teams, expelled }: Honours): Honours {
  return { drivers: [...new Set(drivers)], teams: [...new Set(teams)], expelled: [...new Set(expelled)] };
}

function inSeason({ name }: Season, { rule, message }: Violation): Violation {
  return { rule, message: `${name}: ${message}` };
}
