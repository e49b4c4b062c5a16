import { TestClient } from "../apps/api/src/testing/test-client";
import { open, sbmrl } from "../packages/rules-core/src/testing";
import { launchPitboard } from "./pitboard-process";
import { ADMIN, DESKTOP, expect, expectAccessible, test } from "./site";

test.use({ viewport: { width: 360, height: 640 } });

const NAMES = "Ada Bo Cy Di Ed Flo Gus Hal Ivy Jo Kit Lu";
const IMOLA = { circuit: "Autodromo Internazionale Enzo e Dino Ferrari" };
const twelve = open({ "": NAMES }).race(NAMES, IMOLA).race(NAMES, IMOLA).round();
const league = sbmrl({ Amber: "Ada Bo", Blue: "Cy Di" }).race("Ada Bo Cy Di:engine").round();

test("a small phone shows eight drivers above the tabs, and the rest of a line on a tap", async ({
  page,
  site,
}) => {
  const { path } = await site.admin.addSeason(twelve);
  await page.goto(`${path}/standings`);
  const eighth = await page.getByRole("row", { name: /Hal/ }).boundingBox();
  const tabs = await page.getByRole("navigation", { name: "Test season" }).boundingBox();
  expect(eighth.y + eighth.height).toBeLessThanOrEqual(tabs.y);
  expect(tabs.y + tabs.height).toBe(640);
  const table = page.getByRole("region", { name: "Drivers' standings" });
  expect(await table.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);

  await page.getByRole("button", { name: "Bo, round by round" }).click();
  const dialog = page.getByRole("dialog", { name: "Bo" });
  await expect(dialog).toContainText("14 behind the leader");
  await expect(dialog.getByRole("listitem")).toHaveCount(2);
  await expectAccessible(page);

  await page.keyboard.press("Escape");
  await page.setViewportSize(DESKTOP);
  await expect(page.getByRole("link", { name: "Round 3 (Suzuka)" })).toBeVisible();
});

test("nothing in the standings moves as they load, whatever arrives last", async ({ page, site }) => {
  const { path } = await site.admin.addSeason(twelve.driver("Ada", { country: "GB" }));
  await page.addInitScript(() => {
    window.moved = [];
    new PerformanceObserver((shifts) =>
      moved.push(
        ...shifts
          .getEntries()
          .flatMap(({ sources }) => sources.map(({ node }) => node?.outerHTML?.slice(0, 80))),
      ),
    ).observe({ type: "layout-shift" });
  });
  await page.route(/\/(outlook|sessions\/current)$/, async (route) => {
    await page.getByRole("row", { name: /Hal/ }).waitFor();
    await route.continue();
  });
  for (const viewport of [page.viewportSize(), DESKTOP]) {
    await page.setViewportSize(viewport);
    await page.goto(`${path}/standings`);
    await expect(page.getByRole("row", { name: /Ada/ })).toContainText("Can win");
    await expect(page.getByRole("link", { name: "Sign in" })).toBeVisible();
    await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
    expect(await page.evaluate(() => moved)).toEqual([]);
  }
});

