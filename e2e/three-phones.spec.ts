import { TestClient } from "../apps/api/src/testing/test-client";
import { say, setupWords } from "../packages/rules-core/src";
import { wearWords } from "../packages/rules-core/src/games/formula-d/table";
import { sbmrl } from "../packages/rules-core/src/testing";
import { linkTo } from "./database-link";
import { button, group } from "./director";
import { doubleTap } from "./fingers";
import { launchPitboard } from "./pitboard-process";
import { ADMIN, test as base, DESKTOP, expect, expectAccessible, watchForFaults } from "./site";
import { appWords } from "./words";

const SMALL_PHONE = { width: 360, height: 640 };

/** A Pitboard of its own, with the rate limit that the other tests turn off. */
const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const { url, stop } = await launchPitboard({
        PITBOARD_ADMIN_PASSWORD: ADMIN.password,
        PITBOARD_RATE_LIMIT: undefined,
      });
      const { body } = await new TestClient(url).post("/sessions", ADMIN);
      await use({ url, admin: new TestClient(url, body.token) });
      await stop();
    },
    { scope: "worker", timeout: 120_000 },
  ],
});

const SPOKEN = new Map();
/** What a screen says, in its own language. */
const on = (page, code, params?) => SPOKEN.get(page).t(code, params);
const onDashboard = (page, code, params?) => on(page, `formula-d.screen.${code}`, params);

const control = (page, name) => page.getByRole("button", { name }).first();
const tap = (page, name) => control(page, name).click();
const action = (page, code) => button(group(page, onDashboard(page, "dashboard")), onDashboard(page, code));
const gauge = (page, category, left, declared) =>
  button(page, onDashboard(page, "gauge.label", { name: on(page, `wear.${category}`), left, declared }));
const shift = (page, gear) => button(group(page, onDashboard(page, "dashboard")), `${gear}`).click();
const order = (page) =>
  page.getByRole("list", { name: on(page, "race-night.order.title") }).getByRole("listitem");
const places = (page) =>
  group(page, onDashboard(page, "dashboard"))
    .getByRole("button")
    .evaluateAll((controls) =>
      controls
        .map((each) => each.getBoundingClientRect())
        .map(({ x, y, bottom }) => ({ x, y: y + scrollY, bottom: bottom + scrollY })),
    );

async function fillInCollision(page, other, rolls) {
  await action(page, "collision.title").click();
  await control(group(page, onDashboard(page, "collision.neighbours")), other).click();
  for (const [driver, roll] of Object.entries(rolls))
    await page.getByLabel(onDashboard(page, "collision.rolls", { driver })).fill(`${roll}`);
}

