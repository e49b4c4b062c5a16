import { createRequire } from "node:module";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { Tinypool } from "tinypool";
import { IS_BUNDLED } from "../installation/paths";
import type { PackedJob } from "./job.worker";
import { pack, unpack } from "./parcel";

/** With two, one hard job does not keep every other league waiting. */
const MOST_WORKERS = 2;
/** A worker holds tens of megabytes, and most evenings need none. */
const IDLE_MS = 60_000;
/** Bounds the retries where no worker can start at all. */
const MOST_REQUEUES = 10;

type Job = (input: never) => unknown;

export interface WorkerPool<Jobs extends Record<keyof Jobs, Job>> {
  /** Runs the function of that name which the worker's module exports. */
  <Name extends keyof Jobs & string>(
    name: Name,
    input: Parameters<Jobs[Name]>[0],
  ): Promise<Awaited<ReturnType<Jobs[Name]>>>;
  /** For a command, which idle workers would keep from ending. */
  stop(): Promise<void>;
}

/**
 * Does long work away from the thread that answers requests. `module` is a worker's path from src/,
 * with no extension. Workers are processes, since a thread that runs out of memory can end the server too.
 */
export function workerPool<Jobs extends Record<keyof Jobs, Job>>(
  module: string,
  { heapMb = 1024, idleMs = IDLE_MS } = {},
): WorkerPool<Jobs> {
  const pool = new Tinypool({
    filename: addressOf("workers/job.worker"),
    runtime: "child_process",
    serialization: "advanced",
    // With more helper threads, V8 would take the server's core too, and be no quicker.
    execArgv: [
      "--v8-pool-size=1",
      `--max-old-space-size=${heapMb}`,
      ...(IS_BUNDLED ? [] : typeScriptLoader()),
    ],
    minThreads: 0,
    maxThreads: MOST_WORKERS,
    idleTimeout: idleMs,
  });
  // tinypool starts no worker in place of one that died, so the jobs in its queue are sent round again.
  pool.on("error", () => pool.cancelPendingTasks());

  const run: WorkerPool<Jobs> = async (name, input) => {
    const job: PackedJob = { module: addressOf(module), name, input: await pack(input) };
    for (let requeues = 0; ; requeues++) {
      try {
        return (await unpack(await pool.run(job))) as never;
      } catch (error) {
        const wasQueued = (error as Error).name === "CancelError";
        if (!wasQueued) pool.cancelPendingTasks();
        if (!wasQueued || requeues === MOST_REQUEUES) throw error;
      }
    }
  };
  run.stop = () => pool.destroy();
  return run;
}

function addressOf(module: string): string {
  return new URL(IS_BUNDLED ? `${basename(module)}.js` : `../${module}.ts`, import.meta.url).href;
}

function typeScriptLoader(): string[] {
  return ["--import", pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href];
}
