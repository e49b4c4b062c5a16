import { readFile } from "node:fs/promises";
import { writeDurably } from "../database/write-durably";
import { readBack } from "./aside";
import type { Tally } from "./losses";

/** Writes a backup to the disk, and tallies what a restore would read from there. */
export async function writeBackup(file: string, bytes: Buffer): Promise<Tally> {
  await writeDurably(file, bytes);
  const written = await readFile(file);
  if (!written.equals(bytes)) throw new Error("it did not read back as it was written");
  return readBack(written);
}
