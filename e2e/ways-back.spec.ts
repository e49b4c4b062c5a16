import { randomUUID } from "node:crypto";
import { TestClient } from "../apps/api/src/testing/test-client";
import { open, sbmrl } from "../packages/rules-core/src/testing";
import { button, link } from "./director";
import { expect, expectAccessible, test } from "./site";

const TEAMS = { Amber: "Ada Bo", Blue: "Cy Di" };
const RACED = sbmrl(TEAMS).race("Ada Bo Cy Di");

test("undoing a false start asks about its log, which History can bring back", async ({
  asAdmin: page,
  site,
}) => {
  const { path, ids } = await site.admin.addSeason(RACED.round());
  const round = `${path}/rounds/2`;
  const out = async () => (await site.admin.get(`${round}/race`)).body.cars.filter((car) => car.out).length;
  await site.admin.post(`${round}/start`);
  await site.admin.post(`${round}/events`, {
    id: randomUUID(),
    type: "elimination",
    driverId: ids.Cy,
    cause: "engine",
  });

  await page.goto(`${round}/sheet`);
  await button(page, "Undo start").click();
  await expect(page.getByRole("dialog")).toContainText("It has 1 entry.");
  await expectAccessible(page);
  await button(page, "Keep the log").click();
  await expect(page.getByText("1 entry from an earlier start")).toBeVisible();
  await button(page, "Undo").click();

  await button(page, "Undo start").click();
  await button(page.getByRole("dialog"), "Wipe the log").click();
  await expect(button(page, "Start the race")).toBeVisible();
  expect(await out()).toBe(0);

  await page.goto(`${path}/log`);
  await button(page, "Bring back the race log").click();
  await expect(button(page, "Bring back the race log")).toBeHidden();
  expect(await out()).toBe(1);
});

test("a correction that changes the pit order says so, and offers to pick again", async ({
  asAdmin: page,
  site,
}) => {
  const season = sbmrl(TEAMS)
    .race("Ada Cy Di Bo")
    .round({ stalls: { Amber: 1, Blue: 2 } });
  const { path } = await site.admin.addSeason(season);
  await page.goto(`${path}/rounds/1/result`);
  await page.getByRole("button", { name: /^Move Cy/ }).press("ArrowUp");
  await expect(page.getByText("The pit stalls of round 2 (Spa) were picked in another order")).toBeVisible();
  await button(page, "Save result").click();
  await expect(page.getByText("The result is saved.")).toBeVisible();

  await page.goto(`${path}/rounds/2/sheet`);
  await link(page, "The stalls were picked in another order.").click();
  await expect(page.getByText("The picking order has changed since Amber and Blue picked.")).toBeInViewport();
  await expect(link(page, "Rule: Picking pit stalls")).toHaveText("Picking pit stalls");
  await expectAccessible(page);
  await button(page, "Pick again").click();
  await expect(page.getByRole("group", { name: "Blue picks a stall" })).toBeVisible();
});

test("Back closes only the top dialog, and loses no page after a jump within one", async ({
  asAdmin: page,
  site,
}) => {
  const { path } = await site.admin.addSeason(RACED.round());
  const back = () => page.evaluate(() => history.back());
  const dialogs = page.locator("dialog[open]");
  await page.goto(path);
  await link(page, "Race sheet").click();
  await button(page, "Declare Di's setup").click();
  await button(page, "More tyres").click({ clickCount: 3 });
  await button(page, "Declare").click();
  await button(page, "Waive…").click();
  for (const left of [2, 1]) {
    await expect(dialogs).toHaveCount(left);
    await back();
    await expect(dialogs).toHaveCount(left - 1);
    await page.waitForURL(`${path}/rounds/2/sheet`);
  }

  await link(page, "Skip to the content").press("Enter");
  await button(page, "Declare Di's setup").click();
  await back();
  await page.waitForURL(`${path}/rounds/2/sheet`);
  await back();
  await expect(dialogs).toHaveCount(0);
  await page.waitForURL(`${path}/rounds/2/sheet`);
  await back();
  await expect(page).toHaveURL(path);
});

test("a player's result shows its reason, and undoing either answer gives it back", async ({
  asAdmin: page,
  site,
}) => {
  const { leagueId, path, ids, result } = await site.admin.addSeason(RACED);
  const { secret } = (await site.admin.post(`/leagues/${leagueId}/teams/${ids.Blue}/links`)).body;
  await new TestClient(site.url, secret).put(`${path}/rounds/1/result`, {
    ...result("Cy Di"),
    reason: "Photo finish",
  });
  const reason = page.getByText("Their reason: “Photo finish”");

  await page.goto(`${path}/rounds/1`);
  for (const answer of ["Confirm", "Turn down"]) {
    await expect(reason).toBeVisible();
    await button(page, answer).click();
    await expect(reason).toBeHidden();
    await button(page, "Undo").click();
  }
  await expect(reason).toBeVisible();
  expect((await site.admin.get(`${path}/standings`)).body.drivers[0].name).toBe("Ada");
});

test("a season with no result goes back to a draft, and its league can be deleted", async ({
  asAdmin: page,
  site,
}) => {
  const { leagueId, path } = await site.admin.addSeason(open(TEAMS).round());
  await page.goto(`${path}/settings`);
  await button(page, "Back to a draft").click();
  await page.waitForURL(/set-up/);

  await page.goto(`/leagues/${leagueId}/settings`);
  await button(page, "Delete the league…").click();
  await expectAccessible(page);
  await button(page, "Delete for good").click();
  await expect(page.getByText("Test league is deleted.")).toBeVisible();
  await expect(page).toHaveURL("/");
  expect((await site.admin.get(`/leagues/${leagueId}`)).status).toBe(404);
});

test("a what-if link means the same after a driver joins", async ({ asAdmin: page, site }) => {
  const { path } = await site.admin.addSeason(open(TEAMS).round());
  await page.goto(`${path}/what-if?results=1-dcba`);
  await button(page, "Move Cy up").click();
  await page.waitForURL(/cars=/);

  const { teams, drivers } = (await site.admin.get(path)).body.season;
  await site.admin.put(`${path}/entry-list`, { teams, drivers: [{ id: "new", name: "Zed" }, ...drivers] });
  await page.reload();
  await expect(page.getByText("Cy would be champion by 7 points.")).toBeVisible();
});

test("the rules are found by the words that people use, and show no ids", async ({ page }) => {
  await page.goto("/rules?q=expelled");
  await expect(page.getByRole("heading", { name: "Expulsion" })).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText(/(sbmrl|season)\.[a-z]/);
});
