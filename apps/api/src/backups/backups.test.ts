import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterAll, describe, expect, test, vi } from "vitest";
import { openDatabase } from "../database/database";
import { migrate, readMigrations } from "../database/migrations";
import { addDriverLink, addMember, addTeamLink, MEMBER_PASSWORD } from "../testing/cast";
import { SAMPLE_SEASON } from "../testing/sample-requests";
import { emptyServerDatabase, scratchFolder, startTestServer } from "../testing/test-server";
import { unpackBackup } from "./backup-file";
import { restoreBackup } from "./restore";
import { takeBackup } from "./take-backup";
import { upgradeDatabase } from "./upgrade";

const dataDir = scratchFolder();
const laptop = await startTestServer({ DATABASE_URL: undefined, PITBOARD_DATA_DIR: dataDir });
afterAll(() => laptop.stop());

const { admin } = laptop;
await admin.post("/demo");
const added = await admin.addSeason(SAMPLE_SEASON.with({ name: `O'Neil, "Ace" \\ <b>é🏁` }));
const { leagueId, path, ids, result } = added;
const member = await addMember(laptop, leagueId, { teamId: ids.Amber });
const link = await addTeamLink(laptop, leagueId, ids.Blue);
const driver = await addDriverLink(laptop, leagueId, ids.Ada);
const wear = () => ({ id: randomUUID(), type: "wear", driverId: ids.Ada, category: "tyres", points: 1 });
await admin.post(`/leagues/${leagueId}/invitations`, { role: "admin" });
await admin.post(`${path}/rounds/2/start`);
await member.post(`${path}/rounds/2/events`, wear());
await link.put(`${path}/rounds/2/result`, result("Cy Di Ada Bo"));
const file = (await admin.get("/backup")).body;

const edited = (change) => gzipSync(JSON.stringify(change(JSON.parse(gunzipSync(file)))));
const LATER = {
  name: "29990101000000_later",
  checksum: "",
  sql: `ALTER TABLE "League" RENAME name TO title`,
};

async function withEmptyDatabase(work) {
  const settings = { databaseUrl: await emptyServerDatabase(), dataDir: scratchFolder() };
  const database = await openDatabase(settings);
  await work(database.pool).finally(database.close);
  return { DATABASE_URL: settings.databaseUrl, PITBOARD_DATA_DIR: settings.dataDir };
}

test("a league moves from the embedded database to another, whole, and carries on there", async () => {
  const moved = await startTestServer(
    await withEmptyDatabase(async (pool) => {
      await migrate(pool);
      await restoreBackup(pool, await unpackBackup(file));
    }),
  );
  try {
    expect((await moved.admin.get("/backup")).body.equals(file)).toBe(true);
    for (const view of ["", "/log", "/export.json", "/rounds/2/result", "/rounds/2/events"])
      expect((await moved.admin.get(path + view)).body).toEqual((await admin.get(path + view)).body);
    const { token } = (await moved.anyone.post("/sessions", { ...member, password: MEMBER_PASSWORD })).body;
    expect((await moved.as(token).post(`${path}/rounds/2/events`, wear())).status).toBe(201);
    expect((await moved.as(link.token).put(`${path}/rounds/2/result`, result("Di Cy"))).status).toBe(200);
    expect((await moved.as(driver.token).get(path)).body.rights.driverIds).toEqual([ids.Ada]);
    expect((await moved.as(member.token).get("/sessions/current")).body.account).toBeUndefined();
  } finally {
    await moved.stop();
  }
});

describe("restore refuses", () => {
  test.each([
    ["an empty file", Buffer.alloc(0)],
    ["a file cut short", file.subarray(0, -5)],
    ["a flipped bit", Buffer.from(file).map((byte, index) => (index === 900 ? byte ^ 1 : byte))],
    ["a season file", Buffer.from(JSON.stringify(SAMPLE_SEASON.file))],
    ["a backup with no tables", edited(({ tables: _, ...rest }) => rest)],
  ])("%s", async (_, bytes) => {
    await expect(unpackBackup(bytes)).rejects.toThrow("damaged");
  });

  test("a later format", async () => {
    await expect(unpackBackup(edited((backup) => ({ ...backup, version: 2 })))).rejects.toThrow(
      "newer Pitboard",
    );
  });

  test("a database that is not empty", async () => {
    const { pool } = laptop.services.database;
    await expect(restoreBackup(pool, await unpackBackup(file))).rejects.toThrow("not empty");
    expect((await takeBackup(pool)).equals(file)).toBe(true);
  });

  test("a later schema, missing rows or another program's database, and leaves no trace", async () => {
    const { migrations, tables } = await unpackBackup(file);
    await withEmptyDatabase(async (pool) => {
      const refusal = (backup) => expect(restoreBackup(pool, { migrations, tables, ...backup })).rejects;
      await refusal({ migrations: [...migrations, LATER.name] }).toThrow("newer Pitboard");
      await refusal({ tables: { ...tables, Driver: [] } }).toThrow("foreign key");
      await refusal({ tables: { League: tables.League } }).toThrow("damaged");
      await pool.query("CREATE TABLE recipes ()");
      await refusal({}).toThrow("not empty");
      const { rows } = await pool.query("SELECT tablename FROM pg_tables WHERE schemaname = 'public'");
      expect(rows).toEqual([{ tablename: "recipes" }]);
    });
  });
});

test("a later Pitboard migrates what it restores, and this one then leaves that database alone", async () => {
  await withEmptyDatabase(async (pool) => {
    const later = [...readMigrations(), LATER];
    await restoreBackup(pool, await unpackBackup(file), later);
    expect((await pool.query(`SELECT title FROM "League"`)).rows).toContainEqual({ title: "Test league" });
    const before = await takeBackup(pool, later);
    await expect(migrate(pool)).rejects.toThrow("newer Pitboard");
    await expect(takeBackup(pool)).rejects.toThrow("newer Pitboard");
    expect((await takeBackup(pool, later)).equals(before)).toBe(true);
  });
});

describe("the embedded database is backed up", () => {
  const newest = (occasion) => {
    const folder = join(dataDir, "backups");
    const names = readdirSync(folder).filter(
      (name) => name.startsWith(occasion) && name.endsWith(".pitboard"),
    );
    return readFileSync(join(folder, names.sort().at(-1)));
  };

  test("by itself, after a change", async () => {
    await admin.put(`${path}/rounds/2/result`, result("Di Cy Bo Ada"));
    const now = (await admin.get("/backup")).body;
    await vi.waitFor(() => expect(newest("auto").equals(now)).toBe(true), {
      timeout: 120_000,
      interval: 200,
    });
    expect((await admin.get("/backup/status")).body.automatic.folder).toBe(join(dataDir, "backups"));
  });

  test("before a migration, and a migration that fails changes nothing", async () => {
    const { pool } = laptop.services.database;
    const before = await takeBackup(pool);
    const failing = { ...LATER, sql: `${LATER.sql}; SELECT 1 / 0` };
    await expect(upgradeDatabase(pool, { dataDir }, [...readMigrations(), failing])).rejects.toThrow("zero");
    expect(newest("before-upgrade").equals(before)).toBe(true);
    expect((await takeBackup(pool)).equals(before)).toBe(true);
  });
});
