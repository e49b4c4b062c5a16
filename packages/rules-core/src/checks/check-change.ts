import { allOf, capitalised } from "../language/english";
import { nextToPick, raceSheet } from "../race-sheet/race-sheet";
import type { Violation } from "../rules/violation";
import { unwaived } from "../rules/waivers";
import { rulesetOf } from "../rulesets";
import {
  awaitedBefore,
  hasStarted,
  remainingRounds,
  roundAt,
  roundLabel,
  withRound,
} from "../season/calendar";
import { driverName, findDriver, findTeam, teamName } from "../season/entry-list";
import type { Round, Season } from "../season/facts";
import { mentionedIn } from "../season/references";
import { sameFacts } from "../season/same-facts";
import { toDos } from "./check-season";

/** Every lock that going from one state to the other breaks, and that has no waiver. */
export function checkChange(before: Season, after: Season): Violation[] {
  if (before.status === "draft") return after.status === "draft" ? [] : checkStart(after);
  return unwaived(after, [
    ...checkStatus(before, after),
    ...checkRoundNumbers(before, after),
    ...checkNothingOnRecordIsLost(before, after),
    ...after.rounds.flatMap((round, index) => {
      const was = before.rounds.find(({ id }) => id === round.id);
      return was && was !== round ? checkRound(was, after, index + 1) : [];
    }),
    ...(rulesetOf(after).checkChange?.(before, after) ?? []),
  ]);
}

function checkStart(season: Season): Violation[] {
  const missing = (path: string, message: string): Violation => ({
    rule: "season.incomplete",
    message,
    path,
  });
  return [
    ...(season.rounds.length === 0 ? [missing("rounds", "Add at least one round.")] : []),
    ...(season.drivers.length < 2 ? [missing("drivers", "Enter at least two drivers.")] : []),
    ...toDos(season),
  ];
}

function checkStatus(before: Season, after: Season): Violation[] {
  const rule = "season.order";
  if (after.status === "draft")
    return [{ rule: "season.integrity", message: "A started season cannot become a draft again." }];
  if (after.status !== "closed") return [];
  if (before.status === "running") {
    const open = remainingRounds({ ...after, status: "running" }).map((n) => roundLabel(after, n));
    const message = `Before closing the season, enter a result for ${allOf(open)}, or cancel what will not be raced.`;
    return open.length > 0 ? [{ rule, message }] : [];
  }
  const outline = ({ options, drivers, rounds }: Season): unknown => [
    options,
    drivers.map(({ id, teamId, fromRound, untilRound }) => [id, teamId, fromRound, untilRound]),
    rounds.map((round) => [round.id, round.multiplier, round.cancelled, round.started, !round.result]),
  ];
  return sameFacts(outline(before), outline(after))
    ? []
    : [{ rule, message: "The season is closed: reopen it first." }];
}

function checkRoundNumbers(before: Season, after: Season): Violation[] {
  return before.rounds.flatMap((round, index): Violation[] => {
    if (!hasStarted(round) || after.rounds[index]?.id === round.id) return [];
    const label = capitalised(roundLabel(before, index + 1));
    return after.rounds.some(({ id }) => id === round.id)
      ? [
          {
            rule: "season.round-numbers",
            message: `${label} has started, so it keeps its number.`,
            round: index + 1,
          },
        ]
      : [
          {
            rule: "season.integrity",
            message: `${label} has started, so it cannot be removed: cancel it instead.`,
          },
        ];
  });
}

function checkNothingOnRecordIsLost(before: Season, after: Season): Violation[] {
  const leaving = before.drivers.filter(({ id }) => !findDriver(after, id));
  const folding = before.teams.filter(({ id }) => !findTeam(after, id));
  if (leaving.length + folding.length === 0) return [];
  const onRecord = after.rounds.filter(hasStarted).map(mentionedIn);
  return [
    ...leaving.filter(({ id }) => onRecord.some(({ drivers }) => drivers.has(id))),
    ...folding.filter(({ id }) => onRecord.some(({ teams }) => teams.has(id))),
  ].map(({ name }) => ({
    rule: "season.integrity",
    message: `${name} has raced this season, and cannot be removed from it.`,
  }));
}

function checkRound(was: Round, season: Season, n: number): Violation[] {
  const round = roundAt(season, n);
  const starting = round.started && !was.started;
  if (round.cancelled && (starting || (round.result && !was.result))) {
    const message = `${capitalised(roundLabel(season, n))} is cancelled: put it back on the calendar first.`;
    return [{ rule: "season.cancelled", message, round: n }];
  }
  return [
    ...(starting ? checkRaceStart(season, n) : []),
    ...checkGrid(was, season, n),
    ...checkTurnToPick(was, season, n),
  ];
}

function checkRaceStart(season: Season, n: number): Violation[] {
  const sheet = raceSheet(season, n);
  if (!sheet) return [];
  const awaited = awaitedBefore(season, n);
  if (awaited) {
    const message = `This grid depends on ${roundLabel(season, awaited)}: enter its result, cancel it or move it later.`;
    return [{ rule: "season.order", message, round: n }];
  }
  const rollers = sheet.gridRollsDue.map((id) => driverName(season, id));
  const message = `The grid is not settled: it needs a d20 roll from ${allOf(rollers)}.`;
  return rollers.length > 0 ? [{ rule: sheet.gridRule, message, round: n }] : [];
}

function checkGrid(was: Round, season: Season, n: number): Violation[] {
  const { grid } = roundAt(season, n);
  if (!grid || sameFacts(grid, was.grid)) return [];
  const sheet = raceSheet(withRound(season, n, { grid: undefined }), n);
  if (
    !sheet ||
    (sheet.gridRollsDue.length === 0 &&
      sameFacts(
        grid,
        sheet.grid.map(({ id }) => id),
      ))
  )
    return [];
  const message = `The rules give another grid for ${roundLabel(season, n)}. Setting it by hand takes a waiver.`;
  return [{ rule: sheet.gridRule, message, round: n }];
}

function checkTurnToPick(was: Round, season: Season, n: number): Violation[] {
  const { stalls } = roundAt(season, n);
  const picking = Object.keys(stalls).filter((teamId) => was.stalls[teamId] === undefined);
  const rule = rulesetOf(season).startingOrder?.pitRule;
  const sheet = picking.length > 0 && raceSheet(season, n);
  if (!rule || !sheet) return [];
  const waiting = sheet.pitOrder.find(({ id }) => stalls[id] === undefined);
  const isEarly = (teamId: string): boolean => {
    const position = sheet.pitOrder.find(({ id }) => id === teamId)?.position;
    if (position === undefined || !waiting) return position === undefined;
    return position > waiting.position || (position === waiting.position && sheet.pitRollsDue.length > 0);
  };
  const first =
    nextToPick(sheet, was.stalls) && waiting
      ? `${waiting.name} picks first`
      : "the dice must settle the order first";
  return picking.filter(isEarly).map((teamId) => ({
    rule,
    message: `It is not ${teamName(season, teamId)}'s turn to pick a stall: ${first}.`,
    round: n,
    teamId,
  }));
}
