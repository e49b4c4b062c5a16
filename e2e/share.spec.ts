import { readFile } from "node:fs/promises";
import { readPdf } from "../apps/api/src/reports/testing/read-pdf";
import { open, sbmrl } from "../packages/rules-core/src/testing";
import { expect, expectAccessible, PHONE, test } from "./site";

const TEAMS = { Amber: "Ada Bo", Blue: "Cy Di" };
const season = sbmrl(TEAMS)
  .race("Ada Bo Cy Di", { date: "2026-09-19" })
  .race("Bo Ada Di Cy:collision-by-Di")
  .round();

test.use({ viewport: PHONE });

async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFile(await download.path());
}

test("a follower saves the files and a card, and copies the preview with no clipboard API", async ({
  page,
  site,
}) => {
  const { path } = await site.admin.addSeason(season);
  // As on a home network, where the page comes over plain HTTP.
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await page.goto(`${path}/export`);
  await expect(page.getByText("The whole season but for its race logs")).toBeVisible();

  const [report] = await readPdf(await downloaded(page, page.getByRole("button", { name: "Report (PDF)" })));
  expect(report.text).toContain("LEADING TEAM Amber");
  for (const [name, begins] of [
    ["Calendar (ICS)", /^BEGIN:VCALENDAR/],
    ["Season file (JSON)", /"pitboard-season"/],
    ["Results (CSV)", /Round,/],
    ["Workbook (XLSX)", /^PK/],
    ["Save the card", /^.PNG/],
  ]) {
    expect(`${await downloaded(page, page.getByRole("link", { name }))}`).toMatch(begins);
  }

  await page.getByLabel("What to post").selectOption({ label: "Preview of round 3 (Suzuka)" });
  await page.getByRole("radio", { name: "Markdown" }).check();
  await page.getByRole("button", { name: "Copy as text" }).click();
  await expect(page.frameLocator("iframe").getByRole("row", { name: /Ada.*43/ })).toBeVisible();
  await expectAccessible(page);

  await page.goto("/rules");
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement("textarea"), { id: "chat" })),
  );
  await page.locator("#chat").press("ControlOrMeta+V");
  await expect(page.locator("#chat")).toHaveValue(/^# Round 3 preview: Suzuka\n.*Di drops from 2nd to 3rd/s);
});

test("sharing the standings as of a round gives that round's card and text", async ({ page, site }) => {
  const { path } = await site.admin.addSeason(season);
  await page.goto(`${path}/standings?after=1`);
  await page.getByRole("button", { name: "Share" }).click();
  await expect(page.getByRole("img", { name: /after round 1/ })).toHaveAttribute("src", /after=1/);
  await expect(page.getByLabel("The text")).toHaveValue(/After round 1 of 3.*Ada – 25 pts.*after=1/s);
});

test("a character that the PDF could not draw is named on the page", async ({ page, site }) => {
  const { path } = await site.admin.addSeason(open({ "": "ሀ Bo" }).race("ሀ Bo"));
  await page.goto(`${path}/export`);
  await page.getByRole("button", { name: "Report (PDF)" }).click();
  await expect(page.getByText("The PDF's font lacks ሀ")).toBeVisible();
});

test("a chat that fetches a public page finds its preview, and none for a private one", async ({
  request,
  site,
}) => {
  const { path } = await site.admin.addSeason(season);
  const page = await (await request.get(`${path}/rounds/2`)).text();
  expect(page).toContain('<meta property="og:title" content="Bo wins at Spa">');
  const image = page.match(/og:image" content="([^"]+)/)[1].replaceAll("&#38;", "&");
  expect((await request.get(image)).headers()["content-type"]).toBe("image/png");

  const hidden = await site.admin.addSeason(season, await site.admin.addLeague("private"));
  expect(await (await request.get(hidden.path)).text()).not.toContain("Test league");
});

test("the chart library loads only for a chart, and the table holds the same figures", async ({
  page,
  site,
}) => {
  const { path } = await site.admin.addSeason(season);
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto(`${path}/charts?view=table`);
  const points = page.getByRole("region", { name: "Points after each race" });
  await expect(points.getByRole("row", { name: /Bo/ }).getByRole("cell")).toHaveText(["18", "43"]);
  expect(fetched.join()).not.toContain("ProgressChart");

  await page.getByRole("radio", { name: "Chart" }).click();
  await expect(page.locator(".recharts-line-curve")).toHaveCount(8);
  expect(fetched.join()).toContain("ProgressChart");
  await expectAccessible(page);
});

test("the records lead to a driver, a team and a circuit", async ({ page, site }) => {
  const { leagueId } = await site.admin.addSeason(
    open(TEAMS).with({ name: "2025", status: "closed" }).race("Cy Ada Bo Di", { date: "2025-03-01" }),
  );
  await site.admin.addSeason(season, leagueId);
  await page.goto(`/leagues/${leagueId}/records`);
  await expect(page.getByText("Drivers' title · 25 points")).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("link", { name: "Cy" }).first().click();
  await expect(page.getByText("Ahead in 2 of 3 races together")).toBeVisible();
  await expect(page.getByText("Collision 1")).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("link", { name: "Monza" }).first().click();
  await expect(page.getByText("Circuit · 2 races")).toBeVisible();
  await expectAccessible(page);

  await page.goBack();
  await page.getByRole("link", { name: "Blue" }).first().click();
  await expect(page.getByRole("region", { name: "The team's drivers" }).getByRole("rowheader")).toHaveText([
    /^Cy\s*2 podiums\s*3 starts$/,
    /^Di\s*1 podium\s*3 starts$/,
  ]);
  await expectAccessible(page);
});
