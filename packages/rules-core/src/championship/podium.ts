import type { Season } from "../season/facts";
import { type Classified, classify } from "./classification";

const STEPS = 3;

/** Round `n`'s first finishers, after any robot swap. A retired car may score, but is on no podium. */
export function podium(season: Season, n: number): Classified[] {
  return classify(season, n)
    .filter(({ status }) => status === "finished")
    .slice(0, STEPS);
}
