import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Season } from "@pitboard/rules-core";
import type { Outlook } from "@pitboard/rules-core/outlook";
import { IS_BUNDLED } from "../installation";

/** With two, one hard season does not keep every other league waiting. */
const MOST_THREADS = 2;

const idle: Worker[] = [];
const queue: (() => void)[] = [];
let busy = 0;

/** Works an outlook out away from the thread that answers requests. */
export async function outlookOffThread(season: Season): Promise<Outlook> {
  if (busy < MOST_THREADS) busy++;
  else await new Promise<void>((resolve) => queue.push(resolve));
  try {
    const worker = idle.pop() ?? startWorker();
    worker.ref();
    worker.postMessage(season);
    // This rejects if the worker fails, and a failed worker is not put back.
    const [outlook] = await once(worker, "message");
    worker.unref();
    idle.push(worker);
    return outlook;
  } finally {
    const next = queue.shift();
    if (next) next();
    else busy--;
  }
}

function startWorker(): Worker {
  if (IS_BUNDLED) return new Worker(new URL("outlook.worker.js", import.meta.url));
  // A thread does not inherit the loader that runs the server from its TypeScript source.
  const source = JSON.stringify(new URL("outlook.worker.ts", import.meta.url));
  const start = `import("tsx/esm/api").then(({ tsImport }) => tsImport(${source}, ${source}))`;
  return new Worker(start, { eval: true, execArgv: [] });
}
