import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { workbookOf } from "../apps/api/src/testing/workbook-of";
import { sbmrl } from "../packages/rules-core/src/testing";
import { rowsOf } from "./director";
import { expect, expectAccessible, PHONE, test } from "./site";

const TEAMS = { Amber: "Ada Bo", Blue: "Cy Dimitra" };
const f1 = join(process.env.F1_SEASONS_DIR ?? "", "2001");

const choose = (page, name, buffer) =>
  page
    .getByLabel("Choose a file")
    .setInputFiles({ name, buffer: Buffer.from(buffer), mimeType: "application/octet-stream" });
const importButton = (page) => page.getByRole("button", { name: "Import", exact: true });

async function paste(page, rows) {
  await page.getByLabel("paste them here").fill(rows.map((row) => row.replaceAll("|", "\t")).join("\n"));
  await page.getByRole("button", { name: "Preview the pasted cells" }).click();
}

/** Each row of a previewed table, as "1 Ada 25". */
const previewed = (page, table) =>
  page
    .getByRole("region", { name: `${table} after the import` })
    .locator("tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) =>
        ["td", "th span > span", "[data-cell=points]"]
          .map((cell) => row.querySelector(cell).textContent)
          .join(" "),
      ),
    );

test("the 2001 Formula 1 results become a league with the published tables", async ({ asAdmin: page }) => {
  test.skip(!process.env.F1_SEASONS_DIR || !existsSync(f1), "F1_SEASONS_DIR does not name a folder");
  const published = (name) =>
    readFileSync(join(f1, name), "utf8").trim().replaceAll(",", " ").split(/\r?\n/).slice(1);
  await page.goto("/import");
  await choose(page, "2001.csv", readFileSync(join(f1, "results.csv")));
  await page.getByLabel("League name").fill("Formula 1");
  await page.getByLabel("Points", { exact: true }).fill("10 6 4 3 2 1");
  await expect.poll(() => previewed(page, "Drivers")).toEqual(published("drivers.csv"));
  await importButton(page).click();

  await page.waitForURL(/seasons/);
  await page.goto(`${page.url()}/standings`);
  await expect.poll(() => rowsOf(page, "Drivers' standings")).toEqual(published("drivers.csv"));
  await expect.poll(() => rowsOf(page, "Teams' standings")).toEqual(published("teams.csv"));
});

test("on a phone, a messy sheet is answered, mended and merged before it is stored", async ({
  asAdmin: page,
  site,
}) => {
  const { leagueId } = await site.admin.addSeason(sbmrl(TEAMS).round());
  await page.setViewportSize(PHONE);
  await page.goto(`/leagues/${leagueId}/import`);
  await choose(page, "old.csv", Buffer.from("Round,Circuit,Pos,Driver\n1,Spa,1,Zoë", "latin1"));
  await expect(page.getByRole("alert")).toContainText("Save it as CSV UTF-8");
  await expectAccessible(page);

  await paste(page, [
    "Winter league",
    "Race|Date|Track|Pos|Hero|Team",
    "1|03/04/2026|Monza|1st|Dimtra|Blue",
    "1|03/04/2026|Monza|2nd|Ada|Amber",
    "1|03/04/2026|Monza|#REF!|Bo|Amber",
    "1|03/04/2026|Monza|Ret|Cy|Blue",
  ]);
  await page.getByLabel("Season name").fill("Winter");
  await expect(page.getByText("No column is headed Driver")).toBeVisible();
  await page.getByLabel("Column E holds").selectOption("Driver");
  await expect(
    page.getByText("Row 5, column D (Pos): The cell holds the spreadsheet error #REF!"),
  ).toBeVisible();
  await expect(importButton(page)).toBeDisabled();
  await expectAccessible(page);

  await page.getByRole("radio", { name: "4 March 2026" }).check();
  await page.getByRole("button", { name: "Edit row 5" }).click();
  await expect(page.getByRole("dialog").getByLabel("Pos")).toBeFocused();
  await page.keyboard.type("3\n");
  await page.getByRole("button", { name: "Merge into Dimitra" }).click();
  await page.reload();
  await expect(page.getByText("4 drivers: 4 known to the league, 0 new")).toBeVisible();
  await expect(page.getByRole("region", { name: "Calendar after the import" })).toContainText("4 Mar 2026");
  await expectAccessible(page);
  expect((await site.admin.get(`/leagues/${leagueId}`)).body.seasons).toHaveLength(1);

  await importButton(page).click();
  await page.waitForURL(/seasons/);
  const { body } = await site.admin.get(`${new URL(page.url()).pathname}/standings`);
  expect(body.drivers.map(({ name, points }) => `${name} ${points}`)).toEqual([
    "Dimitra 25",
    "Ada 18",
    "Bo 15",
    "Cy 12",
  ]);
});

