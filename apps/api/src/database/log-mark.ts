import { constants, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";

// PostgreSQL takes the first unreadable record of its write-ahead log for the end, so after a crash a log that
// was cut short would lose results in silence. The mark says how far the log is known to reach.
const MARK = "pitboard.mark";
const MARK_LENGTH = 32;
const IN_PLACE = { flag: constants.O_WRONLY | constants.O_CREAT };

/** It is not flushed: a mark that lags or is unreadable only claims less. */
export function writeMark(folder: string, position: number): void {
  try {
    // Written over in place: some file systems flush a file that was emptied first.
    writeFileSync(join(folder, MARK), `${position} ${crc32(`${position}`)}`.padEnd(MARK_LENGTH), IN_PLACE);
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
