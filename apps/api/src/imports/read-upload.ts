import type { Tab } from "@pitboard/rules-core/import";
import { readCsv } from "./read-csv";
import { readXls, readZipped } from "./read-workbook";

const ZIP_SIGNATURE = [0x50, 0x4b, 0x03, 0x04];
const XLS_SIGNATURE = [0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1];

/** Goes by the bytes, since browsers and scripts label spreadsheets with any type at all. */
export function readUpload(bytes: Uint8Array): Tab[] {
  const startsWith = (signature: number[]): boolean =>
    signature.every((byte, index) => bytes[index] === byte);
  if (startsWith(ZIP_SIGNATURE)) return readZipped(bytes);
  return startsWith(XLS_SIGNATURE) ? readXls(bytes) : [{ name: "", rows: readCsv(bytes) }];
}
