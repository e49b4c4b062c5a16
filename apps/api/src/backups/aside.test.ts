import { readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Damage } from "../database/damage";
import { scratchFolder } from "../testing/test-server";
import { takeBackupAside } from "./aside";
import { unpackBackup } from "./backup-file";
import { openChecked } from "./open-checked";
import { restoreBackup } from "./restore";
import { takeBackup } from "./take-backup";

/** An embedded database too large to be backed up in place. */
async function largeDatabase() {
  const database = await openChecked({ dataDir: scratchFolder() });
  onTestFinished(database.close);
  const fixture = readFileSync(new URL("fixtures/format-1.pitboard", import.meta.url));
  await restoreBackup(database.pool, await unpackBackup(fixture));
  await database.pool.query(`INSERT INTO "Driver" (id, "leagueId", name)
    SELECT gen_random_uuid(), (SELECT min(id) FROM "League"), 'Driver ' || n FROM generate_series(1, 10000) n`);
  return database;
}

test("a large embedded database is backed up whole without using its connection", async () => {
  const database = await largeDatabase();
  const inPlace = await takeBackup(database.pool);
  const aside = takeBackupAside(database);
  const held = await database.pool.connect();
  await held.query(`BEGIN; UPDATE "Driver" SET name = 'Not committed'`);
  const bytes = await aside.finally(() => held.query("ROLLBACK").then(() => held.release()));
  expect(bytes.equals(inPlace)).toBe(true);
});

test("a backup that is taken while writes go on is of one moment, no earlier than it was asked for", async () => {
  const database = await largeDatabase();
  let edition = 0;
  const edit = () =>
    database.pool.query(`UPDATE "League" SET about = '${++edition}'; UPDATE "Season" SET revision = ${edition};
                         UPDATE "Driver" SET name = '${edition}' WHERE id < '04'`);
  await edit();
  let bytes: Buffer;
  const taking = takeBackupAside(database).then((taken) => {
    bytes = taken;
  });
  while (!bytes) await edit().then(() => Promise.race([taking, new Promise((next) => setTimeout(next, 20))]));
  const { League, Season, Driver } = (await unpackBackup(bytes)).tables;
  const editions = [
    ...League.map(({ about }) => about),
    ...Season.map(({ revision }) => `${revision}`),
    ...Driver.filter(({ id }) => id < "04").map(({ name }) => name),
  ];
  expect([...new Set(editions)]).toEqual([expect.stringMatching(/^[1-9]\d*$/)]);
});

test("damage in a large embedded database is still noticed", async () => {
  const database = await largeDatabase();
  await database.pool.query("CHECKPOINT");
  const { rows } = await database.pool.query(`SELECT pg_relation_filepath('"ResultEntry"') AS file`);
  truncateSync(join(database.folder, rows[0].file));
  await expect(takeBackupAside(database)).rejects.toThrow(Damage);
});
