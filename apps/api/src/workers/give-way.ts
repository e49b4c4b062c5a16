import { setTimeout } from "node:timers/promises";

/** Between the steps of long work. A request takes several turns of the event loop, so one turn is not enough. */
export function giveWay(): Promise<void> {
  return setTimeout(2);
}