test("what is under a player's own season waits for the outlook, but not for long", async ({
  page,
  site,
}) => {
  const { path } = await site.admin.addSeason(twelve);
  await page.goto(path);
  await page.getByRole("button", { name: "Say who you are" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Bo" }).click();
  const [own, below] = [
    page.getByRole("region", { name: "Bo", exact: true }),
    page.getByRole("table").first(),
  ];
  const held = [];
  await page.route(/\/outlook$/, (route) => held.push(route));
  await page.reload();
  await expect(own).toBeVisible();
  await expect(below).toBeVisible();

  // With the clock of animations stopped, only the outlook can end the wait.
  await page.addInitScript(() =>
    addEventListener("animationstart", () => document.getAnimations().map((it) => it.pause())),
  );
  await page.reload();
  await expect(own).toBeVisible();
  await expect(below).toBeHidden();
  await held.at(-1).continue();
  await expect(own).toContainText("Can win");
  await expect(below).toBeVisible();
});

test("careers, teams, circuits and records fit a phone, even in French", async ({ browser, site }) => {
  const { leagueId, ids } = await site.admin.addSeason(league);
  const context = await browser.newContext({
    baseURL: site.url,
    locale: "fr",
    viewport: { width: 360, height: 640 },
  });
  const page = await context.newPage();
  const expectFit = async () => {
    await expect(page.getByText(/^\d+ départs?$/).first()).toBeVisible();
    const hidden = await page
      .locator(".pb-scroller")
      .evaluateAll((all) => all.map((it) => it.scrollWidth - it.clientWidth));
    expect(Math.max(...hidden), page.url()).toBe(0);
    await expectAccessible(page);
  };
  for (const address of [`drivers/${ids.Ada}`, `teams/${ids.Amber}`, "records"]) {
    await page.goto(`/leagues/${leagueId}/${address}`);
    await expectFit();
  }
  await page.goto(await page.locator(".pb-circuits a").first().getAttribute("href"));
  await expectFit();
  await context.close();
});

test("a visitor says who they are, and the season leads with their own", async ({ page, site }) => {
  const { path } = await site.admin.addSeason(league);
  await page.goto(path);
  await page.getByRole("button", { name: "Say who you are" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Bo" }).click();
  await page.reload();
  const own = page.getByRole("region", { name: "Bo", exact: true });
  for (const fact of [
    "7 points behind Ada",
    "3 points ahead of Cy",
    "Starts 3rd at Spa.",
    "Can win",
    "Declare a setup for Spa",
  ])
    await expect(own).toContainText(fact);
  await expectAccessible(page);
  await own.getByRole("button", { name: "Why does Bo start 3rd?" }).click();
  await expect(page.getByRole("dialog")).toContainText("the fewest points start first");

  await page.goto(`${path}/rounds/1`);
  await expect(page.getByRole("row").filter({ hasText: "You" })).toHaveText(/Bo/);

  // Once the race starts, it comes first.
  expect((await site.admin.post(`${path}/rounds/2/start`)).status).toBeLessThan(300);
  await page.goto(path);
  await expect(page.getByRole("heading", { level: 2 }).first()).toContainText("Spa");
  await page.getByRole("button", { name: "Not you?" }).click();
  await expect(own).toHaveCount(0);
});

test("the Director writes a report from a draft, and it reaches the front page as text", async ({
  asAdmin: page,
  site,
}) => {
  const { path, leagueId } = await site.admin.addSeason(league);
  await page.goto(`${path}/rounds/1`);
  await page.getByRole("link", { name: "Write the report" }).click();
  await page.getByRole("button", { name: "Start from a draft" }).click();
  const report = page.getByRole("textbox", { name: "Race report" });
  await expect(report).toHaveValue(/^Ada won at Monza.*Di retired with a blown engine/s);
  await report.fill(
    `${await report.inputValue()}\n\n**Superb** <img src=x> [cake](javascript:alert(1))\n\n${"And on. ".repeat(80)}`,
  );
  await page.reload();
  await expect(report).toHaveValue(/Superb/);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Save" }).dblclick();
  await expect(page.getByRole("link", { name: "Edit the report" })).toBeVisible();

  await page.goto(`/leagues/${leagueId}/settings`);
  await page.getByLabel("About the league").fill("Thursdays in the attic.");
  await page.getByLabel("Accent colour").selectOption({ label: "Amber" });
  await page.getByLabel("Short address").fill("The-Attic");
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect(page.getByText("Saved.")).toBeVisible();

  await page.context().clearCookies();
  await page.goto("/l/the-attic");
  await expect(page.getByText("Thursdays in the attic.")).toBeVisible();
  await expect(page.getByText("Superb <img src=x> cake")).toBeVisible();
  await expect(page.getByText("And on.")).toBeHidden();
  await page.getByText("Read on").click();
  await expect(page.getByText("And on.")).toBeVisible();
  await expect(page.getByRole("link", { name: "cake" })).toHaveCount(0);
  await expect(page.getByRole("list", { name: "Podium" })).toContainText("Ada");
  await expectAccessible(page);
  await page.goto("/l/nowhere");
  await expect(page.getByRole("heading", { name: "Not found" })).toBeVisible();
});

test("a house rule and a decision stand beside their rule", async ({ page, site }) => {
  const { path } = await site.admin.addSeason(league);
  const { options } = (await site.admin.get(path)).body.season;
  await site.admin.patch(path, { options: { ...options, laps: 3, slipstream: false } });
  await site.admin.post(`${path}/decisions`, {
    date: "2026-10-03",
    rule: "sbmrl.laps",
    text: "The line counts",
  });
  await page.goto(path);
  await page.getByRole("button", { name: "More" }).click();
  await page.getByRole("link", { name: "Our rules" }).click();
  const rule = page.getByRole("article").filter({ hasText: "A race is 3 laps" });
  for (const part of ["House rule", "By the book: 2 laps", "The line counts"])
    await expect(rule).toContainText(part);
  await expect(page.getByRole("heading", { name: /slipstream/i })).toHaveCount(0);
  await expectAccessible(page);
});

test("a site with one public league opens on it for visitors", async ({ page }) => {
  const { url, stop } = await launchPitboard({ PITBOARD_ADMIN_PASSWORD: ADMIN.password });
  try {
    const admin = new TestClient(url, (await new TestClient(url).post("/sessions", ADMIN)).body.token);
    await admin.addSeason(league);
    await admin.post("/leagues", { name: "Secret", visibility: "private" });
    await page.goto(url);
    await expect(page).toHaveURL(`${url}/l/test-league`);
    await expect(page.getByRole("heading", { name: "Ada wins at Monza" })).toBeVisible();
  } finally {
    await stop();
  }
});
