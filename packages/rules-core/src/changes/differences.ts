import { countryName } from "../geography/countries";
import { allOf, capitalised, signed } from "../language/english";
import { roundLabel } from "../season/calendar";
import { driverName, teamName } from "../season/entry-list";
import type { Adjustment, Driver, ResultEntry, Round, Season, Waiver } from "../season/facts";
import { sameFacts } from "../season/same-facts";
import { setupText } from "../season/setups";
import { STATUS_CODES } from "../season/vocabulary";
import type { Difference } from "./schemas";

type Line = [key: string, subject: string, value: string | number | false | undefined];

/** Every fact that differs between two states of a season, for its history and for import previews. */
export function differences(before: Season, after: Season): Difference[] {
  const untouched = new Set(
    after.rounds.filter((round, index) => sameFacts(round, before.rounds[index])).map(({ id }) => id),
  );
  const [was, now] = [inWords(before, untouched), inWords(after, untouched)];
  return [...new Map([...was, ...now])].flatMap(([key, { subject }]) => {
    const [from, to] = [was.get(key)?.value, now.get(key)?.value];
    return from === to ? [] : [{ subject, from, to }];
  });
}

export function resultText(season: Season, result: readonly ResultEntry[]): string {
  const entryText = ({ driverId, status, cause, causedBy, teamId }: ResultEntry): string => {
    const notes = [
      status !== "finished" && STATUS_CODES[status],
      cause,
      causedBy && `by ${driverName(season, causedBy)}`,
      teamId && `for ${teamName(season, teamId)}`,
    ].filter(Boolean);
    return driverName(season, driverId) + (notes.length > 0 ? ` (${notes.join(" ")})` : "");
  };
  return result.map(entryText).join(", ");
}

/** "Ada, round 2 (Spa)": whom and when an adjustment or a waiver is for. */
export function scopeText(season: Season, { driverId, teamId, round }: Adjustment | Waiver): string {
  const parts = [
    driverId && driverName(season, driverId),
    teamId && teamName(season, teamId),
    round && roundLabel(season, round),
  ];
  return parts.filter(Boolean).join(", ") || "the whole season";
}

function inWords(
  season: Season,
  skippedRounds: Set<string>,
): Map<string, { subject: string; value: string }> {
  const lines: Line[] = [
    ...seasonLines(season),
    ...season.teams.map(({ id, name, colour, robots }): Line => {
      return [`team ${id}`, "Team", [name, colour, robots && `${robots} robots`].filter(Boolean).join(", ")];
    }),
    ...season.drivers.map((driver): Line => [`driver ${driver.id}`, "Driver", driverText(season, driver)]),
    ...season.rounds.flatMap((round, index) =>
      skippedRounds.has(round.id) ? [] : roundLines(season, round, index + 1),
    ),
    ...listLines(
      "Adjustment",
      season.adjustments,
      (it) => `${signed(it.points)} for ${scopeText(season, it)}: ${it.reason}`,
    ),
    ...listLines("Waiver", season.waivers, (it) => `${it.rule} for ${scopeText(season, it)}: ${it.reason}`),
  ];
  return new Map(
    lines.flatMap(([key, subject, value]) =>
      value || value === 0 ? [[key, { subject, value: `${value}` }]] : [],
    ),
  );
}

function seasonLines(season: Season): Line[] {
  const { options, honours } = season;
  const drivers = (ids: string[] = []): string => allOf(ids.map((id) => driverName(season, id)));
  const facts = {
    Name: season.name,
    Status: season.status,
    "Series Director": season.director,
    Points: options.points.join(", "),
    "Retirements score": options.retirementsScore ? "yes" : "no",
    "Tie-break": options.tieBreak,
    "Results that count": options.bestResults ? `best ${options.bestResults}` : "all",
    Mode: options.mode,
    Championships: options.championships,
    "Robot teammates": options.robotTeammates,
    "Drivers' champion": drivers(honours?.drivers),
    "Teams' champion": allOf(honours?.teams.map((id) => teamName(season, id)) ?? []),
    Expelled: drivers(honours?.expelled),
  };
  return Object.entries(facts).map(([subject, value]) => [subject, subject, value]);
}

function driverText(season: Season, driver: Driver): string {
  return [
    driver.name,
    driver.code,
    driver.teamId && teamName(season, driver.teamId),
    driver.robot && "robot teammate",
    driver.player && `played by ${driver.player}`,
    driver.country && countryName(driver.country),
    driver.homeRound && `home race in round ${driver.homeRound}`,
    driver.fromRound && `from round ${driver.fromRound}`,
    driver.untilRound && `until round ${driver.untilRound}`,
    driver.carChart && `chart ${driver.carChart}`,
    driver.skill && `skill ${driver.skill}`,
  ]
    .filter(Boolean)
    .join(", ");
}

function roundLines(season: Season, round: Round, n: number): Line[] {
  const label = capitalised(roundLabel(season, n));
  const line = (what: string, value: Line[2], key: string = what): Line => [
    `${round.id} ${key}`,
    `${label}: ${what}`,
    value,
  ];
  const each = <Value>(
    what: string,
    record: Record<string, Value>,
    nameOf: typeof driverName,
    text: (value: Value) => string,
  ) =>
    Object.entries(record).map(([id, value]) =>
      line(`${nameOf(season, id)}'s ${what}`, text(value), `${what} ${id}`),
    );
  const fixture = [
    `${n}. ${round.circuit}`,
    round.country && countryName(round.country),
    round.date,
    round.laps && `${round.laps} laps`,
    round.multiplier !== 1 && `points × ${round.multiplier}`,
    round.cancelled && "cancelled",
  ];
  const pitOrder = Object.entries(round.pitOrder ?? {}).sort(([, a], [, b]) => a - b);
  return [
    [round.id, "Round", fixture.filter(Boolean).join(", ")],
    line("absent", allOf(round.absentia.map((id) => teamName(season, id)))),
    ...each("stand-in", round.runBy, teamName, (id) => driverName(season, id)),
    ...each("grid rolls", round.gridRolls, driverName, (rolls) => rolls.join(", ")),
    ...each("pit rolls", round.pitRolls, teamName, (rolls) => rolls.join(", ")),
    ...each("stall", round.stalls, teamName, String),
    ...each("setup", round.setups, driverName, setupText),
    line("race", round.started && "started"),
    line("grid", round.grid?.map((id) => driverName(season, id)).join(", ")),
    line("pit order", pitOrder.map(([id]) => teamName(season, id)).join(", ")),
    line("result", round.result && resultText(season, round.result)),
  ];
}

/** Items with no id are known by their text, and equal ones by how many came before. */
function listLines<Item>(subject: string, items: readonly Item[], textOf: (item: Item) => string): Line[] {
  const seen = new Map<string, number>();
  return items.map(textOf).map((text) => {
    seen.set(text, (seen.get(text) ?? 0) + 1);
    return [`${subject} ${seen.get(text)} ${text}`, subject, text];
  });
}
