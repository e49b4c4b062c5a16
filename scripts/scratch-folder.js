import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Gives a test run one folder for its databases, and removes it afterwards. */
export default function setUp() {
  const folder = mkdtempSync(join(tmpdir(), "pitboard-tests-"));
  process.env.TEST_SCRATCH_DIR = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
