import { say } from "../../messages/message";
import { hasStarted, roundAt, roundName, withRound } from "../../model/calendar";
import { driverName, teamName } from "../../model/entry-list";
import type { Round } from "../../model/facts";
import { rulesetOf, type Season, startingOrderIn } from "../../model/game";
import { sameFacts } from "../../model/same-facts";
import type { Violation } from "../../model/violation";
import { nextToPick, raceSheet } from "../../scoring/race-sheet/race-sheet";
import { checkFullGrid } from "./full-grid";

/** What may not be done to round `n`, which stood as `was`: racing it, starting it or picking out of turn. */
export function checkRoundChange(was: Round, season: Season, n: number): Violation[] {
  const round = roundAt(season, n);
  const starting = round.started && !was.started;
  if (round.cancelled && (starting || (round.result && !was.result))) {
    const message = say("refused.cancelled", { round: roundName(season, n) });
    return [{ rule: "season.cancelled", message, round: n }];
  }
  return [
    ...(starting ? checkRaceStart(withRound(season, n, { started: false, grid: was.grid }), n) : []),
    ...(hasStarted(was) ? checkSheetAsRaced(was, season, n) : []),
    ...checkFullGrid(was, season, n),
    ...checkGrid(was, season, n),
    ...checkTurnToPick(was, season, n),
  ];
}

function checkRaceStart(season: Season, n: number): Violation[] {
  const sheet = raceSheet(season, n);
  if (!sheet) return [];
  const awaited = sheet.awaiting;
  if (awaited) {
    const message = say("refused.awaiting", { round: roundName(season, awaited) });
    return [{ rule: "season.order", message, round: n }];
  }
  const rollers = sheet.gridRollsDue.map((id) => driverName(season, id));
  const message = say("refused.rollsDue", { rollers });
  return rollers.length > 0 ? [{ rule: sheet.gridRule, message, round: n }] : [];
}

/** A result can come before the dice, so rolls that its grid still lacks may be added afterwards. */
function checkSheetAsRaced(was: Round, season: Season, n: number): Violation[] {
  const round = roundAt(season, n);
  // Who raced a round that is known only by its result is corrected along with that result.
  const sheetOf = (sheet: Round): unknown => [
    was.started && [sheet.away?.toSorted(), sheet.standIns, sheet.guests],
    [sheet.absentia, sheet.runBy, sheet.driversInAbsentia],
    [sheet.pitRolls, sheet.stalls],
  ];
  const owesRolls = (): boolean => Boolean(raceSheet(withRound(season, n, was), n)?.gridRollsDue.length);
  if (sameFacts(sheetOf(was), sheetOf(round)) && (sameFacts(was.gridRolls, round.gridRolls) || owesRolls()))
    return [];
  const message = say("refused.sheetAsRaced", { round: roundName(season, n) });
  return [{ rule: "season.corrections", message, round: n }];
}

function checkGrid(was: Round, season: Season, n: number): Violation[] {
  const { grid, gridKept } = roundAt(season, n);
  if (!grid || gridKept || sameFacts(grid, was.grid)) return [];
  const sheet = raceSheet(withRound(season, n, { grid: undefined }), n);
  const byTheRules = sheet?.gridRollsDue.length === 0 && sheet.grid.map(({ id }) => id);
  if (
    !sheet ||
    sameFacts(grid, byTheRules) ||
    !rulesetOf(season).strictGrid ||
    startingOrderIn(season, n)?.grid === "qualifying"
  )
    return [];
  const message = say("refused.gridByHand", { round: roundName(season, n) });
  return [{ rule: sheet.gridRule, message, round: n }];
}

function checkTurnToPick(was: Round, season: Season, n: number): Violation[] {
  const { stalls } = roundAt(season, n);
  const picking = Object.keys(stalls).filter((teamId) => was.stalls[teamId] === undefined);
  const rule = rulesetOf(season).startingOrder?.rules.pits;
  const sheet = picking.length > 0 && raceSheet(season, n);
  if (!rule || !sheet) return [];
  const waiting = sheet.pitOrder.find(({ id }) => stalls[id] === undefined);
  const isEarly = (teamId: string): boolean => {
    const position = sheet.pitOrder.find(({ id }) => id === teamId)?.position;
    if (position === undefined || !waiting) return position === undefined;
    return position > waiting.position || (position === waiting.position && sheet.pitRollsDue.length > 0);
  };
  const first = nextToPick(sheet, was.stalls) && waiting?.name;
  return picking.filter(isEarly).map((teamId) => ({
    rule,
    message: say("refused.outOfTurn", { team: teamName(season, teamId), first }),
    round: n,
    teamId,
  }));
}
