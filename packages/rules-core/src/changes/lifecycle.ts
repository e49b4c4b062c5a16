import { earnedHonours } from "../championship/honours";
import { rulesetOf } from "../rulesets";
import { newRound } from "../season/calendar";
import { driverName, type EntryList, fieldAt, teamsAt } from "../season/entry-list";
import type { Season } from "../season/facts";
import { provisionalId } from "../season/names";

/** A season as the app sets one up: no calendar yet, and the game's own robot teams. */
export function newDraft(given: Pick<Season, "name" | "ruleset" | "director" | "options">): Season {
  const { robots } = rulesetOf(given);
  const predefined = robots?.speeds(given.options).map(robots.predefinedTeam) ?? [];
  return {
    ...given,
    status: "draft",
    teams: predefined.flatMap(({ teams }) => teams),
    drivers: predefined.flatMap(({ drivers }) => drivers),
    rounds: [],
    adjustments: [],
    waivers: [],
    banned: [],
  };
}

export function startSeason(draft: Season): Season {
  if (draft.status !== "draft") return draft;
  return { ...(rulesetOf(draft).robots?.seatTeammates(draft) ?? draft), status: "running" };
}

/** Crowns the champions and names the expelled. On a closed season, it does so again from today's tables. */
export function closeSeason(season: Season): Season {
  return { ...season, status: "closed", honours: earnedHonours(season) };
}

export function reopenSeason(season: Season): Season {
  return season.status === "closed" ? { ...season, status: "running", honours: undefined } : season;
}

/** The following season's draft: the same options and circuits, and the teams as they finished. */
export function rollOver(season: Season, name: string): Season {
  const { ruleset, director, options } = season;
  const draft = newDraft({ name, ruleset, director, options });
  const { teams, drivers } = withSeatsGivenBack(season, draft);
  return {
    ...draft,
    teams,
    drivers: drivers.map((driver) => ({
      ...driver,
      homeRound: undefined,
      fromRound: undefined,
      untilRound: undefined,
    })),
    rounds: season.rounds.map(({ circuit, circuitKey, country, laps }, index) =>
      newRound({
        id: provisionalId(`round ${index + 1}`),
        circuit,
        circuitKey,
        country,
        laps,
        multiplier: 1,
        cancelled: false,
      }),
    ),
    banned: season.honours?.expelled.map((id) => driverName(season, id)) ?? [],
  };
}

/** "2026" gives "2027", "2026–27" gives "2027–28" and "Season 3" gives "Season 4". */
export function nextSeasonName(name: string): string {
  const following = name.replace(/\d+/g, (digits) => `${Number(digits) + 1}`.padStart(digits.length, "0"));
  return following === name ? `${name} 2` : following;
}

/** The finale's entry list, with the robots that gave their seats to teammates back in theirs. */
function withSeatsGivenBack(season: Season, fresh: EntryList): EntryList {
  const finale = Math.max(1, season.rounds.length);
  const carried = { teams: teamsAt(season, finale), drivers: fieldAt(season, finale) };
  const [top] = fresh.teams;
  if (season.options.robotTeammates !== "replace" || !top) return carried;
  const existing = carried.teams.find(({ robots }) => robots === top.robots);
  const seated = carried.drivers.filter(({ teamId }) => existing && teamId === existing.id).length;
  const returning = fresh.drivers.filter(({ teamId }) => teamId === top.id).slice(seated);
  return {
    teams: existing ? carried.teams : [...carried.teams, top],
    drivers: [
      ...carried.drivers,
      ...returning.map((driver) => ({ ...driver, teamId: (existing ?? top).id })),
    ],
  };
}
