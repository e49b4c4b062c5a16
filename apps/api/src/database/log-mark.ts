import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";

// PostgreSQL takes the first unreadable record of its write-ahead log for the end, so after a crash a log that
// was cut short would lose results in silence. The mark says how far the log is known to reach.
const MARK = "pitboard.mark";
const MARK_LENGTH = 32;

/** It is not flushed: a mark that lags or is unreadable only claims less. */
export function writeMark(folder: string, position: number): void {
  const file = join(folder, MARK);
  // Written over in place: some file systems flush a file that was emptied first.
  const flag = existsSync(file) ? "r+" : "w";
  try {
    writeFileSync(file, `${position} ${crc32(`${position}`)}`.padEnd(MARK_LENGTH), { flag });
  } catch {
    // The change that it marks is stored, and must not be reported as failed.
  }
}

export function readMark(folder: string): number {
  try {
    const [position = "", checksum] = readFileSync(join(folder, MARK), "utf8").split(" ");
    return `${crc32(position)}` === checksum ? Number(position) : 0;
  } catch {
    return 0;
  }
}
