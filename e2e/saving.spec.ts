import { TestClient } from "../apps/api/src/testing/test-client";
import { open, sbmrl } from "../packages/rules-core/src/testing";
import { button, group, tapCars } from "./director";
import { aimAt, doubleTap, staleTab } from "./fingers";
import { launchPitboard } from "./pitboard-process";
import { ADMIN, expect, expectAccessible, PHONE, test } from "./site";

test.use({ viewport: PHONE, hasTouch: true });

const TEAMS = { Amber: "Ada Bo", Blue: "Cy Di" };
const seasonAt = async (site, path) => (await site.admin.get(path)).body.season;
const dateOf = (page, n) => group(page, `Round ${n}`).getByLabel("Date");

async function save(page) {
  await button(page, "Save").click();
  await expect(page.getByText("Saved.", { exact: true })).toBeVisible();
}

/** The next such request is carried out, and its answer is lost on the way back. */
function loseAnswer(page, address) {
  return page.route(address, (route) => route.fetch().then(() => route.abort()), { times: 1 });
}

test.describe("a stale form", () => {
  test("renames a league without making it public again", async ({ asAdmin: page, site }) => {
    const path = `/leagues/${await site.admin.addLeague()}`;
    await page.goto(`${path}/settings`);
    await page.getByLabel("League name").fill("Garage League");
    await site.admin.patch(path, { visibility: "private" });
    await save(page);
    expect((await site.admin.get(path)).body).toMatchObject({ name: "Garage League", visibility: "private" });
    await expect(page.getByRole("radio", { name: /^Private/ })).toBeChecked();
  });

  test("keeps another round's date, and shows both dates of the same round", async ({
    asAdmin: page,
    site,
  }) => {
    const { path } = await site.admin.addSeason(open(TEAMS).toCome(8));
    const dates = async () => (await seasonAt(site, path)).rounds.map(({ date }) => date).filter(Boolean);
    const tab = await staleTab(page, `${path}/settings/calendar`);
    await page.goto(`${path}/settings/calendar`);
    await dateOf(tab, 8).fill("2027-08-08");
    await dateOf(page, 7).fill("2027-07-07");
    await save(page);
    await save(tab);
    expect(await dates()).toEqual(["2027-07-07", "2027-08-08"]);

    await dateOf(tab, 2).fill("2027-02-02");
    await dateOf(tab, 1).fill("2027-01-02");
    await dateOf(page, 1).fill("2027-01-01");
    await button(page, "Save").click();
    await expect.poll(dates).toContain("2027-01-01");
    await button(tab, "Save").click();
    for (const version of [/Theirs.*2027-01-01/, /Yours.*2027-01-02/])
      await expect(tab.getByRole("definition").filter({ hasText: version })).toBeInViewport({ ratio: 1 });
    await tab.reload();
    await expect(dateOf(tab, 1)).toHaveValue("2027-01-02");
    await expectAccessible(tab);
    await button(tab, "Keep theirs").click();
    await save(tab);
    expect(await dates()).toEqual(["2027-01-01", "2027-02-02", "2027-07-07", "2027-08-08"]);
  });

  test("replaces their points only when told to, behind a proxy that compresses", async ({
    asAdmin: page,
    site,
  }) => {
    const { path } = await site.admin.addSeason(open(TEAMS).toCome(1));
    const { options } = await seasonAt(site, path);
    await page.route(`**/api/v1${path}`, async (route) => {
      const response = await route.fetch();
      const headers = response.headers();
      await route.fulfill({
        response,
        headers: { ...headers, etag: `W/${headers.etag.replace(/"$/, '-gzip"')}` },
      });
    });
    await page.goto(`${path}/settings/house-rules`);
    await page.getByLabel("Points", { exact: true }).fill("5, 3");
    await site.admin.patch(path, {
      name: "Theirs",
      director: "Kit",
      options: { ...options, points: [9, 6] },
    });
    await button(page, "Save mine").click();
    await expect(page.getByText("Saved.", { exact: true })).toBeVisible();
    expect(await seasonAt(site, path)).toMatchObject({ name: "Theirs", options: { points: [5, 3] } });
  });

  test("is merged again when a save lands just before its own", async ({ asAdmin: page, site }) => {
    const { path } = await site.admin.addSeason(open(TEAMS).toCome(1));
    const { teams, drivers } = await seasonAt(site, path);
    await page.goto(`${path}/settings/teams`);
    await group(page, "Ada").getByLabel("Player").fill("Pat");
    const slipIn = async (route) => {
      await site.admin.put(`${path}/entry-list`, {
        teams,
        drivers: drivers.with(1, { ...drivers[1], player: "Kit" }),
      });
      await route.continue();
    };
    await page.route("**/entry-list", slipIn, { times: 1 });
    await save(page);
    expect((await seasonAt(site, path)).drivers.map(({ player }) => player)).toEqual([
      "Pat",
      "Kit",
      undefined,
      undefined,
    ]);
  });

  test("overwrites no roll and no setup on the race sheet", async ({ asAdmin: page, site }) => {
    const { path, ids } = await site.admin.addSeason(sbmrl(TEAMS).toCome(2));
    const tab = await staleTab(page, `${path}/rounds/1/sheet`);
    await tab.getByLabel("Ada's roll").fill("12");
    await site.admin.patch(`${path}/rounds/1/sheet`, { gridRolls: { [ids.Ada]: [7] } });
    await button(tab, "Save rolls").click();
    await expect(tab.getByRole("alert")).toContainText("Theirs: 7. Yours: 12.");

    const setup = { tyres: 5, brakes: 4, gearbox: 3, body: 3, engine: 3, suspension: 2 };
    await button(tab, "Declare Di's setup").click();
    await site.admin.patch(`${path}/rounds/1/sheet`, { setups: { [ids.Di]: setup } });
    await button(tab, "Declare").click();
    await expect(button(tab, "Keep theirs")).toBeInViewport();
    expect((await seasonAt(site, path)).rounds[0]).toMatchObject({
      gridRolls: { [ids.Ada]: [7] },
      setups: { [ids.Di]: setup },
    });
  });

  test("keeps a teammate's declarations, and the Director sees what approving them changes", async ({
    asAdmin: page,
    site,
    browser,
  }) => {
    const draft = ["Ada", "Bo"].reduce((it, name) => it.driver(name, { player: name }), open(TEAMS).round());
    const { leagueId, path, ids } = await site.admin.addSeason(draft.with({ status: "draft" }));
    const { secret } = (await site.admin.post(`/leagues/${leagueId}/teams/${ids.Amber}/links`)).body;
    const teammate = new TestClient(site.url, secret);
    const sendBo = (country) =>
      teammate.put(`${path}/teams/${ids.Amber}/sign-up`, {
        team: { name: "Amber" },
        drivers: [
          { name: "Ada", player: "Ada" },
          { name: "Bo", player: "Bo", country },
        ],
      });
    const context = await browser.newContext({ viewport: PHONE });
    await context.addCookies([{ name: "pitboard", value: secret, url: site.url }]);
    const phone = await staleTab(await context.newPage(), `${site.url}${path}/sign-ups`);
    const country = (seat) => group(phone, `Driver ${seat}`).getByLabel("Country");
    await button(phone, "Change").click();
    await country(1).selectOption("IT");
    await country(2).selectOption("FR");
    await sendBo("JP");
    await button(phone, "Send to the Director").click();
    await expect(phone.getByRole("definition").filter({ hasText: /Theirs.*Japan/ })).toBeInViewport();
    await expectAccessible(phone);
    await button(phone, "Keep theirs").click();
    await button(phone, "Send to the Director").click();
    await expect(phone.getByRole("heading", { name: "Waiting for approval" })).toBeVisible();
    await context.close();

    await page.goto(`${path}/sign-ups`);
    await expect(page.getByRole("definition").filter({ hasText: /^Now/ })).toHaveText([
      /Ada.*Italy/,
      /Bo.*Japan/,
    ]);
    await expectAccessible(page);
  });

  test("starts no other race that has taken its round's number", async ({ asAdmin: page, site }) => {
    const { path } = await site.admin.addSeason(open(TEAMS).toCome(2));
    const { rounds } = await seasonAt(site, path);
    const tab = await staleTab(page, `${path}/rounds/1/sheet`);
    await expect(tab.getByRole("heading", { name: /Monza/ }).first()).toBeVisible();
    await site.admin.put(`${path}/calendar`, { rounds: rounds.toReversed() });
    await button(tab, "Start the race").click();
    await expect(tab.getByRole("heading", { name: /Spa/ }).first()).toBeVisible();
    await expect(tab.getByRole("alert")).toContainText("Somebody else");
    expect((await seasonAt(site, path)).rounds.map(({ started }) => started)).toEqual([false, false]);
  });

  const ABOUT_ROUND_ONE = {
    async "rounds/1/result"(tab) {
      await tapCars(tab, "Bo Ada Cy Di");
      return button(tab, "Save result");
    },
    async "rounds/1/report"(tab) {
      await tab.getByRole("textbox", { name: "Race report" }).fill("Rain is forecast.");
      return button(tab, "Save");
    },
    async "settings/rulings"(tab) {
      await tab.getByLabel("About the race").selectOption("1");
      await tab.getByLabel("What was decided").fill("No pit stops");
      return button(tab, "Record the decision");
    },
  };
  for (const [address, fillIn] of Object.entries(ABOUT_ROUND_ONE))
    test(`at ${address} saves nothing to a race that has taken its round's number`, async ({
      asAdmin: page,
      site,
    }) => {
      const { path } = await site.admin.addSeason(open(TEAMS).toCome(2));
      const tab = await staleTab(page, `${path}/${address}`);
      const saving = await fillIn(tab);
      await site.admin.put(`${path}/calendar`, { rounds: (await seasonAt(site, path)).rounds.toReversed() });
      const reordered = await seasonAt(site, path);
      await saving.click();
      await expect(tab.getByText(/Round 1 is now Spa|Somebody else/).first()).toBeVisible();
      expect(await seasonAt(site, path)).toEqual(reordered);
    });

  test("gives a member a team without making them an admin again", async ({ asAdmin: page, site }) => {
    const { leagueId, ids } = await site.admin.addSeason(open(TEAMS).toCome(1));
    const league = `/leagues/${leagueId}`;
    const { secret } = (await site.admin.post(`${league}/invitations`, { role: "admin", teamId: null })).body;
    const account = { name: "Kit", username: "kit-saving", password: "a-long-password" };
    await site.admin.post("/invitations/acceptances", { secret, account });
    const kit = async () =>
      (await site.admin.get(`${league}/people`)).body.members.find(({ name }) => name === "Kit");
    await page.goto(`${league}/people`);
    await button(page, "Edit Kit").click();
    await page.getByLabel("Plays for").selectOption({ label: "Blue" });
    await site.admin.put(`${league}/members/${(await kit()).id}`, { role: "player", teamId: null });
    await button(page, "Save").click();
    await expect.poll(kit).toMatchObject({ role: "player", teamId: ids.Blue });
  });
});