test("a sheet goes into a season with its differences shown, and only once", async ({
  asAdmin: page,
  site,
}) => {
  const { path } = await site.admin.addSeason(sbmrl(TEAMS).race("Ada Bo Cy Dimitra").round());
  const sheet = [
    "Driver|Team|Monza|Spa",
    "Ada|Amber|25|18",
    "Bo|Amber|18|",
    "Cy|Blue|15|25",
    "Dimitra|Blue|12|15",
    "Ed|Amber||12",
  ];
  await page.goto(`${path}/import`);
  await paste(page, sheet);
  await expect(page.getByRole("radio", { name: "Points" })).toBeChecked();
  await expect(page.getByText("Added Cy, Ada, Dimitra, Ed")).toBeVisible();
  await expect(page.getByText("Ed can join only with a waiver")).toBeVisible();
  await page.getByLabel("Or waive these rules").fill("Bo moved away");
  await importButton(page).click();
  await expect
    .poll(() => rowsOf(page, "Drivers' standings"))
    .toEqual(["1 Ada 43", "2 Cy 40", "3 Dimitra 27", "4 Bo 18", "5 Ed 12"]);

  await page.goto(`${path}/import`);
  await paste(page, sheet);
  await expect(page.getByText("The season already holds everything in this sheet")).toBeVisible();
  await expect(importButton(page)).toBeDisabled();
});

test("a season's own file and workbook import again", async ({ asAdmin: page, site }) => {
  const { leagueId, path } = await site.admin.addSeason(
    sbmrl(TEAMS).race("Cy Ada Bo Dimitra:engine").round(),
  );
  const original = (await site.admin.get(`${path}/export.json`)).body;
  await page.goto(`/leagues/${leagueId}/import`);
  await choose(page, "season.xlsx", (await site.admin.get(`${path}/export.xlsx`)).body);
  await expect.poll(() => previewed(page, "Teams")).toEqual(["1 Blue 37", "2 Amber 33"]);

  await page.getByRole("button", { name: "Use another sheet" }).click();
  await choose(page, "season.json", JSON.stringify({ ...original, ruleset: "chess" }));
  await expect(page.getByRole("alert")).toContainText("ruleset");
  await choose(page, "season.json", Buffer.from(JSON.stringify({ ...original, name: "Été" }), "latin1"));
  await expect(page.getByRole("alert")).toContainText("not UTF-8");
  // Into another league, since this one has the season already.
  await page.goto(`/leagues/${await site.admin.addLeague()}/import`);
  await choose(page, "season.json", `\uFEFF${JSON.stringify(original)}`);
  await importButton(page).click();
  await page.waitForURL(/seasons/);
  expect((await site.admin.get(`${new URL(page.url()).pathname}/export.json`)).body).toEqual(original);
});

test("a half-run league goes from a messy workbook to its next race's grid, with no cell retyped", async ({
  asAdmin: page,
}) => {
  const bytes = await workbookOf(
    ["Règlement", [["Soyez gentils"]]],
    [
      "Championnat",
      [
        ["Ligue du jeudi"],
        [],
        [
          "Pilote",
          "Écurie",
          "Casier",
          "Monza 4 déc.",
          "Spa (x2) 8 janv.",
          "Monaco 5 févr.",
          "Suzuka 5 mars",
          "Total",
          "Payé",
        ],
        ["Ada", "Ambre", 2, "1er", "2*", null, null, 61, 20],
        ["Bo", "Ambre", 4, "2e", "BOUM", null, null, 42, 20],
        ["Cy", "Bleu", 1, "3†", "1P", null, null, 65, 0],
        ["Di", "Bleu", 3, "Abandon", 3, null, null, 42, 20],
        [],
        ["Mise à jour le 9 janvier"],
      ],
    ],
  );
  await page.setViewportSize(PHONE);
  await page.goto("/import");
  await choose(page, "Jeudi.xlsx", bytes);
  await page.getByLabel("League name").fill("Jeudi");
  await page.getByRole("radio", { name: /SBMRL/ }).check();
  const answer = (question, name) =>
    page.getByRole("group", { name: question }).getByRole("radio", { name, exact: true }).check();
  await answer("Is “Casier” a race?", "Ignore it");
  await answer("“BOUM” is not a place", "Retired");
  await expect(importButton(page)).toBeDisabled();
  await page.getByLabel("has no year").fill("2025");
  await expect(page.getByText("Column I (Payé) is not read")).toBeVisible();
  await expect
    .poll(() => previewed(page, "Drivers"))
    .toEqual(["1 Cy 65", "2 Ada 61", "=3 Bo 42", "=3 Di 42"]);
  await expect(page.getByRole("region", { name: "Calendar after the import" })).toContainText("5 Feb 2026");
  await expectAccessible(page);
  await importButton(page).click();

  await page.waitForURL(/seasons/);
  await page.goto(`${page.url()}/rounds/3/sheet`);
  await expect(page.getByRole("list", { name: /grid/i }).first().getByRole("listitem")).toHaveText([
    /Bo/,
    /Di/,
    /Ada/,
    /Cy/,
  ]);
});

