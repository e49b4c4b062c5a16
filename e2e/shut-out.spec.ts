import { open } from "../packages/rules-core/src/testing";
import { saveResult, tapCars } from "./director";
import { ADMIN, DESKTOP, expect, expectAccessible, PHONE, test } from "./site";

const season = open({ Amber: "Ada Bo" }).race("Ada Bo").race("Bo Ada").round();

test.use({ viewport: PHONE });

async function signIn(page) {
  const { token } = await (await page.request.post("/api/v1/sessions", { data: ADMIN })).json();
  return () =>
    page.request.delete("/api/v1/sessions/current", { headers: { Authorization: `Bearer ${token}` } });
}

test("a tab that was signed out says so at its next save, and signs in with its typing kept", async ({
  page,
  site,
}) => {
  const signOutElsewhere = await signIn(page);
  await page.goto("/account");
  const name = page.getByLabel("Your name");
  await name.fill("Race Control");
  await signOutElsewhere();
  await name.press("Enter");

  const dialog = page.getByRole("dialog", { name: "You have been signed out" });
  await expect(dialog.getByLabel("Username")).toHaveValue("admin");
  await expect(dialog.getByLabel("Password")).toBeFocused();
  await expectAccessible(page);
  await dialog.getByLabel("Password").fill(ADMIN.password);
  await dialog.getByRole("button", { name: "Sign in" }).click();
  await expect(dialog).toBeHidden();
  await expect(name).toHaveValue("Race Control");
  expect((await site.admin.get("/sessions/current")).body.account.name).toBe("Admin");
});

test("a screen that only watches learns it too, but signing out on purpose says nothing", async ({
  page,
  site,
}) => {
  const { path, result } = await site.admin.addSeason(season);
  const signOutElsewhere = await signIn(page);
  await page.setViewportSize(DESKTOP);
  await page.goto(`${path}/standings`);
  await expect(page.getByRole("link", { name: "Settings" })).toBeVisible();
  await signOutElsewhere();
  await site.admin.put(`${path}/rounds/3/result`, result("Ada Bo"));
  const dialog = page.getByRole("dialog", { name: "You have been signed out" });
  await dialog.getByLabel("Password").fill(ADMIN.password);
  await dialog.getByRole("button", { name: "Sign in" }).click();
  await expect(page.getByRole("link", { name: "Settings" })).toBeVisible();

  await page.getByRole("navigation", { name: "Account" }).getByText("Admin", { exact: true }).click();
  await page.getByRole("button", { name: "Sign out" }).click();
  await expect(page.getByRole("link", { name: "Sign in" }).first()).toBeVisible();
  await expect(dialog).toBeHidden();
});

test("with site storage blocked, the standings show, the theme switches and a result can be entered", async ({
  asAdmin: page,
  site,
}) => {
  const { path } = await site.admin.addSeason(season);
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied for this document.", "SecurityError");
        },
      });
    }
  });
  await page.goto(`${path}/standings`);
  await expect(page.getByRole("row", { name: /Ada.*43/ })).toBeVisible();
  await page.getByRole("button", { name: "Switch between light and dark" }).click();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");

  await page.goto(`${path}/rounds/3/result`);
  await tapCars(page, "Bo Ada");
  await saveResult(page);
  await expect
    .poll(async () => (await site.admin.get(`${path}/rounds/3/result`)).body.entries)
    .toHaveLength(2);
});
