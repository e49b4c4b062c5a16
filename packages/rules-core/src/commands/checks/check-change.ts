import { type Message, say } from "../../messages/message";
import { hasStarted, remainingRounds, roundAt, roundName, roundNumbers } from "../../model/calendar";
import { findDriver, findTeam, isRegular, regularsAt, stintsOf } from "../../model/entry-list";
import type { Round } from "../../model/facts";
import { rulesetOf, type Season } from "../../model/game";
import { mentionedIn } from "../../model/references";
import { sameFacts } from "../../model/same-facts";
import type { Violation } from "../../model/violation";
import { unwaived } from "../../model/waivers";
import { checkBackToDraft } from "./back-to-draft";
import { toDos } from "./check-season";
import { checkRoundChange } from "./round-changes";
import { checkNewAdjustments } from "./rulings";

export const CLOSED: Violation = { rule: "season.closed", message: say("refused.closed") };

/** Every lock that going from one state to the other breaks, and that has no waiver. */
export function checkChange(before: Season, after: Season): Violation[] {
  if (before.status === "draft") return after.status === "draft" ? [] : checkStart(after);
  if (after.status === "draft") return checkBackToDraft(before);
  return unwaived(after, [
    ...checkStatus(before, after),
    ...checkRoundNumbers(before, after),
    ...checkMovesAhead(before, after),
    ...checkNothingOnRecordIsLost(before, after),
    ...checkNewAdjustments(before, after),
    ...after.rounds.flatMap((round, index) => {
      const was = before.rounds.find(({ id }) => id === round.id);
      return was && was !== round ? checkRoundChange(was, after, index + 1) : [];
    }),
    ...(rulesetOf(after).checkChange?.(before, after) ?? []),
  ]);
}

function checkStart(season: Season): Violation[] {
  if (season.status === "closed") return [{ rule: "season.order", message: say("refused.closingDraft") }];
  const missing = (path: string, message: Message): Violation => ({
    rule: "season.incomplete",
    message,
    path,
  });
  return [
    ...(season.rounds.length === 0 ? [missing("rounds", say("missing.round"))] : []),
    ...(season.drivers.filter(isRegular).length < 2 ? [missing("drivers", say("missing.drivers"))] : []),
    ...toDos(season),
  ];
}

function checkStatus(before: Season, after: Season): Violation[] {
  const rule = "season.order";
  if (after.status !== "closed") return [];
  if (before.status === "running") {
    const open = remainingRounds({ ...after, status: "running" }).map((n) => roundName(after, n));
    const message = say("refused.roundsOpen", { rounds: open });
    return open.length > 0 ? [{ rule, message }] : [];
  }
  const outline = ({ options, drivers, rounds }: Season): unknown => [
    options,
    drivers.map((driver) => [driver.id, driver.teamId, driver.role, stintsOf(driver)]),
    rounds.map((round) => [
      round.id,
      round.multiplier,
      round.points,
      round.friendly,
      round.cancelled,
      round.started,
      !round.result,
      round.circuitKey,
    ]),
  ];
  return sameFacts(outline(before), outline(after)) ? [] : [CLOSED];
}

function checkRoundNumbers(before: Season, after: Season): Violation[] {
  const numberNow = (n: number): number =>
    after.rounds.findIndex(({ id }) => id === roundAt(before, n).id) + 1;
  const raced = roundNumbers(before, hasStarted);
  const inOrder = raced
    .map(numberNow)
    .filter(Boolean)
    .sort((a, b) => a - b);
  return raced.flatMap((n): Violation[] => {
    const label = roundName(before, n);
    // A waiver moves with the round that it names, so it is matched by the new number.
    const round = numberNow(n);
    if (!round)
      return [
        {
          rule: "season.integrity",
          message: say("refused.removingStarted", { round: label }),
        },
      ];
    const message = say("refused.movingStarted", { round: label });
    return round === inOrder.shift() ? [] : [{ rule: "season.round-numbers", message, round }];
  });
}

/** A seat changes hands at one place in the calendar, so a round that goes back past it would change drivers. */
function checkMovesAhead(before: Season, after: Season): Violation[] {
  const numberWas = ({ id }: Round): number => before.rounds.findIndex((round) => round.id === id) + 1;
  const field = (season: Season, n: number): string[] => regularsAt(season, n).map(({ id }) => id);
  const lastRaced = after.rounds.findLastIndex(hasStarted);
  return after.rounds.flatMap((round, index): Violation[] => {
    if (index > lastRaced || hasStarted(round)) return [];
    const [was, n] = [numberWas(round), index + 1];
    const passes = after.rounds.slice(n).some((other) => hasStarted(other) && numberWas(other) < was);
    if (!passes || sameFacts(field(before, was), field(after, n))) return [];
    const message = say("refused.movingToOtherDrivers", { round: roundName(before, was) });
    return [{ rule: "season.round-numbers", message }];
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
    message: say("refused.removingRaced", { name }),
  }));
}
