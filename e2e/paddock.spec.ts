import { open, sbmrl } from "../packages/rules-core/src/testing";
import { button, group, link } from "./director";
import { expect, expectAccessible, PHONE, test } from "./site";

test.use({ viewport: PHONE });

const phoneOf = async (browser) => (await browser.newContext({ viewport: PHONE })).newPage();

/** Presses a button that copies, and gives what it copied. */
async function copied(page, name) {
  await page.evaluate(() =>
    document.addEventListener("copy", ({ target }) => Object.assign(window, { lastCopied: target.value })),
  );
  await button(page, name).click();
  return page.evaluate(() => window.lastCopied);
}

test("a player goes from a sign-up link to a started season", async ({ asAdmin: page, site, browser }) => {
  const draft = sbmrl({ Amber: "Ada Bo" })
    .round({ circuit: "Monza", date: "2027-03-04", time: "19:30", venue: "The Crown" })
    .round({ circuit: "Suzuka" })
    .driver("Ada", { country: "IT" })
    .driver("Bo", { country: "JP" })
    .with({ status: "draft" });
  const { path } = await site.admin.addSeason(draft, await site.admin.addLeague("private"));
  await page.goto(`${path}/set-up/teams`);
  await link(page, "Sign-ups").last().click();
  await button(page, "Make a sign-up link").click();
  const post = await copied(page, "Copy the post");
  expect(post).toMatch(/1\. Monza – .*4 Mar 2027 · 19:30 · The Crown/);

  const phone = await phoneOf(browser);
  await phone.goto(post.match(/http\S+/)[0]);
  await phone.getByLabel("Team name").fill("Blue");
  for (const [seat, name] of ["Cy", "Di"].entries()) {
    await group(phone, `Driver ${seat + 1}`)
      .getByLabel("Driver's name")
      .fill(name);
    await group(phone, `Driver ${seat + 1}`)
      .getByLabel("Player")
      .fill("Pat");
  }
  await phone.reload();
  await group(phone, "Driver 1").getByLabel("Home country").selectOption("JP");
  await expect(phone.getByText("Home race: round 2 (Suzuka)")).toBeVisible();
  await expectAccessible(phone);
  await button(phone, "Send to the Director").dblclick();
  await expect(phone.getByRole("heading", { name: "Sent to the Director" })).toBeVisible();

  await expect(button(page, "Approve Blue")).toHaveCount(1);
  await expect(page.getByRole("status").filter({ hasText: /Di\b.*country/ })).toBeVisible();
  await expectAccessible(page);
  await button(page, "Approve Blue").click();
  await expect(page.getByText("Ada, Bo, Cy and Di")).toBeVisible();

  await phone.reload();
  await link(phone, "Open the season").click();
  await expect(phone.getByRole("heading", { name: "Your declarations" })).toBeVisible();
  await expectAccessible(phone);
  await button(phone, "Change").click();
  await group(phone, "Driver 2").getByLabel("Home country").selectOption("IT");
  await button(phone, "Send to the Director").click();
  await button(page, "Approve Blue").click();
  await expect(phone.getByRole("heading", { name: "Entered" })).toBeVisible();
  await link(page, "Review and start").click();
  await button(page, "Start the season").click();
  await expect(phone).toHaveURL(site.url + path);
  await expect(group(phone, "Pat, for Cy and Di")).toBeVisible();
});

