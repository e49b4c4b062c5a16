import type { Violation } from "../rules/violation";
import { rulesetOf } from "../rulesets";
import { newRound } from "../season/calendar";
import { driverName, fieldAt, teamsAt } from "../season/entry-list";
import type { Season } from "../season/facts";
import { provisionalId } from "../season/names";
import { newDraft } from "./lifecycle";

export function checkRollOver({ status }: Season): Violation[] {
  const message = "Close this season before rolling it over into the next.";
  return status === "closed" ? [] : [{ rule: "season.order", message }];
}

/** The names of the drivers whom a closed season keeps out of the following one. */
export function bansFrom(season: Season): string[] {
  return season.honours?.expelled.map((id) => driverName(season, id)) ?? [];
}

/** The following season's draft: the same options and circuits, and the teams as they finished. */
export function rollOver(season: Season, name: string): Season {
  const { ruleset, director, options } = season;
  const finale = Math.max(1, season.rounds.length);
  const finishers = { teams: teamsAt(season, finale), drivers: fieldAt(season, finale) };
  const { teams, drivers } = rulesetOf(season).robots?.giveSeatsBack(finishers, options) ?? finishers;
  return {
    ...newDraft({ name, ruleset, director, options }),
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
    banned: bansFrom(season),
  };
}

/** "2026" gives "2027", "2026–27" gives "2027–28" and "Season 3" gives "Season 4". */
export function nextSeasonName(name: string): string {
  const following = name.replace(/\d+/g, (digits) => `${Number(digits) + 1}`.padStart(digits.length, "0"));
  return following === name ? `${name} 2` : following;
}
