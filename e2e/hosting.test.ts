import { describe, expect, onTestFinished, test, vi } from "vitest";
import { SAMPLE_SEASON } from "../apps/api/src/testing/sample-requests";
import { TestClient } from "../apps/api/src/testing/test-client";
import {
  ADMIN_PASSWORD,
  emptyServerDatabase,
  scratchFolder,
  TEST_DATABASE_URL,
} from "../apps/api/src/testing/test-server";
import { linkTo } from "./database-link";
import { launchPitboard, runPitboard } from "./pitboard-process";

const PATIENTLY = { timeout: 60_000, interval: 100 };

async function launch(settings) {
  const running = await launchPitboard({ PITBOARD_ADMIN_PASSWORD: ADMIN_PASSWORD, ...settings });
  onTestFinished(() => running.stop());
  const { body } = await new TestClient(running.url).post("/sessions", {
    username: "admin",
    password: ADMIN_PASSWORD,
  });
  return { ...running, admin: new TestClient(running.url, body.token) };
}

const adjust = (client, { path, ids }, reason) =>
  client.post(`${path}/adjustments`, { driverId: ids.Bo, round: 1, points: 1, reason });

async function reasonsIn(client, { path }) {
  return (await client.get(path)).body.season.adjustments.map(({ reason }) => reason);
}

/** Four writers who go on until told to stop, noting how each write was answered. */
function keepWriting(client, season) {
  const answers = new Map();
  let going = true;
  const writers = [1, 2, 3, 4].map(async (writer) => {
    for (let n = 0; going; n++) {
      const reason = `${writer}.${n}`;
      answers.set(reason, (await adjust(client, season, reason).catch(() => ({}))).status);
    }
  });
  const answered = (status) => [...answers].filter(([, each]) => each === status).map(([reason]) => reason);
  return {
    answered,
    statuses: () => [...new Set(answers.values())].sort(),
    until: (status, count) =>
      vi.waitFor(() => expect(answered(status).length).toBeGreaterThan(count), PATIENTLY),
    async stop() {
      going = false;
      await Promise.all(writers);
    },
  };
}

test.each(TEST_DATABASE_URL ? ["embedded", "server"] : ["embedded"])(
  "kill -9 amid writes to the %s database loses nothing acknowledged",
  async (kind) => {
    const DATABASE_URL = kind === "server" ? await emptyServerDatabase() : undefined;
    const settings = { PITBOARD_DATA_DIR: scratchFolder(), DATABASE_URL };
    const doomed = await launch(settings);
    const season = await doomed.admin.addSeason(SAMPLE_SEASON);
    const writing = keepWriting(doomed.admin, season);
    await writing.until(200, 25);
    await doomed.stop("SIGKILL");
    await writing.stop();

    const { admin } = await launch(settings);
    const stored = await reasonsIn(admin, season);
    expect(stored).toEqual(expect.arrayContaining(writing.answered(200)));
    // One revision for the import and one for each adjustment: no write is there by halves.
    expect((await admin.get(season.path)).body.revision).toBe(stored.length + 1);
  },
);

describe.skipIf(!TEST_DATABASE_URL)("on a PostgreSQL server (set TEST_DATABASE_URL)", () => {
  test("20 writers through two processes lose nothing, and each process hears of the other's", async () => {
    const settings = { DATABASE_URL: await emptyServerDatabase() };
    const both = await Promise.all([launch(settings), launch(settings)]);
    const season = await both[0].admin.addSeason(SAMPLE_SEASON);
    const stream = await fetch(`${both[1].url}/api/v1${season.path}/live`);

    const writers = Array.from({ length: 20 }, (_, writer) =>
      ["a", "b", "c"].map((turn) => `${writer}${turn}`),
    );
    await Promise.all(
      writers.map(async (reasons, writer) => {
        for (const reason of reasons)
          expect((await adjust(both[writer % 2].admin, season, reason)).status).toBe(200);
      }),
    );
    for (const { admin } of both)
      expect((await reasonsIn(admin, season)).sort()).toEqual(writers.flat().sort());

    const { revision } = (await adjust(both[0].admin, season, "last")).body;
    let heard = "";
    for await (const text of stream.body.pipeThrough(new TextDecoderStream())) {
      heard += text;
      if (heard.includes(`data: ${revision}\n`)) break;
    }
    expect(heard).toContain("data: 62\n");
  });

  test("of 20 people who save over one version of a result, one succeeds and the rest are told", async () => {
    const settings = { DATABASE_URL: await emptyServerDatabase() };
    const both = await Promise.all([launch(settings), launch(settings)]);
    const { path, result } = await both[0].admin.addSeason(SAMPLE_SEASON);
    const address = `${path}/rounds/1/result`;
    const version = { "If-Match": (await both[1].admin.get(address)).headers.get("ETag") };
    const replies = await Promise.all(
      Array.from({ length: 20 }, (_, n) => both[n % 2].admin.put(address, result("Di Cy Bo Ada"), version)),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([200, ...Array(19).fill(412)]);
  });

  test("while the database is away the answer is 503, and then it carries on", async () => {
    const link = await linkTo(await emptyServerDatabase());
    onTestFinished(link.close);
    const { admin } = await launch({ DATABASE_URL: link.url });
    const season = await admin.addSeason(SAMPLE_SEASON);
    const writing = keepWriting(admin, season);
    await writing.until(200, 5);

    link.cut();
    await writing.until(503, 5);
    expect((await admin.get("/health")).status).toBe(503);
    expect((await admin.get(`${season.path}/standings`)).status).toBe(503);
    const { status, stderr } = await runPitboard([], { DATABASE_URL: link.url });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^Cannot reach the database at .*\n$/)]);
    link.mend();

    // A blink, over before a request can ask whether the database is there.
    for (let blink = 0; blink < 10; blink++) {
      await writing.until(200, writing.answered(200).length + 2);
      link.cut();
      link.mend();
    }
    await writing.until(200, writing.answered(200).length + 2);
    await writing.stop();
    expect(writing.statuses()).toEqual([200, 503]);
    expect(await reasonsIn(admin, season)).toEqual(expect.arrayContaining(writing.answered(200)));
  });
});
