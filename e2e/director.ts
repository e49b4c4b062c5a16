import type { Locator, Page } from "@playwright/test";
import { expect } from "./site";

// What a Series Director does with a finger, for the tests that play whole seasons.

export const button = (on: Page | Locator, name: string | RegExp) =>
  on.getByRole("button", { name, exact: true });
export const link = (on: Page | Locator, name: string | RegExp) =>
  on.getByRole("link", { name, exact: true });
export const group = (on: Page | Locator, name: string) => on.getByRole("group", { name, exact: true });

export async function addTeam(page: Page, name: string, drivers: string[]): Promise<void> {
  await button(page, "Add a team").click();
  await group(page, "New team").getByLabel("Team name").fill(name);
  for (const [index, driver] of drivers.entries()) {
    await group(page, name)
      .getByLabel(`Driver ${index + 1}`, { exact: true })
      .last()
      .fill(driver);
  }
}

export async function tapCars(page: Page, order: string): Promise<void> {
  for (const name of order.split(" ")) {
    await group(page, "Cars")
      .getByRole("button", { name: new RegExp(` ${name}\\b`) })
      .click();
  }
}

export async function saveResult(page: Page): Promise<void> {
  await button(page, "Save result").click();
  await expect(page.getByText("The result is saved.")).toBeVisible();
  await button(page, "Dismiss").click();
}

/** Presses Tab until the target has the focus. */
export async function tabTo(page: Page, target: Locator): Promise<void> {
  await target.waitFor();
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) break;
    await page.keyboard.press("Tab");
  }
  await expect(target).toBeFocused();
}

/** A table's rows, as "1 Ada 25". */
export function rowsOf(page: Page, table: string): Promise<string[]> {
  return page
    .getByRole("region", { name: table, exact: true })
    .locator("tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) =>
        ["td", "th a", "[data-cell=points]"].map((cell) => row.querySelector(cell).textContent).join(" "),
      ),
    );
}
