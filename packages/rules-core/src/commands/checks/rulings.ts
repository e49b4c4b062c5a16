import { type Message, say } from "../../messages/message";
import { roundName } from "../../model/calendar";
import { driverName, findDriver } from "../../model/entry-list";
import type { Options } from "../../model/facts";
import { optionsOf, rulesetOf, type Season } from "../../model/game";
import { nameKey } from "../../model/names";
import { rulesOf } from "../../model/rulebook";
import { tieBreaksOf } from "../../model/settings";
import { roundPath, type Violation } from "../../model/violation";
import { isWaivable } from "../../model/waivers";
import { repeatedIn } from "./integrity";

// What the Director decides: the points on offer, adjustments and waivers.

export function checkPoints(season: Season): Violation[] {
  const rule = "scoring.points";
  const { points, pointsByField = {} } = season.options;
  const lists: [path: string, points: readonly number[]][] = [
    ["options.points", points],
    ...Object.entries(pointsByField).map(([starters, list]): [string, number[]] => [
      `options.pointsByField.${starters}`,
      list,
    ]),
    ...season.rounds.map((round, index): [string, number[]] => [
      roundPath(index + 1, "points"),
      round.points ?? [],
    ]),
  ];
  const tables = lists.flatMap(([where, list]) =>
    list.flatMap((score, index): Violation[] => {
      const [place, path, above = score] = [index + 1, `${where}[${index}]`, list[index - 1]];
      if (score < 0) return [{ rule, message: say("refused.negativePoints", { place, score }), path }];
      return score > above
        ? [{ rule, message: say("refused.risingPoints", { place, score, above }), path }]
        : [];
    }),
  );
  const multipliers = season.rounds.flatMap(({ multiplier }, index): Violation[] => {
    const message = say("refused.negativeMultiplier", { round: roundName(season, index + 1), multiplier });
    return multiplier < 0 ? [{ rule, message, path: roundPath(index + 1, "multiplier") }] : [];
  });
  return [...tables, ...multipliers];
}

/** House rules that cannot be played as they stand. */
export function checkOptions(season: Season): Violation[] {
  const { bonuses = [] } = season.options;
  const refuse = (option: keyof Options, message: Message): Violation => ({
    rule: "season.house-rules",
    message,
    path: `options.${option}`,
  });
  return [
    ...repeatedIn(bonuses, ({ name }) => nameKey(name)).map(([{ name }]) =>
      refuse("bonuses", say("refused.bonusTwice", { name })),
    ),
    ...bonuses
      .filter(({ points }) => points < 0)
      .map(({ name }) => refuse("bonuses", say("refused.negativeBonus", { name }))),
    ...repeatedIn(tieBreaksOf(season.options), (tieBreak) => tieBreak).map(() =>
      refuse("tieBreak", say("refused.tieBreakTwice")),
    ),
    ...(rulesetOf(season).checkOptions?.(optionsOf(season)) ?? []),
  ];
}

export function checkDecisions(season: Season): Violation[] {
  const { decisions = [] } = season;
  const rules = decisions.length > 0 ? rulesOf(rulesetOf(season)) : [];
  return decisions.flatMap(({ rule, round = 0, driverId }, index) => {
    const faults = [
      rule && !rules.some(({ id }) => id === rule) && say("refused.decisionRule", { rule }),
      round > season.rounds.length && say("refused.decisionRound", { round }),
      driverId &&
        !findDriver(season, driverId) &&
        say("refused.unknownDriver", { name: driverName(season, driverId), where: say("where.decisions") }),
    ];
    return faults.flatMap((message): Violation[] =>
      message ? [{ rule: "season.integrity", message, path: `decisions[${index}]` }] : [],
    );
  });
}

export function checkAdjustments({ adjustments }: Season): Violation[] {
  return adjustments.flatMap(({ driverId, teamId, reason }, index) => {
    const faults = [
      !driverId === !teamId && say("refused.adjustmentFor"),
      !reason && say("refused.adjustmentReason"),
    ];
    return faults.flatMap((message): Violation[] =>
      message ? [{ rule: "scoring.adjustments", message, path: `adjustments[${index}]` }] : [],
    );
  });
}

/** A guest has no row to adjust. One who had an adjustment before becoming a guest keeps it. */
export function checkNewAdjustments(before: Season, after: Season): Violation[] {
  const count = ({ adjustments }: Season, id: string): number =>
    adjustments.filter(({ driverId }) => driverId === id).length;
  return after.drivers
    .filter(({ id, role }) => role === "guest" && count(after, id) > count(before, id))
    .map(({ name }) => ({ rule: "season.integrity", message: say("refused.adjustingGuest", { name }) }));
}

export function checkWaivers(season: Season): Violation[] {
  const rules = rulesOf(rulesetOf(season));
  return season.waivers.flatMap(({ rule, reason }, index) => {
    const known = rules.find(({ id }) => id === rule);
    const title = known?.title ?? rule;
    const faults = [
      !known && say("refused.unknownRule", { title }),
      !isWaivable(rule) && say("refused.neverWaived", { title }),
      !reason && say("refused.waiverReason", { title }),
    ];
    return faults.flatMap((message): Violation[] =>
      message ? [{ rule: "season.waivers", message, path: `waivers[${index}]` }] : [],
    );
  });
}
