import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export interface PitboardProcess {
  url: string;
  pid: number;
  /** Every line that it has printed so far. */
  output: string[];
  /** Stops it, and starts it again on the same port and data. */
  restart(): Promise<PitboardProcess>;
  stop(): Promise<void>;
}

/** The built `pitboard` command, on a free port and a new data folder unless told otherwise. */
export async function launchPitboard(
  settings: Record<string, string | undefined> = {},
): Promise<PitboardProcess> {
  const env = {
    PATH: process.env.PATH,
    PORT: "0",
    PITBOARD_RATE_LIMIT: "0",
    PITBOARD_DATA_DIR: mkdtempSync(join(process.env.TEST_SCRATCH_DIR ?? tmpdir(), "pitboard-")),
    ...settings,
  };
  const child = spawn(process.execPath, ["bin/pitboard.js"], { env, stdio: ["ignore", "pipe", "inherit"] });
  const output: string[] = [];
  const url = await new Promise<string>((resolve, reject) => {
    child.once("exit", () => reject(new Error("Pitboard did not start")));
    createInterface(child.stdout).on("line", (line) => {
      output.push(line);
      const address = line.match(/http:\/\/[\w.]+:\d+/)?.[0];
      if (address) resolve(address);
    });
  });
  return {
    url,
    pid: child.pid as number,
    output,
    stop: () => stop(child),
    async restart() {
      await stop(child);
      return launchPitboard({ ...env, PORT: new URL(url).port });
    },
  };
}

async function stop(child: ChildProcess): Promise<void> {
  if (child.exitCode !== null) return;
  child.kill("SIGTERM");
  await once(child, "exit");
}
