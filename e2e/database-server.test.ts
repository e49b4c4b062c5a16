import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../apps/api/src/database/database";
import { SAMPLE_SEASON } from "../apps/api/src/testing/sample-requests";
import {
  emptyServerDatabase,
  scratchFolder,
  startTestServer,
  TEST_DATABASE_URL,
} from "../apps/api/src/testing/test-server";
import { linkTo } from "./database-link";
import { runPitboard } from "./pitboard-process";
import { HAS_POOLER, startPooler } from "./pooler";

async function start(DATABASE_URL, settings = {}) {
  const server = await startTestServer({ DATABASE_URL, ...settings });
  let stopping: Promise<void> | undefined;
  const stop = () => {
    stopping ??= server.stop();
    return stopping;
  };
  onTestFinished(stop);
  const season = await server.admin.addSeason(SAMPLE_SEASON);
  const adjust = (reason) =>
    server.admin.post(`${season.path}/adjustments`, { driverId: season.ids.Bo, round: 1, points: 1, reason });
  const reasons = async () =>
    (await server.admin.get(season.path)).body.season.adjustments.map(({ reason }) => reason);
  return { ...server, ...season, stop, adjust, reasons };
}

/** Another program's connection. */
async function outsider(databaseUrl) {
  const { pool, close } = await openDatabase({ databaseUrl });
  const client = await pool.connect();
  onTestFinished(() => {
    client.release();
    return close();
  });
  return async (sql) => (await client.query(sql)).rows;
}

/** Follows a season as a browser does, opening another stream when one ends, until it hears of the revision. */
async function hear({ url, path }, revision, onceOpen) {
  for (let first = true; ; first = false) {
    const stream = await fetch(`${url}/api/v1${path}/live`);
    if (first) await onceOpen();
    for await (const text of stream.body.pipeThrough(new TextDecoderStream()))
      if (text.includes(`data: ${revision}\n`)) return text;
  }
}

async function expectToWork(databaseUrl) {
  const site = await start(databaseUrl);
  expect(await hear(site, 2, () => site.adjust("heard"))).toContain("data: 2");
  expect(await site.reasons()).toEqual(["heard"]);
  const [{ at }] = (await site.admin.get(`${site.path}/log`)).body.entries;
  expect(Math.abs(Date.parse(at) - Date.now())).toBeLessThan(3_000_000);
  expect((await site.admin.get("/backup")).status).toBe(200);
  return site;
}

