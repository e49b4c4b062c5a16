/** Work is counted in steps and not timed, so a season gets the same answer on every machine. */
export interface Budget {
  left: number;
  /** The larger budget that this one is a part of. */
  whole?: Budget;
}

/** At most `steps` of a budget. What the part does not spend stays with the whole. */
export function partOf(whole: Budget, steps: number): Budget {
  return { left: Math.min(steps, whole.left), whole };
}

/** False once the budget has run out. */
export function spend(budget: Budget, steps: number): boolean {
  if (budget.left <= 0) return false;
  for (let part: Budget | undefined = budget; part; part = part.whole) part.left -= steps;
  return true;
}
