import { open, sbmrl } from "../packages/rules-core/src/testing";
import { button, group, link, rowsOf, saveResult, tabTo, tapCars } from "./director";
import { expect, expectAccessible, test } from "./site";

const TEAMS = { Amber: "Ada Bo", Blue: "Cy Di" };

test("two people editing one result are shown both versions, and the other stays in the history", async ({
  asAdmin: page,
  site,
}) => {
  const { path, result } = await site.admin.addSeason(sbmrl(TEAMS).round());
  await page.goto(`${path}/rounds/1/result`);
  await tapCars(page, "Ada Bo");
  await site.admin.put(`${path}/rounds/1/result`, result("Cy Di"));

  await expect(page.getByText("Somebody else changed this result")).toBeVisible();
  await expect(button(page, "Save result")).toBeDisabled();
  await expectAccessible(page);
  await button(page, "Save mine").click();
  await expect.poll(() => rowsOf(page, "Race result")).toEqual(["1 Ada 25", "2 Bo 18"]);

  await link(page, "History").click();
  await button(page, "Restore the earlier result").click();
  await expect(page.getByText("The result is restored.")).toBeVisible();
  await link(page, "Standings").click();
  await expect.poll(async () => (await rowsOf(page, "Drivers' standings"))[0]).toBe("1 Cy 25");
});

test("a result is reordered by dragging, and clearing it can be undone", async ({ asAdmin: page, site }) => {
  const { path } = await site.admin.addSeason(open(TEAMS).race("Ada Bo Cy"));
  await page.setViewportSize({ width: 1280, height: 1100 });
  await page.goto(`${path}/rounds/1/result`);
  const handle = (name) => page.getByRole("button", { name: new RegExp(`^Move ${name}`) });
  await handle("Cy").dragTo(handle("Ada"), { steps: 8 });
  await expect(page.getByText("Cy goes from 15 to 25 points, and from 3rd to 1st.")).toBeVisible();
  // For a moment after a drop, clicks are taken to be part of it.
  await expect(async () => {
    await button(page, "Change Bo's status").click();
    await expect(group(page, "Bo")).toBeVisible({ timeout: 2000 });
  }).toPass();
  await group(page, "Bo").getByLabel("Status").selectOption("disqualified");
  await saveResult(page);
  expect(await rowsOf(page, "Race result")).toEqual(["1 Cy 25", "2 Ada 18", "DSQ Bo "]);

  await link(page, "Correct").click();
  await button(page, "Clear this result").click();
  await expect(page.getByText("Not raced yet")).toBeVisible();
  await button(page, "Undo").click();
  await expect.poll(() => rowsOf(page, "Race result")).toHaveLength(3);
});

test("a correction that is cancelled leaves nothing behind, unless that is undone", async ({
  asAdmin: page,
  site,
}) => {
  const { path } = await site.admin.addSeason(open(TEAMS).race("Ada Bo"));
  const order = page.getByRole("list", { name: "Finishing order" }).getByRole("listitem");
  await page.goto(`${path}/rounds/1/result`);
  await tapCars(page, "Cy");
  await button(page, "Cancel").click();
  await button(page, "Undo").click();
  await expect(order).toHaveText([/Ada/, /Bo/, /Cy/]);
  await button(page, "Cancel").click();
  await link(page, "Correct").click();
  await expect(order).toHaveText([/Ada/, /Bo/]);
});

test("a correction to a closed season asks whether the honours follow", async ({ asAdmin: page, site }) => {
  const { path } = await site.admin.addSeason(sbmrl(TEAMS).race("Ada Bo Cy Di").with({ status: "closed" }));
  await page.goto(`${path}/rounds/1/result`);
  await page.getByRole("button", { name: /^Move Bo/ }).press("ArrowUp");
  await expect(page.getByRole("radio", { name: /Follow the correction Champion: Bo/ })).not.toBeChecked();
  await saveResult(page);
  await link(page, "Home").click();
  await expect(page.getByRole("heading", { name: "Ada", exact: true })).toBeVisible();
  await button(page, "Update the honours").click();
  await expect(page.getByRole("heading", { name: "Bo", exact: true })).toBeVisible();
});

test("a result is entered by keyboard alone, and reaches another screen without a reload", async ({
  asAdmin: page,
  site,
  browser,
}) => {
  const { path } = await site.admin.addSeason(open(TEAMS).round());
  const watcher = await browser.newPage();
  await watcher.goto(`${site.url}${path}/standings`);
  await expect(watcher.getByText("Before the first race")).toBeVisible();

  await page.goto(path);
  await tabTo(page, link(page, "Enter result"));
  await page.keyboard.press("Enter");
  await tabTo(page, page.getByLabel("Or type their codes"));
  await page.keyboard.type("di cy bo\n");
  await tabTo(page, button(page, "Save result"));
  await page.keyboard.press("Enter");

  await expect
    .poll(() => rowsOf(watcher, "Drivers' standings"))
    .toEqual(["1 Di 25", "2 Cy 18", "3 Bo 15", "4 Ada 0"]);
  await watcher.close();
});

test("undoing a correction takes back the honours that followed it", async ({ asAdmin: page, site }) => {
  const { path } = await site.admin.addSeason(sbmrl(TEAMS).race("Ada Bo Cy Di").with({ status: "closed" }));
  const champions = async () => (await site.admin.get(`${path}/export.json`)).body.honours.drivers;
  await page.goto(`${path}/rounds/1/result`);
  await page.getByRole("button", { name: /^Move Bo/ }).press("ArrowUp");
  await page.getByRole("radio", { name: /Follow the correction/ }).check();
  await button(page, "Save result").click();
  await expect.poll(champions).toEqual(["Bo"]);
  await button(page, "Undo").click();
  await expect.poll(champions).toEqual(["Ada"]);
});