describe.skipIf(!TEST_DATABASE_URL)("on a PostgreSQL server (set TEST_DATABASE_URL)", () => {
  describe("a write that is answered as failed is not stored", () => {
    test("when it waits too long on the server", async () => {
      const url = await emptyServerDatabase();
      await (await start(url)).stop();
      const { adjust, reasons } = await start(`${url}?query_timeout=3000`);
      const sql = await outsider(url);
      await sql(`BEGIN; LOCK TABLE "AuditEntry"`);
      expect((await adjust("failed")).body).toMatchObject({
        status: 503,
        detail: expect.stringContaining("too long"),
      });
      await sql("COMMIT");
      expect((await adjust("stored")).status).toBe(200);
      expect(await reasons()).toEqual(["stored"]);
    });

    test("when the server's answers are held up on the way", async () => {
      const link = await linkTo(await emptyServerDatabase());
      onTestFinished(link.close);
      await (await start(link.url)).stop();
      const { adjust, reasons } = await start(`${link.url}?query_timeout=3000`);
      link.stallAt('"AuditEntry"');
      expect((await adjust("failed")).status).toBe(503);
      link.mend();
      expect((await adjust("stored")).status).toBe(200);
      expect(await reasons()).toEqual(["stored"]);
    });
  });

  test("a write whose COMMIT goes unanswered is not called a failure", async () => {
    const link = await linkTo(await emptyServerDatabase());
    onTestFinished(link.close);
    await (await start(link.url)).stop();
    const { adjust, reasons } = await start(`${link.url}?query_timeout=3000`);
    link.stallAt("COMMIT");
    expect((await adjust("unconfirmed")).body.detail).toContain("may be stored");
    link.mend();
    expect(await reasons()).toEqual(["unconfirmed"]);
  });

  test("when the connection that listens dies in silence, screens still hear of changes", async () => {
    const url = await emptyServerDatabase();
    const link = await linkTo(url);
    onTestFinished(link.close);
    const [direct, linked] = [await start(url), await start(link.url)];
    const heard = await hear({ url: linked.url, path: direct.path }, 2, async () => {
      link.silenceListeners();
      await direct.adjust("unheard at first");
    });
    expect(heard).toContain("data: 2");
  });

  test("it is backed up by itself, and that restores; a damaged state is not backed up", async () => {
    const [url, PITBOARD_DATA_DIR] = [await emptyServerDatabase(), scratchFolder()];
    const site = await start(url, { PITBOARD_DATA_DIR });
    await site.adjust("kept");
    const exported = (await site.admin.get(`${site.path}/export.json`)).body;
    const { folder } = (await site.admin.get("/backup/status")).body.automatic;
    await site.stop();
    const files = readdirSync(folder).sort();

    const sql = await outsider(url);
    await sql(`SET session_replication_role = replica; DELETE FROM "Driver" WHERE name = 'Bo'`);
    const again = await startTestServer({ DATABASE_URL: url, PITBOARD_DATA_DIR });
    await again.stop();
    expect(again.services.backups.status.failure).toContain('the table "Driver" has lost rows');
    expect(readdirSync(folder).sort()).toEqual(files);
    const newest = join(folder, files.at(-1));
    const refusal = await runPitboard(["backup", join(folder, "more")], {
      DATABASE_URL: url,
      PITBOARD_DATA_DIR,
    });
    expect(refusal.stderr).toContain(`pitboard restore ${newest}\n`);

    const DATABASE_URL = `${await emptyServerDatabase()}?schema=restored`;
    expect((await runPitboard(["restore", newest], { DATABASE_URL })).stdout).toContain(
      "1 league with 1 season",
    );
    const restored = await startTestServer({ DATABASE_URL });
    onTestFinished(restored.stop);
    expect((await restored.admin.get(`${site.path}/export.json`)).body).toEqual(exported);
    expect((await restored.admin.get("/backup")).body.equals(readFileSync(newest))).toBe(true);
  });

  test("a full disk on the server is named as the cause", async () => {
    const url = await emptyServerDatabase();
    const { adjust, reasons } = await start(url);
    const sql = await outsider(url);
    await sql(`CREATE FUNCTION fill() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
               CREATE TRIGGER fill BEFORE INSERT ON "AuditEntry" EXECUTE FUNCTION fill()`);
    expect((await adjust("refused")).status).toBe(507);
    expect(await reasons()).toEqual([]);
  });

  describe("an ordinary address", () => {
    const schemasIn = async (sql) =>
      (await sql("SELECT schemaname FROM pg_tables WHERE tablename = 'League'")).map(
        ({ schemaname }) => schemaname,
      );

    test("a role with a schema and a time zone of its own works", async () => {
      const url = await emptyServerDatabase();
      const sql = await outsider(url);
      const role = `pitboard_${randomUUID().slice(0, 8)}`;
      await sql(`CREATE ROLE ${role} LOGIN PASSWORD 'secret'; CREATE SCHEMA AUTHORIZATION ${role};
                 ALTER ROLE ${role} SET timezone = 'Asia/Tokyo'`);
      onTestFinished(() => sql(`DROP OWNED BY ${role}; DROP ROLE ${role}`));
      await expectToWork(Object.assign(new URL(url), { username: role, password: "secret" }).href);
      expect(await schemasIn(sql)).toEqual([role]);
    });

    test("?schema= works", async () => {
      const url = await emptyServerDatabase();
      await expectToWork(`${url}?schema=Race%20Night`);
      expect(await schemasIn(await outsider(url))).toEqual(["Race Night"]);
    });

    test("?schema= is refused where it would hide the leagues that are there", async () => {
      const url = await emptyServerDatabase();
      await start(`${url}?schema=public`);
      await expect(openDatabase({ databaseUrl: `${url}?schema=league` })).rejects.toThrow(
        "tables are in public",
      );
    });

    describe.skipIf(!HAS_POOLER)("by way of PgBouncer (install it)", () => {
      let pooler: Awaited<ReturnType<typeof startPooler>>;
      beforeAll(async () => {
        pooler = await startPooler(await emptyServerDatabase());
      });
      afterAll(() => pooler.stop());
      const filled = (address) => address.replace("PORT", pooler.port).replace("FOLDER", pooler.folder);

      test.each([
        "postgresql://me@127.0.0.1:PORT/session",
        "postgresql://me@/session?host=FOLDER&port=PORT",
        "postgresql:///session?host=FOLDER&port=PORT&user=me",
        "postgresql://me@127.0.0.1:PORT/session?sslmode=require",
        "postgresql://me@127.0.0.1:PORT/session?sslmode=verify-ca&sslrootcert=FOLDER/server.crt",
      ])("%s works", (address) => expectToWork(filled(address)));

      test.each([
        ["postgresql://me@127.0.0.1:PORT/transaction", "put it in session mode"],
        ["postgresql://me@127.0.0.1:PORT/session?sslmode=verify-full", /self-signed.*sslrootcert/],
        ["postgresql://me@/session?host=FOLDER&port=1", /at \/.*ENOENT/],
      ])("%s is refused with its cause", async (address, cause) => {
        await expect(openDatabase({ databaseUrl: filled(address) })).rejects.toThrow(cause);
      });
    });
  });
});
