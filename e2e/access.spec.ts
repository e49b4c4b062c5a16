import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { open, sbmrl } from "../packages/rules-core/src/testing";
import { button, link, rowsOf, tapCars } from "./director";
import { expect, expectAccessible, PHONE, test } from "./site";

const SEASON = sbmrl({ Amber: "Ada Bo", Blue: "Cy Di" }).race("Ada Bo Cy Di").toCome(2);

/** Takes the link out of its dialog, as somebody who copies it would. */
async function takeLink(page) {
  const dialog = page.getByRole("dialog");
  const address = await dialog.getByLabel("Link", { exact: true }).inputValue();
  await expectAccessible(page);
  await button(dialog, "Close").click();
  return address;
}

const phoneOf = async (browser) => (await browser.newContext({ viewport: PHONE })).newPage();

test("a team link opens a private league to a player, whose result the Director confirms", async ({
  asAdmin: page,
  site: { admin, url },
  browser,
}) => {
  const { leagueId, path } = await admin.addSeason(SEASON, await admin.addLeague("private"));
  const phone = await phoneOf(browser);
  await phone.goto(url + path);
  await expect(phone.getByRole("heading", { name: "Not found" })).toBeVisible();

  await page.goto(`/leagues/${leagueId}/people`);
  await button(page, "New link for Blue").click();
  const address = await takeLink(page);
  await phone.goto(address);
  await expect(phone.getByText("You are playing for Blue.")).toBeVisible();
  await expect(phone).toHaveURL(url + path);

  await phone.goto(`${url}${path}/rounds/2/result`);
  await tapCars(phone, "Di Cy Bo Ada");
  await button(phone, /^Send/).click();
  await page.goto(`${path}/rounds/2`);
  await button(page, /^Confirm/).click();
  await expect
    .poll(() => rowsOf(phone, "Race result"))
    .toEqual(["1 Di 25", "2 Cy 18", "3 Bo 15", "4 Ada 12"]);

  await page.goto(`/leagues/${leagueId}/people`);
  await button(page, "Revoke the links of Blue").click();
  await expect(phone.getByRole("heading", { name: "Not found" })).toBeVisible();
  await phone.goto(address);
  await expect(phone.getByText("This link no longer works.")).toBeVisible();
  await expectAccessible(phone);
  await phone.context().close();
});

test("somebody joins by invitation, directs a season, and gets back in after forgetting the password", async ({
  asAdmin: page,
  site: { admin, url },
  browser,
}) => {
  const { leagueId, path } = await admin.addSeason(SEASON);
  await page.goto(`/leagues/${leagueId}/people`);
  await button(page, "Invite").click();
  await page.getByLabel("Plays for").selectOption("Amber");
  await expectAccessible(page);
  await button(page, "Make the invitation").click();

  const phone = await phoneOf(browser);
  await phone.goto(await takeLink(page));
  await expect(phone.getByText("Your invitation: Player, Amber.")).toBeVisible();
  await phone.getByLabel("Your name").fill("Pit Marshal");
  await phone.getByLabel("Username").fill("admin");
  await phone.getByLabel("Password").fill("first-password");
  await button(phone, "Create my account and join").click();
  await expect(phone.getByText("The username admin is taken")).toBeVisible();
  await expectAccessible(phone);
  await phone.getByLabel("Username").fill("marshal");
  await button(phone, "Create my account and join").click();
  await expect(phone).toHaveURL(`${url}/leagues/${leagueId}`);

  await phone.goto(`${url}${path}/settings`);
  await expect(phone.getByRole("heading", { name: "Not open to you" })).toBeVisible();
  await page.reload();
  await page.getByLabel("Test season").selectOption("Pit Marshal");
  await expect(phone.getByRole("heading", { name: "Settings" })).toBeVisible();
  await expectAccessible(page);

  await phone.goto(`${url}/account`);
  await phone.getByLabel("Current password").fill("first-password");
  await phone.getByLabel("New password").fill("soon-forgotten");
  await button(phone, "Change the password").click();
  await expect(phone.getByText("Your password is changed")).toBeVisible();
  await expectAccessible(phone);
  await button(phone, "Pit Marshal").click();
  await button(phone, "Sign out").click();
  await expect(link(phone, "Sign in")).toBeVisible();

  await page.goto("/admin/accounts");
  await button(page, "Password link for Pit Marshal").click();
  await phone.goto(await takeLink(page));
  await expectAccessible(page);
  await phone.getByLabel("New password").fill("remembered-now");
  await expectAccessible(phone);
  await button(phone, "Save and sign in").click();
  await expect(button(phone, "Pit Marshal")).toBeVisible();
  await phone.context().close();
});

test("an admin tidies the roster, archives the league and downloads a backup", async ({
  asAdmin: page,
  site,
}) => {
  const { leagueId, path } = await site.admin.addSeason(
    open({ Amber: "Ada Adda Bo" }).race("Ada Bo").race("Adda Bo"),
  );
  await page.setViewportSize(PHONE);
  await page.goto(`/leagues/${leagueId}/roster`);
  await button(page, "Merge Adda").click();
  await page.getByLabel("Adda is a duplicate of").selectOption("Bo");
  await button(page, "Merge").click();
  await expect(page.getByText("Adda and Bo both took part in round 2")).toBeVisible();
  await page.getByLabel("Adda is a duplicate of").selectOption("Ada");
  await button(page, "Merge").click();
  await button(page, "Rename Bo").click();
  await page.getByLabel("New name").fill("Beau");
  await button(page, "Rename").click();
  await button(page, "Archive Beau").click();
  await expect(page.getByText("Archived drivers")).toBeVisible();
  await expectAccessible(page);
  await page.goto(`${path}/standings`);
  await expect.poll(() => rowsOf(page, "Drivers' standings")).toEqual(["1 Ada 50", "2 Beau 36"]);

  await page.goto(`/leagues/${leagueId}/settings`);
  await expect(page.getByText("merged Adda into Ada")).toBeVisible();
  await button(page, "Archive the league").click();
  await expect(button(page, "Bring the league back")).toBeVisible();
  await expectAccessible(page);

  await page.goto("/admin/backups");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    link(page, "Download a backup").click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^backup-[\d-]+\.pitboard$/);
  const { tables } = JSON.parse(gunzipSync(readFileSync(await download.path())).toString());
  expect(tables.League).toContainEqual(expect.objectContaining({ id: leagueId, archived: true }));
  await expectAccessible(page);
});
