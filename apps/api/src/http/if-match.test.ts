import { open, sbmrl } from "@pitboard/rules-core/testing";
import { expect, test } from "vitest";
import { sharedTestServer } from "../testing/test-server";

const { admin, anyone } = await sharedTestServer();
const TEAMS = { Amber: "Ada Bo", Blue: "Cy Di" };

/** Where each form reads its tag, and its save with one of several values. */
const FORMS = {
  async calendar() {
    const { path } = await admin.addSeason(open(TEAMS).toCome(2));
    const { rounds } = (await admin.get(path)).body.season;
    return [
      path,
      (laps, headers) =>
        admin.put(`${path}/calendar`, { rounds: rounds.with(0, { ...rounds[0], laps }) }, headers),
    ];
  },
  async "entry list"() {
    const { path } = await admin.addSeason(open(TEAMS).toCome(2));
    const { teams, drivers } = (await admin.get(path)).body.season;
    const played = (k) => drivers.with(0, { ...drivers[0], player: `Player ${k}` });
    return [path, (k, headers) => admin.put(`${path}/entry-list`, { teams, drivers: played(k) }, headers)];
  },
  async options() {
    const { path } = await admin.addSeason(open(TEAMS).toCome(2));
    const { options } = (await admin.get(path)).body.season;
    return [path, (k, headers) => admin.patch(path, { options: { ...options, points: [k] } }, headers)];
  },
  async "race sheet"() {
    const { path, ids } = await admin.addSeason(sbmrl(TEAMS).toCome(2));
    const sheet = `${path}/rounds/1/sheet`;
    return [sheet, (roll, headers) => admin.patch(sheet, { gridRolls: { [ids.Ada]: [roll] } }, headers)];
  },
  async "sign-up"() {
    const { path, ids } = await admin.addSeason(open(TEAMS).round().with({ status: "draft" }));
    const entry = (k) => ({ team: { name: "Amber" }, drivers: [{ name: "Ada", player: `Player ${k}` }] });
    return [path, (k, headers) => admin.put(`${path}/teams/${ids.Amber}/sign-up`, entry(k), headers)];
  },
  async result() {
    const { path, result } = await admin.addSeason(open(TEAMS).toCome(2));
    const address = `${path}/rounds/1/result`;
    return [address, (k, headers) => admin.put(address, result(k % 2 ? "Ada Bo" : "Bo Ada"), headers)];
  },
  async "league settings"() {
    const path = `/leagues/${await admin.addLeague()}`;
    return [path, (k, headers) => admin.patch(path, { name: `League ${k}`, visibility: "public" }, headers)];
  },
};

const tagOf = ({ headers }) => headers.get("ETag");

test.each(Object.keys(FORMS))("a stale %s is refused, and overwrites nothing", async (name) => {
  const [address, save] = await FORMS[name]();
  const opened = { "If-Match": tagOf(await admin.get(address)) };
  const first = await save(1, opened);
  const saved = (await admin.get(address)).body;
  expect([first.status, (await save(2, opened)).status]).toEqual([200, 412]);
  expect((await admin.get(address)).body).toEqual(saved);

  expect((await save(2, { "If-Match": tagOf(first) })).status).toBe(200);
  expect((await save(3, { "If-Match": "*" })).status).toBe(200);
  expect((await save(4)).status).toBe(200);
});

test("a result is not saved to another race that has taken its round's number", async () => {
  const { path, ids } = await admin.addSeason(open(TEAMS).toCome(2));
  const { rounds } = (await admin.get(path)).body.season;
  const opened = { "If-Match": tagOf(await admin.get(`${path}/rounds/1/result`)) };
  await admin.put(`${path}/calendar`, { rounds: rounds.toReversed() });
  const save = (n) => admin.put(`${path}/rounds/${n}/result`, { entries: [{ driverId: ids.Ada }] }, opened);
  expect([(await save(1)).status, (await save(2)).status]).toEqual([412, 200]);
});

const PROXIES = [
  (tag) => `W/${tag}`,
  (tag) => tag.replace(/"$/, '-gzip"'),
  (tag) => `W/${tag.replace(/"$/, '--br"')}`,
  (tag) => `"other", ${tag.replace(/"$/, ':zstd"')}`,
];

test.each(Object.keys(FORMS))("the %s's tag works as a compressing proxy leaves it", async (name) => {
  const [address, save] = await FORMS[name]();
  for (const [index, proxy] of PROXIES.entries()) {
    const opened = { "If-Match": proxy(tagOf(await admin.get(address))) };
    expect([(await save(index + 1, opened)).status, (await save(index + 2, opened)).status]).toEqual([
      200, 412,
    ]);
  }
});

test("of two saves from one version that arrive together, one is refused", async () => {
  const [address, save] = await FORMS.calendar();
  const opened = { "If-Match": tagOf(await admin.get(address)) };
  const replies = await Promise.all([save(1, opened), save(2, opened)]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 412]);
});

test("callers with different rights never share a tag, so a cache cannot mix them up", async () => {
  const { path, leagueId } = await admin.addSeason(open(TEAMS).toCome(1));
  for (const address of [path, `/leagues/${leagueId}`])
    expect(tagOf(await admin.get(address))).not.toBe(tagOf(await anyone.get(address)));
});
