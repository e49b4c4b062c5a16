import { once } from "node:events";
import { basename } from "node:path";
import { Worker } from "node:worker_threads";
import { IS_BUNDLED } from "./installation";

/** A thread holds tens of megabytes, and most evenings need none. */
const IDLE_MS = 60_000;

/**
 * Does long work away from the thread that answers requests. `module` is a worker's path from this
 * folder, with no extension; it answers each message with one of its own. Threads start when first needed.
 */
export function threadPool<Job, Answer>(module: string, mostThreads: number): (job: Job) => Promise<Answer> {
  const idle: { worker: Worker; retirement: NodeJS.Timeout }[] = [];
  const queue: (() => void)[] = [];
  let busy = 0;

  return async (job) => {
    if (busy < mostThreads) busy++;
    else await new Promise<void>((resolve) => queue.push(resolve));
    try {
      const { worker = startWorker(module), retirement } = idle.pop() ?? {};
      clearTimeout(retirement);
      worker.ref();
      worker.postMessage(job);
      // This rejects if the worker fails, and a failed worker is not put back.
      const [answer] = await once(worker, "message");
      worker.unref();
      idle.push({ worker, retirement: setTimeout(() => idle.shift()?.worker.terminate(), IDLE_MS).unref() });
      return answer;
    } finally {
      const next = queue.shift();
      if (next) next();
      else busy--;
    }
  };
}

function startWorker(module: string): Worker {
  if (IS_BUNDLED) return new Worker(new URL(`${basename(module)}.js`, import.meta.url));
  // A thread does not inherit the loader that runs the server from its TypeScript source.
  const source = JSON.stringify(new URL(`${module}.ts`, import.meta.url));
  const start = `import("tsx/esm/api").then(({ tsImport }) => tsImport(${source}, ${source}))`;
  return new Worker(start, { eval: true, execArgv: [] });
}
