import { open } from "node:fs/promises";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";

/** After a power cut the file is there whole, or as it was. Only its owner can read it. */
export async function writeDurably(path: string, bytes: Buffer): Promise<void> {
  await writeFileAtomic(path, bytes, { mode: 0o600, fsync: true });
  // The new name is the folder's to keep. Windows cannot open a folder to flush it.
  if (process.platform === "win32") return;
  const folder = await open(dirname(path));
  await folder.sync().finally(() => folder.close());
}
