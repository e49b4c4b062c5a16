import { type Message, say, series, type Wording } from "../messages/message";
import { roundName } from "../model/calendar";
import { driverName, findDriver, teamName } from "../model/entry-list";
import type { Adjustment, Driver, Fixture, ResultEntry, Stint, Team, Waiver } from "../model/facts";
import type { Season } from "../model/game";
import { findCircuit } from "../model/places/circuits";
import { countryWords } from "../model/places/countries";
import type { Scope } from "../model/violation";

/** A fact with no words is one that is not there. */
export type Worded = Wording | false | 0 | null | undefined;

export function resultWords(season: Season, result: readonly ResultEntry[]): Wording {
  return series(result.map((entry) => entryWords(season, entry)));
}

/** "Ada, round 2 (Spa)": whom and when an adjustment or a waiver is for. */
export function scopeWords(season: Season, { driverId, teamId, round }: Scope): Wording {
  const scope = {
    driverId: driverId && driverName(season, driverId),
    teamId: teamId && teamName(season, teamId),
    round: round && roundName(season, round),
  } satisfies Record<
    Exclude<keyof Adjustment | keyof Waiver, "points" | "finalPlace" | "rule" | "reason">,
    Worded
  >;
  return driverId || teamId || round ? joined(scope) : say("fact.wholeSeason");
}

export function teamWords(team: Team): Wording {
  return joined({
    name: team.name,
    colour: team.colour,
    robots: team.robots && say("fact.robots", { speed: team.robots }),
  } satisfies Record<Exclude<keyof Team, "id">, Worded>);
}

export function driverWords(season: Season, driver: Driver): Wording {
  const { teamId, player, country, homeRound, homePick, carChart, skill, returns } = driver;
  return joined({
    name: driver.name,
    code: driver.code,
    teamId: teamId && teamName(season, teamId),
    role: driver.role && say("fact.role", { role: driver.role }),
    robot: driver.robot && say("fact.robot"),
    player: player && say("fact.player", { player }),
    country: country && countryWords(country),
    homeRound: homeRound && say("fact.homeRound", { homeRound }),
    homeHeld: driver.homeHeld && say(homeRound ? "fact.homeHeld" : "fact.homeLost"),
    homePick: homePick && say("fact.homePick", { homePick }),
    ...stintWords(season, driver),
    returns:
      returns &&
      series(
        returns.map((stint) =>
          say("fact.returns", { stint: joined(stintWords(season, stint), say("fact.space")) }),
        ),
      ),
    carChart: carChart && say("fact.carChart", { carChart }),
    skill: skill && say("fact.skill", { skill }),
  } satisfies Record<Exclude<keyof Driver, "id">, Worded>);
}

function stintWords(season: Season, { fromRound, untilRound, replaces }: Stint): Record<keyof Stint, Worded> {
  return {
    fromRound: fromRound && say("fact.fromRound", { fromRound }),
    untilRound: untilRound && say("fact.untilRound", { untilRound }),
    replaces: replaces && say("fact.replaces", { name: driverName(season, replaces) }),
  };
}

export function fixtureWords(fixture: Fixture, n: number): Wording {
  const { circuit, country, laps, multiplier } = fixture;
  const builtIn = findCircuit(fixture.circuitKey)?.name;
  return joined({
    circuit: `${n}. ${circuit}`,
    circuitKey: builtIn !== circuit && say("fact.circuitKey", { builtIn }),
    country: country && countryWords(country),
    date: fixture.date,
    time: fixture.time,
    venue: fixture.venue,
    points: fixture.points && say("fact.ownPoints", { points: series(fixture.points) }),
    friendly: fixture.friendly && say("fact.friendly"),
    laps: laps && say("fact.laps", { laps }),
    multiplier: multiplier !== 1 && say("fact.multiplier", { multiplier }),
    cancelled: fixture.cancelled && say("fact.cancelled"),
  } satisfies Record<Exclude<keyof Fixture, "id">, Worded>);
}

function entryWords(
  season: Season,
  { driverId, status, cause, causedBy, teamId, tied, bonuses }: ResultEntry,
): Wording {
  const team = teamId
    ? teamName(season, teamId)
    : teamId === null && findDriver(season, driverId)?.teamId && say("team.none");
  const notes = {
    status: status !== "finished" && say(`status-code.${status}`),
    tied: tied && say("fact.tied"),
    bonuses: bonuses && series(bonuses),
    cause: cause && say(`cause.${cause}`),
    causedBy: causedBy && say("fact.causedBy", { name: driverName(season, causedBy) }),
    teamId: team && say("fact.racedFor", { team }),
  } satisfies Record<Exclude<keyof ResultEntry, "driverId">, Worded>;
  const name = driverName(season, driverId);
  return Object.values(notes).some(Boolean)
    ? say("fact.entry", { name, notes: joined(notes, say("fact.space")) })
    : name;
}

function joined(fields: Record<string, Worded>, between?: Message): Message {
  return series(
    Object.values(fields).map((words) => words || undefined),
    between,
  );
}