test.describe("a repeat", () => {
  test("after a lost answer and a reload adds no second adjustment or round", async ({
    asAdmin: page,
    site,
  }) => {
    const { path } = await site.admin.addSeason(open(TEAMS).toCome(1));
    const penalise = async () => {
      await page.getByLabel("For", { exact: true }).first().selectOption({ label: "Ada" });
      await page.getByLabel("Points", { exact: true }).fill("1");
      await page.getByLabel("Reason").first().fill("Late");
      await button(page, "Adjust the points").click();
    };
    await page.goto(`${path}/settings/rulings`);
    await loseAnswer(page, "**/adjustments");
    await penalise();
    await expect(page.getByRole("alert")).toContainText("cannot be reached");
    await page.reload();
    await button(page, "Adjust the points").click();
    await expect(page.getByLabel("Points", { exact: true })).toHaveValue("");
    expect((await seasonAt(site, path)).adjustments).toHaveLength(1);
    await penalise();
    await expect(page.getByText("−1, for Ada")).toHaveCount(2);

    await page.goto(`${path}/settings/calendar`);
    await loseAnswer(page, "**/api/**/calendar");
    await page.getByLabel("Circuit", { exact: true }).fill("Attic Ring");
    await button(page, "Add").click();
    await button(page, "Save").click();
    await expect(page.getByRole("alert")).toContainText("cannot be reached");
    await save(page);
    expect((await seasonAt(site, path)).rounds).toHaveLength(2);
  });

  test("of the tap on the demo makes its three leagues once", async ({ page }) => {
    const { url, stop } = await launchPitboard({ PITBOARD_ADMIN_PASSWORD: ADMIN.password });
    try {
      const anyone = new TestClient(url);
      await page
        .context()
        .addCookies([{ name: "pitboard", value: (await anyone.post("/sessions", ADMIN)).body.token, url }]);
      await page.goto(url);
      await doubleTap(button(page, /^Explore a demo/), 0);
      await expect(page.getByRole("heading", { name: /\(demo\)/ })).toHaveCount(3);
      expect((await anyone.get("/leagues")).body.leagues).toHaveLength(3);
    } finally {
      await stop();
    }
  });

  test("of a click, faster than the page can draw, makes one league", async ({ asAdmin: page, site }) => {
    await page.goto("/new-league");
    await page.getByLabel("League name").fill("Only Once");
    await button(page, "Create the league").evaluate((it) => [it.click(), it.click()]);
    await expect(page.getByRole("heading", { name: "New season" })).toBeVisible();
    const { leagues } = (await site.admin.get("/leagues")).body;
    expect(leagues.filter(({ name }) => name === "Only Once")).toHaveLength(1);
  });

  test("of a tap, just as a slow save ends, does not start the season", async ({ asAdmin: page, site }) => {
    const { path } = await site.admin.addSeason(open(TEAMS).toCome(1).with({ status: "draft" }));
    await page.goto(`${path}/set-up/teams`);
    await group(page, "Amber").getByLabel("Team name").fill("Gold");
    await page.route("**/entry-list", async (route) => {
      await expect(page.locator("[data-tap-shield]")).toHaveCount(0);
      await route.continue();
    });
    await page.evaluate(() => {
      window.underFinger = new Promise((resolve) => {
        new MutationObserver(() => {
          const start = [...document.querySelectorAll("button")].find(
            (it) => it.textContent === "Start the season",
          );
          if (start) resolve(document.elementFromPoint(window.finger.x, window.finger.y) === start);
        }).observe(document.body, { childList: true, subtree: true });
      });
      window.addEventListener("click", ({ x, y }) => Object.assign(window, { finger: { x, y } }));
    });
    await button(page, "Next: review").tap();
    expect(await page.evaluate(() => window.underFinger)).toBe(false);
  });

  test("of a key does not reopen the season that it closed", async ({ asAdmin: page, site }) => {
    const { path } = await site.admin.addSeason(open(TEAMS).race("Ada Bo"));
    await page.goto(`${path}/settings`);
    await button(page, "Close the season").focus();
    await page.keyboard.down("Enter");
    await expect(button(page, "Reopen")).toBeEnabled();
    await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    await page.reload();
    await expect(button(page, "Reopen")).toBeVisible();
  });

  test("counts on a stepper, and quick taps down the result pad all count", async ({
    asAdmin: page,
    site,
  }) => {
    const { path } = await site.admin.addSeason(sbmrl(TEAMS).toCome(2));
    await page.goto(`${path}/rounds/1/sheet`);
    await button(page, "Declare Di's setup").click();
    await doubleTap(button(page, "More tyres"), 60);
    await expect(page.getByRole("status", { name: "tyres" })).toHaveText("8");

    await page.goto(`${path}/rounds/1/result`);
    const cars = group(page, "Cars").getByRole("button");
    const taps = [];
    for (const index of [0, 1, 2, 3]) taps.push(await aimAt(cars.nth(index)));
    for (const tap of taps) await tap();
    await expect(group(page, "Cars").getByRole("button", { pressed: true })).toHaveCount(4);
  });
});

