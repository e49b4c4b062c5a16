import { open, sbmrl } from "../packages/rules-core/src/testing";
import { button, group, link, saveResult, tapCars } from "./director";
import { expect, expectAccessible, PHONE, test } from "./site";

test.use({ viewport: PHONE });

const TEAMS = { Amber: "Ada Bo", Blue: "Cy Di" };
const tableOf = async (site, path) =>
  (await site.admin.get(`${path}/standings`)).body.drivers
    .map((row) => `${row.position} ${row.name} ${row.points}`)
    .join(", ");

test("a league with no teams runs two nights with whoever turns up", async ({
  asAdmin: page,
  site,
  browser,
}) => {
  const grid = page.getByRole("list", { name: "Starting grid" }).getByRole("listitem");
  const expectGrid = (order) =>
    expect(grid).toHaveText(order.split(" ").map((name, index) => new RegExp(`^${index + 1}\\w+${name}`)));
  const roll = async (rolls) => {
    for (const [name, number] of Object.entries(rolls))
      await page.getByLabel(`${name}'s roll`).fill(`${number}`);
    await button(page, "Save rolls").click();
  };
  const dialog = page.getByRole("dialog");
  let path: string;

  await test.step("the house rules are a few answers, and the example follows them", async () => {
    await page.goto(`/leagues/${await site.admin.addLeague()}/new-season`);
    await page
      .getByRole("radio", { name: /^Formula D(?! \(SBMRL)/ })
      .last()
      .check();
    await page.getByText("House rules: by the book").click();
    await page.getByLabel("Points", { exact: true }).fill("10 6 4 2 1");
    await button(page, "Add a bonus").click();
    const example = page.getByRole("table", { name: "An example of the drivers' table" });
    await expect(example.getByRole("row", { name: /Cy/ }).getByRole("cell")).toHaveText(["5", "2", "7"]);
    await expect(page.getByText("House rules: Points; Bonuses")).toBeVisible();
    await expectAccessible(page);
    await button(page, "Next: calendar").click();
    for (const circuit of ["Monaco", "Spa"]) {
      await page.getByLabel("Circuit", { exact: true }).fill(circuit);
      await button(page, "Add").click();
    }
    await button(page, "Next: teams").click();
    for (const [index, name] of ["Ada", "Bo", "Cy", "Di"].entries()) {
      await button(page, "Add a driver with no team").click();
      await page.getByLabel(`Driver ${index + 1}`, { exact: true }).fill(name);
    }
    await button(page, "Add a reserve").click();
    await page.getByLabel("Reserve", { exact: true }).fill("Eve");
    await button(page, "Next: review").click();
    path = new URL(page.url()).pathname.replace(/\/set-up.*/, "");
    await button(page, "Start the season").click();
  });

  await test.step("a guest walks in, Di stays away, the dice set the grid and two cars dead-heat", async () => {
    await link(page, "Race sheet").click();
    await button(group(page, "Is Di here?"), "Away").click();
    await expect(page.getByLabel("Di's roll")).toHaveCount(0);
    await button(page, "Somebody new").click();
    await dialog.getByLabel("Name").fill("Gus");
    await button(dialog, "Add them").click();
    await expect(button(group(page, "Is Gus here?"), "Here")).toHaveAttribute("aria-pressed", "true");
    await expect(page.getByRole("heading", { name: "Roll the d20, highest first" })).toBeVisible();
    await roll({ Ada: 3, Bo: 19, Cy: 11 });
    await expectGrid("Bo Cy Ada Gus");
    await expectAccessible(page);
    await page.goto(`${path}/rounds/1/result`);
    await tapCars(page, "Gus Ada Bo Cy");
    await button(page, "Change Bo's status").click();
    await page.getByLabel("Dead heat with Ada").check();
    await page.getByLabel("Fastest lap").selectOption({ label: "Cy" });
    await expectAccessible(page);
    await saveResult(page);
    expect(await tableOf(site, path)).toBe("1 Ada 8, 1 Bo 8, 3 Cy 5, 4 Di 0");
  });

  await test.step("Eve stands in for Ada, and a guest is remembered only at the result", async () => {
    await page.goto(`${path}/rounds/2/sheet`);
    await button(group(page, "Is Ada here?"), "Stand-in").click();
    // At the roll call, and beside the roll that is due in Ada's name.
    await expect(page.getByText("Eve stands in")).toHaveCount(2);
    const lines = (answer) => {
      const range = document.createRange();
      range.selectNodeContents(answer);
      return new Set([...range.getClientRects()].map(({ top }) => top)).size;
    };
    for (const answer of ["Here", "Away", "Stand-in"])
      expect(await button(group(page, "Is Ada here?"), answer).evaluate(lines), answer).toBe(1);
    await roll({ Ada: 20, Bo: 2, Cy: 9, Di: 14 });
    await expectGrid("Eve Di Cy Bo");

    await test.step("from her own phone, Eve declares, and logs her car and the one that Di left her", async () => {
      await button(group(page, "Is Di here?"), "Run by another player").click();
      await expect(page.getByLabel("Who runs Di's car")).toHaveValue("");
      await page.getByLabel("Who runs Di's car").selectOption("Eve");
      await expect
        .poll(async () => Object.values((await site.admin.get(path)).body.season.rounds[1].driversInAbsentia))
        .not.toEqual([null]);
      await page.goto(`/leagues/${(await site.admin.get(path)).body.league.id}/people`);
      await button(page, "New link for Eve").click();
      const phone = await (await browser.newContext({ viewport: PHONE })).newPage();
      await phone.goto(await dialog.getByLabel("Link", { exact: true }).inputValue());
      await expect(phone.getByText("You are playing as Eve.")).toBeVisible();
      await phone.goto(`${site.url}${path}/rounds/2/sheet`);
      await expect(button(phone, /^Declare/)).toHaveCount(1);
      await button(phone, "Declare Eve's setup").click();
      await button(phone.getByRole("dialog"), "Declare").click();
      await expect(button(phone, "Change Eve's setup")).toBeVisible();
      await page.goto(`${path}/rounds/2/sheet`);
      await button(page, "Start the race").click();
      await expect(page.getByText("The race has started.")).toBeVisible();
      await phone.goto(`${site.url}${path}/rounds/2/race`);
      await expect(group(phone, "Car").getByRole("button")).toHaveCount(2);
      await expect(group(phone, "Car").getByRole("button", { pressed: true })).toHaveAccessibleName(/Eve/);
      await phone.context().close();
    });

    await page.goto(`${path}/rounds/2/result`);
    await tapCars(page, "Eve Di");
    await button(page, "Add a guest").click();
    await dialog.getByLabel("A new guest").fill("Hal");
    await button(dialog, "Add to the result").click();
    await expect(dialog).toBeHidden();
    await tapCars(page, "Bo Cy");
    await saveResult(page);
    expect(await tableOf(site, path)).toBe("1 Bo 12, 2 Eve 10, 3 Ada 8, 4 Cy 7, 5 Di 6");
  });

  await test.step("the table marks the reserve, and rulings offer only what can take effect", async () => {
    await page.goto(`${path}/standings`);
    await expect(page.getByRole("row", { name: /Eve/ }).getByText("Reserve")).toBeVisible();
    await page.goto(`${path}/settings/rulings`);
    const offered = (label) => page.getByLabel(label, { exact: true }).first().getByRole("option");
    await expect(offered("For")).toHaveText(["Choose…", "Ada", "Bo", "Cy", "Di", "Eve"]);
    await expect(offered("Rule").filter({ hasText: /Expulsion|Wear points/ })).toHaveText(["Wear points"]);
    await page.getByLabel("Rule", { exact: true }).selectOption("Wear points");
    await expect(page.getByText("must add up to 20 wear points")).toBeVisible();
  });
});

test("a rule changed in mid-season shows what moves first, and can be undone", async ({
  asAdmin: page,
  site,
}) => {
  const { path } = await site.admin.addSeason(
    open(TEAMS).race("Ada Bo Cy Di").race("Di Bo Cy Ada").toCome(1),
  );
  const before = await tableOf(site, path);
  await page.goto(`${path}/settings/house-rules`);
  await page.getByRole("spinbutton", { name: "Results that count" }).fill("1");
  await expect(page.getByText("Bo goes from 3rd with 36 points to 3rd with 18 points.")).toBeVisible();
  expect(await tableOf(site, path)).toBe(before);
  await button(page, "Save").click();
  await expect(page.getByText("Saved.", { exact: true })).toBeVisible();
  expect(await tableOf(site, path)).toContain("3 Bo 18");
  await button(page, "Undo").click();
  await expect(page.getByRole("spinbutton", { name: "Results that count" })).toHaveValue("");
  expect(await tableOf(site, path)).toBe(before);
});

test("settings that contradict each other say why as they are typed, and are not saved", async ({
  asAdmin: page,
  site,
}) => {
  const { path } = await site.admin.addSeason(sbmrl(TEAMS).toCome(2));
  const { options } = (await site.admin.get(path)).body.season;
  await page.goto(`${path}/settings/house-rules`);
  await page.getByRole("spinbutton", { name: "Wear points" }).fill("4");
  await expect(page.getByRole("alert")).toHaveCount(1);
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toHaveCount(2);
  expect((await site.admin.get(path)).body.season.options).toEqual(options);
  await button(page, "Back to the book: Wear points").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("answers at the roll call all count, however quickly they are tapped", async ({
  asAdmin: page,
  site,
}) => {
  const { path, ids } = await site.admin.addSeason(open(TEAMS).toCome(1));
  await page.goto(`${path}/rounds/1/sheet`);
  const buttons = await Promise.all(
    ["Ada", "Bo", "Cy"].map((name) => button(group(page, `Is ${name} here?`), "Away").elementHandle()),
  );
  await page.evaluate((all) => all.map((each) => each.click()), buttons);
  await expect
    .poll(async () => (await site.admin.get(path)).body.season.rounds[0].away?.toSorted())
    .toEqual([ids.Ada, ids.Bo, ids.Cy].sort());
});

test("a sprint and a friendly go on the calendar, and a warning on the record", async ({
  asAdmin: page,
  site,
}) => {
  const { path, ids } = await site.admin.addSeason(open(TEAMS).toCome(2));
  const saved = async () => (await site.admin.get(path)).body.season;
  await page.goto(`${path}/settings/calendar`);
  for (const n of [1, 2]) await button(page, `More about round ${n}`).click();
  await group(page, "Round 1").getByLabel("This round's own points").fill("3 2 1");
  await group(page, "Round 2").getByLabel("A friendly").check();
  await button(page, "Save").click();
  await expect
    .poll(async () => (await saved()).rounds)
    .toMatchObject([{ points: [3, 2, 1] }, { friendly: true }]);

  await page.goto(`${path}/settings/rulings`);
  await page.getByRole("radio", { name: "Warning" }).check();
  await page.getByLabel("About the driver").selectOption({ label: "Bo" });
  await page.getByLabel("What was decided").fill("Count the spaces aloud");
  await button(page, "Record the decision").click();
  await expect
    .poll(async () => (await saved()).decisions)
    .toMatchObject([{ kind: "warning", driverId: ids.Bo }]);
  await button(page, /^Withdraw: Warning/).click();
  await expect(page.getByText("Withdrawn.")).toBeVisible();
  expect((await saved()).decisions).toBeUndefined();
});
