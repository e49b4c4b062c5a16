import { chromium, type Response } from "@playwright/test";
import { startTestServer } from "../apps/api/src/testing/test-server";
import config from "../playwright.config";
import type { Figure } from "./figure";
import { seededSeasonFile } from "./seasons";

/** Every script that a first visit to the standings really fetches, as it crosses the wire. */
export default async function benchPageWeight(): Promise<Figure[]> {
  const launchOptions = config.use?.launchOptions;
  if (!launchOptions?.executablePath) return [];
  const { admin, url, stop } = await startTestServer();
  const browser = await chromium.launch(launchOptions);
  try {
    const { path } = await admin.addSeason({ file: seededSeasonFile(12, 12) });
    const page = await browser.newPage();
    const scripts: Response[] = [];
    page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response));
    await page.goto(`${url}${path}/standings`);
    await page.getByText("How it is scored").waitFor();

    const sizes = await Promise.all(scripts.map((script) => script.request().sizes()));
    const kilobytes = sizes.reduce((sum, { responseBodySize }) => sum + responseBodySize, 0) / 1000;
    const cacheable = scripts.every((script) => script.headers()["cache-control"]?.includes("immutable"));
    return [
      {
        what: "JavaScript for the public standings page",
        measured: `${kilobytes.toFixed(0)} KB compressed, ${cacheable ? "all" : "not all"} cacheable`,
        target: "at most 200 KB",
        met: kilobytes <= 200 && cacheable,
      },
    ];
  } finally {
    await browser.close();
    await stop();
  }
}
