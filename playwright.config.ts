import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

// The tests drive a browser that is already installed; nothing is downloaded.
const BROWSERS = ["chromium", "chromium-browser", "google-chrome"];
const executablePath =
  process.env.CHROMIUM_PATH ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => BROWSERS.map((name) => join(folder, name)))
    .find(existsSync);

if (!executablePath) console.warn("Skipping the browser tests: install Chromium, or set CHROMIUM_PATH.");

export default defineConfig({
  testDir: "e2e",
  testMatch: executablePath ? "*.spec.ts" : [],
  globalSetup: "./scripts/scratch-folder.js",
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  timeout: 300_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 30_000,
    viewport: { width: 1280, height: 800 },
    screenshot: "only-on-failure",
    launchOptions: { executablePath, args: ["--disable-quic", "--disable-gpu"] },
  },
});
