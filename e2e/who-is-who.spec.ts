import { open, sbmrl } from "../packages/rules-core/src/testing";
import { button, group, link } from "./director";
import { doubleTap } from "./fingers";
import { expect, expectAccessible, test } from "./site";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

const TEAMS = { Amber: "Ada Bo", Blue: "Cy Di" };
const namesIn = async (site, { path }) => {
  const { teams, drivers } = (await site.admin.get(path)).body.season;
  return [...teams, ...drivers].map(({ name }) => name).join(" ");
};

async function twoSeasons({ admin }) {
  const old = await admin.addSeason(
    open(TEAMS).race("Ada Bo Cy Di").with({ name: "2025", status: "closed" }),
  );
  const now = await admin.addSeason(
    open(TEAMS).race("Bo Ada").toCome(2).with({ name: "2026" }),
    old.leagueId,
  );
  return { old, now, league: `/leagues/${old.leagueId}` };
}

test("a name typed over is a question, and a replacement is undone", async ({ asAdmin: page, site }) => {
  const { old, now } = await twoSeasons(site);
  const question = (text) => group(page, text);
  await page.goto(`${now.path}/settings/teams`);
  await group(page, "Amber").getByLabel("Team name").fill("Gold");
  await button(page, "Save").click();
  await expect(question("Is Gold the same as Amber?")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await page.getByRole("radio", { name: /^The team's new name/ }).check();

  // An answer about a name that is then put back counts for nothing.
  await group(page, "Di").getByLabel("Driver 2", { exact: true }).fill("Dot");
  await question("Is Dot the same as Di?")
    .getByRole("radio", { name: /^Somebody else/ })
    .check();
  await group(page, "Dot").getByLabel("Driver 2", { exact: true }).fill("Di");
  await group(page, "Ada").getByLabel("Driver 1", { exact: true }).fill("Zed");
  await question("Is Zed the same as Ada?")
    .getByRole("radio", { name: /^Somebody else/ })
    .check();
  await page.reload();
  await question("Is Zed the same as Ada?").scrollIntoViewIfNeeded();
  await expectAccessible(page);
  await doubleTap(button(page, "Save"));
  await expect.poll(() => namesIn(site, now)).toBe("Gold Blue Zed Bo Cy Di");
  expect(await namesIn(site, old)).toBe("Amber Blue Ada Bo Cy Di");
  expect((await site.admin.get(now.path)).body.season.drivers[3].id).toBe(old.ids.Di);

  await button(page, "Replace a driver").click();
  await page.getByLabel("Who leaves").selectOption({ label: "Cy" });
  await page.getByLabel("The newcomer", { exact: true }).fill("Ed");
  await page.getByLabel("Reason").fill("Moved away");
  await expectAccessible(page);
  await doubleTap(button(page, "Replace"));
  await expect(page.getByText("Ed replaced Cy from round 2 (Spa).")).toBeVisible();
  await expectAccessible(page);
  await doubleTap(button(page, /^Undo Ed replaced Cy/));
  await expect(page.getByText("Cy has the seat back.")).toBeVisible();
  await expectAccessible(page);
  expect(await namesIn(site, now)).toBe("Gold Blue Zed Bo Cy Di");
});

test("the roster parts two people and joins them again, and undoes that", async ({ asAdmin: page, site }) => {
  const { old, now, league } = await twoSeasons(site);
  await page.goto(`${league}/roster`);
  await button(page, "Split Ada").waitFor();
  await expectAccessible(page);
  await doubleTap(button(page, "Split Ada"));
  await button(page, "Split").click();
  await expect(page.getByRole("alert")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("checkbox", { name: /^2025/ }).check();
  await page.getByLabel("Their name").fill("Ada Senior");
  await doubleTap(button(page, "Split"));
  await expect.poll(() => namesIn(site, old)).toContain("Ada Senior");

  await button(page, "Merge Ada Senior").click();
  await page.getByLabel("Ada Senior is a duplicate of").selectOption("Ada");
  await expect(page.getByRole("dialog")).toContainText("2025: 1 race, 25 points, champion");
  await expectAccessible(page);
  await doubleTap(button(page, "Merge"));
  await expect.poll(() => namesIn(site, old)).toBe(await namesIn(site, now));
  await page.reload();
  await button(page, "Undo the merge of Ada Senior into Ada").scrollIntoViewIfNeeded();
  await expectAccessible(page);
  await doubleTap(button(page, "Undo the merge of Ada Senior into Ada"));
  await expect.poll(() => namesIn(site, old)).toContain("Ada Senior");
});

test("a result restored in a closed season asks about the titles, and Back is no answer", async ({
  asAdmin: page,
  site,
}) => {
  const { path, result } = await site.admin.addSeason(open(TEAMS).race("Bo Ada"));
  const champions = async () => (await site.admin.get(`${path}/export.json`)).body.honours.drivers;
  await site.admin.put(`${path}/rounds/1/result`, result("Ada Bo"));
  await site.admin.post(`${path}/close`);
  await page.goto(path);
  await button(page, "More").click();
  await link(page, "History").click();

  await doubleTap(button(page, /^Restore the earlier/));
  await expect(page.getByRole("dialog")).toContainText("Bo");
  await expectAccessible(page);
  await page.evaluate(() => history.back());
  await expect(page.getByText("Nothing was changed")).toBeVisible();
  await expect(page).toHaveURL(`${path}/log`);
  expect(await champions()).toEqual(["Ada"]);

  await button(page, /^Restore the earlier/).click();
  await doubleTap(button(page, "Update the honours"));
  await expect.poll(champions).toEqual(["Bo"]);
  await page.goBack();
  await expect(page).toHaveURL(path);
});

test("an undated sheet is asked its year, is held to the ban before it, comes in once, and can be moved", async ({
  asAdmin: page,
  site,
}) => {
  const { leagueId } = await site.admin.addSeason(
    sbmrl(TEAMS).race("Ada Bo Cy Di", { date: "2024-05-01" }).with({ name: "First Cup", status: "closed" }),
  );
  const league = `/leagues/${leagueId}`;
  const newestFirst = async () => (await site.admin.get(league)).body.seasons.map(({ name }) => name);
  const rows = ["Di,Blue", "Cy,Blue", "Bo,Amber", "Ada,Amber"].map((car, at) => `1,Monza,${at + 1},${car}`);
  const buffer = Buffer.from(["Round,Circuit,Position,Driver,Team", ...rows].join("\n"));
  async function choose() {
    await page.goto(`${league}/import`);
    await page
      .getByLabel("Choose a file")
      .setInputFiles({ name: "Winter Cup.csv", mimeType: "text/csv", buffer });
  }
  await choose();
  await button(page, "Import").click();
  await expect(page.getByLabel("Year", { exact: true })).toBeFocused();
  await expectAccessible(page);
  await page.getByLabel("Year", { exact: true }).fill("2025");
  await doubleTap(button(page, "Import"));
  await expect(page.getByRole("alert")).toContainText("Di was expelled last season");
  await expectAccessible(page);
  await button(page, "Waive…").click();
  await page.getByRole("dialog").getByLabel("Reason").fill("Pardoned");
  await expectAccessible(page);
  await doubleTap(button(page, "Waive and go ahead"));
  await expect(page).toHaveURL(/\/seasons\//);
  expect(await newestFirst()).toEqual(["Winter Cup", "First Cup"]);

  await choose();
  await expect(button(page, "Import")).toBeDisabled();
  await button(page, "Bring it into Winter Cup").click();
  await expect(page).toHaveURL(/\/seasons\/.*\/import$/);

  await page.goto(`${league}/settings`);
  await page.getByRole("button", { name: /^Move Winter Cup/ }).press("ArrowDown");
  await expect.poll(newestFirst).toEqual(["First Cup", "Winter Cup"]);
  await expectAccessible(page);
});
