import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { Damage } from "./damage";
import { CONTROL_FILE, isTemplate } from "./folder-contents";
import { writeDurably } from "./write-durably";

const SEAL = "pitboard.seal";
/** Tables, indexes, and the record of which transactions were committed. */
const STORED = /^(base\/\d+|global)\/\d+(\.\d+)?$|^pg_xact\/./;
/** Pitboard's own notes, and what a file manager leaves. */
const NOT_POSTGRES = /^pitboard\.|(^|\/)\./;

type Checksums = Record<string, number>;

/** Notes each file's checksum as the database closes, which spares the next start an examination. */
export function seal(folder: string): Promise<void> {
  return writeDurably(join(folder, SEAL), JSON.stringify(checksums(folder)));
}

/** Whether the folder is just as it was sealed. It throws if a table has changed though nobody opened it. */
export function isSealed(folder: string): boolean {
  const sealed = readSeal(folder);
  if (!sealed?.[CONTROL_FILE]) return false;
  const found = checksums(folder);
  const changed = Object.keys({ ...sealed, ...found }).filter((path) => found[path] !== sealed[path]);
  const broken =
    !changed.includes(CONTROL_FILE) && changed.find((path) => STORED.test(path) && path in sealed);
  if (broken) throw new Damage(`its file ${broken} ${broken in found ? "has changed" : "is missing"}`);
  return changed.length === 0;
}

function readSeal(folder: string): Checksums | undefined {
  try {
    return JSON.parse(readFileSync(join(folder, SEAL), "utf8"));
  } catch {
    return undefined;
  }
}

function checksums(folder: string, within = "", found: Checksums = {}): Checksums {
  for (const entry of readdirSync(join(folder, within), { withFileTypes: true })) {
    const path = within + entry.name;
    if (NOT_POSTGRES.test(path) || isTemplate(path)) continue;
    found[path] = entry.isDirectory() ? 0 : crc32(readFileSync(join(folder, path)));
    if (entry.isDirectory()) checksums(folder, `${path}/`, found);
  }
  return found;
}
