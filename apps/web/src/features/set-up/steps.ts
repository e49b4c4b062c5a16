import { decide, isRobot, type Season, startSeason, type Violation } from "@pitboard/rules-core";

export const STEPS = ["rules", "calendar", "teams", "review"] as const;
export type Step = (typeof STEPS)[number];

/** The step on which a fault is put right. */
export function stepOf({ driverId, teamId, round, path = "" }: Violation): Step {
  if (driverId || teamId || /^(drivers|teams)/.test(path)) return "teams";
  return round || path.startsWith("rounds") ? "calendar" : "rules";
}

export function firstUnfinished(draft: Season): Step {
  const due = decide(draft, startSeason(draft)).violations.map(stepOf);
  if (draft.rounds.length === 0) due.push("calendar");
  if (draft.drivers.every((driver) => isRobot(draft, driver))) due.push("teams");
  return STEPS.find((step) => due.includes(step)) ?? "review";
}