test.describe("what is saved", () => {
  test("after a waiver is the setup on the screen, under its own total", async ({ asAdmin: page, site }) => {
    const { path, ids } = await site.admin.addSeason(sbmrl(TEAMS).toCome(2));
    await page.goto(`${path}/rounds/1/sheet`);
    await button(page, "Declare Di's setup").click();
    await button(page, "More tyres").click({ clickCount: 3 });
    await button(page, "Declare").click();
    await expect(page.getByRole("alert")).toContainText("23");
    await button(page, "Less tyres").click({ clickCount: 2 });
    await expect(page.getByRole("alert")).toBeHidden();
    await button(page, "Declare").click();
    await button(page, "Waive…").click();
    await page.getByLabel("Reason").fill("A handicap");
    await doubleTap(button(page, "Waive and go ahead"));
    await expect(page.getByText("21 wear points, of 20")).toBeVisible();
    const { rounds, waivers } = await seasonAt(site, path);
    expect([rounds[0].setups[ids.Di].tyres, waivers.length]).toEqual([7, 1]);
  });

  test("at the start is told: an unspent home point, and no refusal once the dice are in", async ({
    asAdmin: page,
    site,
  }) => {
    const { path } = await site.admin.addSeason(sbmrl(TEAMS).driver("Ada", { country: "IT" }).toCome(2));
    await page.goto(`${path}/rounds/1/sheet`);
    await expect(page.getByText("Default until declared · 20 wear points, of 21 at home")).toBeVisible();
    await expect(page.getByText("The first race's grid goes by the dice.")).toBeVisible();
    await button(page, "Start the race").click();
    await expect(page.getByRole("alert")).toContainText("needs a d20 roll");
    for (const [index, name] of ["Ada", "Bo", "Cy", "Di"].entries())
      await page.getByLabel(`${name}'s roll`).fill(`${index + 1}`);
    await button(page, "Save rolls").click();
    await expect(page.getByRole("alert")).toBeHidden();
    await expect(page.getByText("Ada leaves 1 home point unspent.")).toBeInViewport();
  });

  test("as a grid has every starter", async ({ asAdmin: page, site }) => {
    const { path, ids } = await site.admin.addSeason(open(TEAMS).toCome(1));
    await page.goto(`${path}/rounds/1/sheet`);
    await button(page, "Record the order").click();
    await tapCars(page, "Di Cy Bo");
    await expect(page.getByText("1 car still to place")).toBeVisible();
    await expect(button(page, "Save the grid")).toBeDisabled();
    await tapCars(page, "Ada");
    await button(page, "Save the grid").click();
    await button(page, "Change").click();
    expect((await seasonAt(site, path)).rounds[0].grid).toEqual([ids.Di, ids.Cy, ids.Bo, ids.Ada]);
    await button(page, "Remove it").click();
    await expect(button(page, "Record the order")).toBeVisible();
  });

  test("from an old draft of a replacement is the round that it shows", async ({ asAdmin: page, site }) => {
    const { path, result } = await site.admin.addSeason(sbmrl(TEAMS).race("Ada Bo Cy Di").toCome(3));
    await page.goto(`${path}/settings/teams`);
    await button(page, "Replace a driver").click();
    await page.getByLabel("Who leaves").selectOption({ label: "Di" });
    await page.getByLabel("The newcomer", { exact: true }).fill("Zed");
    await page.getByLabel("Reason").fill("Moved away");
    await site.admin.put(`${path}/rounds/2/result`, result("Ada Bo Cy"));
    await page.reload();
    await button(page, "Replace a driver").click();
    await expect(page.getByLabel("The newcomer's first race").locator(":checked")).toContainText("Round 3");
    await button(page, "Replace").click();
    await expect(page.getByLabel("Driver, rounds 3–4")).toHaveValue("Zed");
  });

  test("is never a choice that has left its list, nor a discarded multiplier", async ({
    asAdmin: page,
    site,
  }) => {
    const { path } = await site.admin.addSeason(open(TEAMS).toCome(1));
    const { teams, drivers } = await seasonAt(site, path);
    await page.goto(`${path}/settings/rulings`);
    const whom = page.getByLabel("For", { exact: true }).last();
    await whom.selectOption({ label: "Di" });
    await site.admin.put(`${path}/entry-list`, { teams, drivers: drivers.slice(0, 3) });
    await expect(whom.locator(":checked")).toHaveText("Choose again…");
    expect(await whom.evaluate((select) => select.checkValidity())).toBe(false);

    await page.goto(`${path}/settings/calendar`);
    await button(page, "More about round 1").click();
    await page.getByLabel("Points multiplier").clear();
    await page.getByLabel("Points multiplier").pressSequentially("0.05");
    await expect(page.getByText("× 0.05")).toBeVisible();
    await button(page, "Discard").click();
    await expect(page.getByLabel("Points multiplier")).toHaveValue("1");
  });
});
