import { performance } from "node:perf_hooks";
import { setTimeout } from "node:timers/promises";

const LULL_MS = 3;
/** On a server that is never idle, long work must still end. */
const LONGEST_WAIT_MS = 60;

/** Between the steps of long work. A request takes many turns of the event loop, so this waits for a lull. */
export async function giveWay(): Promise<void> {
  const until = performance.now() + LONGEST_WAIT_MS;
  for (let busy = true; busy && performance.now() < until; ) {
    const before = performance.eventLoopUtilization();
    await setTimeout(LULL_MS);
    busy = performance.eventLoopUtilization(before).utilization > 0.5;
  }
}
