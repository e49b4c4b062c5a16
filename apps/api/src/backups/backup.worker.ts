import { setFlagsFromString } from "node:v8";
import { unpackBackup } from "./backup-file";
import { type Tally, tallyOf } from "./losses";
import { takeBackup } from "./take-backup";

// Optimising PostgreSQL's WebAssembly would cost more time and memory than one backup repays.
setFlagsFromString("--liftoff-only");
// The terminal signals the server's workers too. This one must finish, and remove its copy.
for (const signal of ["SIGINT", "SIGHUP"]) process.on(signal, () => {});

export async function fromCopyOf(folder: string): Promise<Buffer | undefined> {
  return (await import("../database/embedded")).readCopyOf(folder, takeBackup);
}

export async function tally(bytes: Uint8Array): Promise<Tally> {
  return tallyOf(await unpackBackup(bytes));
}
