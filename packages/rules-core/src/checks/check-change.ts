import { allOf, capitalised } from "../language/english";
import type { Violation } from "../rules/violation";
import { unwaived } from "../rules/waivers";
import { rulesetOf } from "../rulesets";
import { hasStarted, remainingRounds, roundLabel } from "../season/calendar";
import { findDriver, findTeam } from "../season/entry-list";
import type { Season } from "../season/facts";
import { mentionedIn } from "../season/references";
import { sameFacts } from "../season/same-facts";
import { toDos } from "./check-season";
import { checkRoundChange } from "./round-changes";

/** Every lock that going from one state to the other breaks, and that has no waiver. */
export function checkChange(before: Season, after: Season): Violation[] {
  if (before.status === "draft") return after.status === "draft" ? [] : checkStart(after);
  return unwaived(after, [
    ...checkStatus(before, after),
    ...checkRoundNumbers(before, after),
    ...checkNothingOnRecordIsLost(before, after),
    ...after.rounds.flatMap((round, index) => {
      const was = before.rounds.find(({ id }) => id === round.id);
      return was && was !== round ? checkRoundChange(was, after, index + 1) : [];
    }),
    ...(rulesetOf(after).checkChange?.(before, after) ?? []),
  ]);
}

function checkStart(season: Season): Violation[] {
  if (season.status === "closed")
    return [{ rule: "season.order", message: "The season is still a draft: start it, or discard it." }];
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
    // A waiver moves with the round that it names, so it is matched by the new number.
    const movedTo = after.rounds.findIndex(({ id }) => id === round.id) + 1;
    return movedTo
      ? [
          {
            rule: "season.round-numbers",
            message: `${label} has started, so it keeps its number.`,
            round: movedTo,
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