test("a player answers from the chat, and the Director goes from the answers to the grid", async ({
  asAdmin: page,
  site: { admin, url },
  browser,
}) => {
  const season = sbmrl({ Amber: "Ada Bo", Blue: "Cy Di", Green: "Ed Flo" })
    .race("Ada Bo Cy Di Ed Flo")
    .round({ circuit: "Suzuka", date: "2027-03-04" })
    .with({ director: "Pat", sealedSetups: true });
  const { leagueId, path, ids } = await admin.addSeason(season);
  await page.goto(`${path}/settings/calendar`);
  await button(page, "More about round 2").click();
  await page.getByLabel("Time", { exact: true }).fill("19:30");
  await page.getByLabel("Venue").fill("The Crown");
  await expect(page.getByText("The season has no time zone")).toBeVisible();
  await button(page, "Save").click();
  await expect(page.getByText("Saved.")).toBeVisible();
  await page.goto(`${path}/settings`);
  await page.getByLabel("Time zone").selectOption("Europe/Rome");
  await button(page, "Save").click();
  await expect
    .poll(async () => `${(await admin.get(`${path}/export.ics`)).body}`)
    .toContain("20270304T183000Z");

  await page.goto(`${path}/rounds/2/sheet`);
  await link(page, "Ask who is coming").click();
  const reminder = await copied(page, "Copy a reminder");
  expect(reminder).toContain("19:30 · The Crown");
  const [address] = reminder.match(/http\S+/);

  const phone = await phoneOf(browser);
  await phone.goto(address);
  await expect(phone.getByText("To answer, open your player link")).toBeVisible();
  const { secret } = (await admin.post(`/leagues/${leagueId}/teams/${ids.Blue}/links`)).body;
  await phone.goto(`${url}/team#${secret}`);
  await expect(phone).toHaveURL(url + path);
  await phone.goto(address);
  await button(phone, "Can't").click();
  await expect(button(phone, "Can't")).toHaveAttribute("aria-pressed", "true");
  await expectAccessible(phone);

  await page.getByLabel("Ed's answer").selectOption("coming");
  await expect(page.getByText("Still to answer: Ada, Bo and Flo")).toBeVisible();
  await expect(page.getByText("Blue will be run by another player.")).toBeVisible();
  await expectAccessible(page);
  const facts = async () => (await admin.get(path)).body.season.rounds[1];
  expect((await facts()).absentia).toEqual([]);

  const setup = { tyres: 9, brakes: 4, gearbox: 2, body: 2, engine: 2, suspension: 1 };
  await admin.patch(`${path}/rounds/2/sheet`, { setups: { [ids.Ada]: setup } });
  await button(page, "Confirm the roll call").click();
  await expect(page).toHaveURL(`${url}${path}/rounds/2/sheet`);
  await expect(page.getByText("Declared, and sealed until the start")).toBeVisible();
  await page.getByLabel("Who runs Blue").selectOption("Green");
  await expect.poll(async () => (await facts()).runBy).toEqual({ [ids.Blue]: ids.Ed });
  await button(page, "Start the race").click();
  await expect(page).toHaveURL(`${url}${path}/rounds/2/race`);
  const { absentia, runBy, grid, setups } = await facts();
  expect([absentia, runBy, setups]).toEqual([[ids.Blue], { [ids.Blue]: ids.Ed }, { [ids.Ada]: setup }]);
  expect(grid).toHaveLength(6);
});

test("in a league with no teams, a player answers by name from the reminder's link", async ({
  asAdmin: page,
  site: { admin },
  browser,
}) => {
  const player = "W".repeat(50);
  const season = open({ "": "Ada Bo Cy" })
    .driver("Bo", { player })
    .round({ circuit: "Spa", date: "2027-03-04" });
  const { path } = await admin.addSeason(season, await admin.addLeague("private"));
  await page.goto(`${path}/rounds/1/answers`);
  await button(page, "Let them answer by name").click();
  await expect(button(page, "Revoke the link")).toBeVisible();
  await page.reload();
  const [address] = (await copied(page, "Copy a reminder")).match(/http\S+/);

  const phone = await phoneOf(browser);
  await phone.goto(address);
  await button(phone, player).click();
  await phone.reload();
  await button(phone, "Can't").dblclick();
  await expect(phone.getByText("The Series Director has your answer.")).toBeVisible();
  await expectAccessible(phone);

  await button(page, "Confirm the roll call").click();
  const bo = group(page, "Is Bo here?");
  await expect(button(bo, "Away")).toHaveAttribute("aria-pressed", "true");
  // Bo turns up after all, and the old answer does not ask to send them away again.
  await button(bo, "Here").click();
  await expect(button(bo, "Here")).toHaveAttribute("aria-pressed", "true");
  await expect(button(page, "Confirm the roll call")).toBeHidden();
});
