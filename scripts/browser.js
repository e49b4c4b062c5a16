import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const DOWNLOAD_SECONDS = 120;

/** A Chromium or Chrome that is on this machine already. */
export function installedBrowser() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return (
    process.env.CHROMIUM_PATH ||
    folders.flatMap((folder) => NAMES.map((name) => join(folder, name))).find(existsSync)
  );
}

/** Whether the browser tests can run. Only with no browser installed is Playwright asked to fetch its own. */
export function ensureBrowser(env) {
  if (installedBrowser()) return true;
  console.error(`No Chromium or Chrome was found. Playwright has ${DOWNLOAD_SECONDS} s to fetch its own…`);
  const { status } = spawnSync("playwright", ["install", "--only-shell", "chromium"], {
    env,
    shell: process.platform === "win32",
    stdio: "inherit",
    timeout: DOWNLOAD_SECONDS * 1000,
  });
  return status === 0;
}
