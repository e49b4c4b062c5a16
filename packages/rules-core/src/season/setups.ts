import type { Setup } from "./facts";
import { WEAR_CATEGORIES } from "./vocabulary";

export function setupTotal(setup: Setup): number {
  return WEAR_CATEGORIES.reduce((total, category) => total + setup[category], 0);
}

/** "6 tyres, 3 brakes, …" */
export function setupText(setup: Setup): string {
  return WEAR_CATEGORIES.map((category) => `${setup[category]} ${category}`).join(", ");
}