test("totals that a house rule explains are pointed out beside the button, and fill in the scoring", async ({
  asAdmin: page,
}) => {
  await page.setViewportSize(PHONE);
  await page.goto("/import");
  await paste(page, ["Driver|Monza|Spa|Total", "Ada|1|1|20", "Bo|2|3|10", "Cy|3|2|10", "Di|4|4|6"]);
  const pointer = page.getByRole("link", { name: "a house rule fits" });
  await pointer.click();
  const offer = page.getByRole("radio", { name: "Use this house rule" });
  await expect(offer).toBeInViewport();
  await offer.check();
  await expect(pointer).toHaveCount(0);
  await expect(page.getByLabel("Points", { exact: true }).last()).toHaveValue(/^10, 6, 4, 3/);
  expect(await previewed(page, "Drivers")).toEqual(["1 Ada 20", "=2 Bo 10", "=2 Cy 10", "4 Di 6"]);
});

test("years of a league come in together, and one that is totals only is marked", async ({
  asAdmin: page,
  site,
}) => {
  const bytes = await workbookOf(
    [
      "2025",
      [
        ["Driver", "Monza"],
        ["Ada", 1],
        ["Bo", "BOOM"],
      ],
    ],
    [
      "2019",
      [
        ["Driver", "Points"],
        ["Bo", 40],
        ["Ada", 31],
      ],
    ],
  );
  const leagueId = await site.admin.addLeague();
  await page.goto(`/leagues/${leagueId}/import`);
  await choose(page, "Cup.xlsx", bytes);
  await page.getByLabel("Tab", { exact: true }).selectOption("A season from each of 2019 and 2025");
  await expect(page.getByText("Another season needs you first")).toBeVisible();
  await page.getByRole("radio", { name: "Cup 2025" }).check();
  await page.getByRole("radio", { name: "Retired", exact: true }).check();
  await expectAccessible(page);
  await importButton(page).click();
  await page.waitForURL(`**/leagues/${leagueId}`);
  await page.goto(`/leagues/${leagueId}/records`);
  await expect(page.getByText("Totals only")).toBeVisible();
});

test("a list is pasted at result entry, and one that would replace it says so first", async ({
  asAdmin: page,
  site,
}) => {
  const { path } = await site.admin.addSeason(sbmrl(TEAMS).round().round());
  await page.goto(`${path}/rounds/1/result`);
  const pasteList = (list) =>
    page.getByLabel("Or type their codes").evaluate((field, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", text);
      field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, list);
  await pasteList("1. Dimtra\n2. Ada\n3. Zed\n4. Cy\n5. Bo");
  const useIt = page.getByRole("button", { name: "Use this order" });
  await page.getByRole("radio", { name: "Same as Dimitra" }).first().check();
  await expect(useIt).toBeDisabled();
  await page.getByRole("radio", { name: "A new driver" }).last().check();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Add Zed as a guest" }).click();
  await expect(page.getByRole("dialog")).toContainText("Dimitra, Ada, Zed, Cy, Bo");
  await useIt.click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.getByRole("group", { name: "Cars" }).getByRole("button", { name: /Zed/ })).toBeVisible();
  await pasteList("Results:\n1. Dimitra\n2. Ada\n3. Cy\nDNF Bo");
  await expect(page.getByText("Row 1 (“Results:”) is not a result")).toBeVisible();
  await page.getByRole("button", { name: "Save result" }).click();
  await expect(page.getByText("The result is saved.")).toBeVisible();

  await page.goto(`${path}/import`);
  await paste(page, ["Ada", "Bo", "Cy", "Dimitra"]);
  await page.getByRole("radio", { name: "Round 1 (Monza): replace its result" }).check();
  await expect(page.getByText("As it stands: Dimitra, Ada, Cy, Bo (DNF)")).toBeVisible();
  await page.getByText("4 rows are read").click();
  await page.getByLabel("Row 2: Bo").uncheck();
  await expect(page.getByText("After the import: Ada, Cy, Dimitra")).toBeVisible();
});