test("three phones in three languages agree with a hand count, though one is reloaded with no network", async ({
  browser,
  site,
}) => {
  test.slow();
  const season = sbmrl({ Amber: "Ada Bo", Blue: "Cy Di", Green: "Ed Flo" })
    .round({ started: true, grid: ["Ada", "Cy", "Ed", "Bo", "Di", "Flo"] })
    .toCome(1);
  const { path, ids } = await site.admin.addSeason(season);
  const { league } = (await site.admin.get(path)).body;
  const faults = [];
  async function screen(address, locale, token, viewport = SMALL_PHONE, baseURL = site.url) {
    const context = await browser.newContext({ viewport, baseURL, locale, hasTouch: true });
    if (token) await context.addCookies([{ name: "pitboard", value: token, url: site.url }]);
    const page = await context.newPage();
    SPOKEN.set(page, appWords(locale.slice(0, 2)));
    faults.push(watchForFaults(page));
    await page.goto(`${path}${address}`);
    return page;
  }
  const linkOf = async (team) =>
    (await site.admin.post(`/leagues/${league.id}/teams/${ids[team]}/links`)).body.secret;
  const director = await screen("/rounds/1/race", "en-GB", site.admin.token);
  const blue = await screen("/rounds/1/race", "fr-FR", await linkOf("Blue"));
  // Playwright's own offline mode lets requests through during a reload.
  const wifi = await linkTo(site.url);
  const green = await screen("/rounds/1/race", "it-IT", await linkOf("Green"), SMALL_PHONE, wifi.url);
  const wall = await screen("/wall", "en-GB", undefined, DESKTOP);
  await gauge(blue, "tyres", 6, 6).waitFor();
  const atFirst = await places(blue);

  await test.step("the dashboard fits the screen, and a turn is one tap that makes nobody fetch anything", async () => {
    await expect(order(wall)).toHaveCount(6);
    await tap(director, "Turn clock");
    await tap(director, "30 seconds");
    await expect(wall.getByRole("timer")).toContainText("Ada to move");
    const clock = await blue.getByRole("timer").locator("..").boundingBox();
    for (const phone of [director, blue, green])
      expect(Math.max(...(await places(phone)).map(({ bottom }) => bottom))).toBeLessThanOrEqual(clock.y);
    const undo = await button(blue, on(blue, "race-night.taps.undo")).boundingBox();
    expect(SMALL_PHONE.height - undo.y - undo.height).toBeLessThan(16);

    const fetched = [];
    wall.on("request", (request) => request.url().includes("/api/") && fetched.push(request.url()));
    await shift(director, 6);
    await expect(blue.getByRole("timer")).toContainText(
      on(blue, "race-night.clock.toMove", { driver: "Cy" }),
    );
    await shift(blue, 4);
    await expect(wall.getByRole("timer")).toContainText("Ed to move");
    expect(fetched).toEqual([]);
  });

  await test.step("an overshoot is two taps, and double taps count once", async () => {
    await action(blue, "overshoot.title").click();
    await tap(blue, `3 ${SPOKEN.get(blue).tell(wearWords({ tyres: 3 }))}`);
    await doubleTap(control(blue, on(blue, "race-night.startLap", { lap: 2 })));
    await gauge(blue, "brakes", 3, 3).click();
    await gauge(blue, "gearbox", 3, 3).click();
    await doubleTap(button(blue, on(blue, "race-night.taps.undo")));
    const text = say("formula-d.table.log.wear", { driver: "Cy", cost: wearWords({ gearbox: 1 }) });
    await expect(blue.getByText(on(blue, "race-night.taps.undone", { text }))).toBeVisible();
    await fillInCollision(blue, "Ada", { Cy: 1, Ada: 8 });
    await doubleTap(control(blue, onDashboard(blue, "collision.log")));
    await expect(gauge(blue, "body", 2, 3)).toBeVisible();
  });

  await test.step("the other player is asked before logging the same collision", async () => {
    await fillInCollision(director, "Cy", { Ada: 8, Cy: 1 });
    await tap(director, "Log collision");
    await tap(director, "That is the same one");
  });

  const offline = (waiting) => green.getByText(on(green, "race-night.taps.offline", { waiting }));
  await test.step("one phone loses the network, is reloaded, and races on", async () => {
    await expect
      .poll(() =>
        green.evaluate(
          async () =>
            (await navigator.serviceWorker.ready).active.state === "activated" &&
            Boolean(await caches.match("/")),
        ),
      )
      .toBe(true);
    wifi.cut();
    await gauge(green, "engine", 3, 3).click();
    await green.reload();
    await expect(green.locator("header img").first()).not.toHaveJSProperty("naturalWidth", 0);
    await expect(offline(1)).toBeVisible();
    await action(green, "brake.title").click();
    for (const step of [/^4 /, /^Flo$/]) await tap(green, step);
    await action(green, "retire").click();
    await button(
      green.getByRole("dialog"),
      on(green, "race-night.cause", { cause: say("cause.suspension") }),
    ).click();
    await expect(offline(3)).toBeVisible();
  });

  await test.step("meanwhile the Director puts the same car out, and nothing moves for the flag", async () => {
    for (const step of ["Lap, finish or retire Flo", /^Suspension$/]) await tap(director, step);
    await expect(blue.getByText(on(blue, "race-night.yellowFlag"), { exact: true })).toBeVisible();
    expect(await places(blue)).toEqual(atFirst);
    await expectAccessible(blue);
    await shift(director, 3);
    await expect(order(wall).nth(2).getByRole("img")).toHaveAccessibleName(/3 engine/);
    wifi.mend();
    await expect(green.getByText(on(green, "race-night.taps.saved"), { exact: true })).toBeVisible();
    await expect(director.getByText("this second report is not counted")).toBeVisible();
  });

  await test.step("the Director's undo brings the car back, and leaves the free shift free", async () => {
    await tap(director, "Undo: Flo is out");
    await tap(director, "It did not happen");
    await expect(director.getByText("it would come to 1 brake point and 1 gearbox point")).toBeVisible();
    await expectAccessible(director);
    await tap(director, "Let it stand");
  });

  const untouched = { tyres: 6, brakes: 3, gearbox: 3, body: 3, engine: 3, suspension: 2 };
  const byHand = [
    untouched,
    { ...untouched, tyres: 3, brakes: 2, body: 2 },
    { ...untouched, tyres: 5, brakes: 0, engine: 2 },
    untouched,
    untouched,
    untouched,
  ];
  for (const page of [director, blue, green, wall]) {
    await expect(order(page)).toHaveText([/Ada/, /Cy/, /Ed/, /Bo/, /Di/, /Flo/]);
    const [ada, cy] = await order(page).all();
    await expect(ada).toContainText(onDashboard(page, "note.gear", { gear: 3 }), { ignoreCase: true });
    for (const note of [
      on(page, "race-night.car.lap", { lap: 2 }),
      onDashboard(page, "note.gear", { gear: 4 }),
    ])
      await expect(cy).toContainText(note, { ignoreCase: true });
    await expect
      .poll(() =>
        order(page)
          .getByRole("img")
          .evaluateAll((strips) => strips.map(({ ariaLabel }) => ariaLabel)),
      )
      .toEqual(byHand.map((wear) => SPOKEN.get(page).tell(setupWords(wear))));
  }
  await expect.poll(async () => (await site.admin.get(`${path}/rounds/1/race`)).body.warnings).toEqual([]);
  expect(faults.flat()).toEqual([]);
  for (const page of [director, blue, green, wall]) await page.context().close();
  wifi.close();
});
