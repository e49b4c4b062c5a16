import { say } from "@pitboard/rules-core";
import { SHEET_LIMITS } from "@pitboard/rules-core/import";
import { Unzip, UnzipInflate } from "fflate";
import { unreadable } from "./refusals";

/** Deflate expands at most about a thousandfold, so one step adds at most 4 MB. */
const STEP_BYTES = 4096;

/** The workbook's XML parts, counting what they really unpack to and not what they claim. */
export function unpack(bytes: Uint8Array): Record<string, Buffer> {
  const parts = new Map<string, Buffer>();
  let unpacked = 0;
  const archive = new Unzip((part) => {
    if (!/\.(xml|rels)$/i.test(part.name)) return;
    const chunks: Uint8Array[] = [];
    part.ondata = (error, chunk, last) => {
      if (error) throw error;
      unpacked += chunk.length;
      chunks.push(chunk);
      if (last) parts.set(part.name, Buffer.concat(chunks));
    };
    part.start();
  });
  archive.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += STEP_BYTES) {
    archive.push(bytes.subarray(start, start + STEP_BYTES), start + STEP_BYTES >= bytes.length);
    if (unpacked > SHEET_LIMITS.unpackedBytes) {
      throw unreadable(say("upload.unpacks-too-far", { megabytes: SHEET_LIMITS.unpackedBytes / 2 ** 20 }));
    }
  }
  return Object.fromEntries(parts);
}
