import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { brotliDecompressSync } from "node:zlib";
import { afterAll, expect, test } from "vitest";
import { TestClient } from "../../apps/api/src/testing/test-client";
import { scratchFolder } from "../../apps/api/src/testing/test-server";
import { launchPitboard, runPitboard } from "../pitboard-process";
import { losses } from "./api-shapes";

// Made by 1.0.0 itself: a data folder with the demo and a private league, what it answered for each season
// there, and its OpenAPI document. Never remake them: add a folder for the next release.
const fixture = (name) => readFileSync(new URL(`1.0.0/${name}`, import.meta.url));
const seasons = JSON.parse(fixture("seasons.json"));
const releasedApi = () => JSON.parse(brotliDecompressSync(fixture("openapi.json.br")));

const folder = scratchFolder();
execFileSync("tar", ["-xf", "-"], { cwd: folder, input: brotliDecompressSync(fixture("data.tar.br")) });
const pitboard = await launchPitboard({ PITBOARD_DATA_DIR: folder });
afterAll(() => pitboard.stop());
const anyone = new TestClient(pitboard.url);
const { token } = (await anyone.post("/sessions", { username: "admin", password: "chequered-flag" })).body;
const admin = new TestClient(pitboard.url, token);

test.each(seasons)(
  "its data folder opens with all of $file.name",
  async ({ id, standings, history, race, file }) => {
    const read = async (view) => (await admin.get(`/seasons/${id}/${view}`)).body;
    expect(await read("standings")).toMatchObject(standings);
    expect(await read("export.json")).toMatchObject(file);
    expect((await read("log")).entries.map(({ action }) => action)).toEqual(history);
    expect((await read("log?lang=fr")).entries.map(({ action }) => action)).toEqual(history);
    if (race) expect((await read(`rounds/${race.n}/race`)).cars).toMatchObject(race.cars);
  },
);

test("its private league stays private", async () => {
  const names = async (client) => (await client.get("/leagues")).body.leagues.map(({ name }) => name);
  expect(await names(admin)).toContain("Garage League");
  expect(await names(anyone)).not.toContain("Garage League");
});

test.each(seasons)("its season file of $file.name gives the same tables", async ({ standings, file }) => {
  const { path } = await admin.addSeason({ file });
  expect((await admin.get(`${path}/standings`)).body).toMatchObject(standings);
});

test("no route or field has gone or narrowed without an upgrade step", async () => {
  const steps = /### Upgrading(.*?)\n#/s.exec(readFileSync("CHANGELOG.md", "utf8"))?.[1] ?? "";
  // A step that names a route is about no other.
  const explains = (step, loss) => {
    const named = [...step.matchAll(/`(.*?)`/g)].map(([, code]) => code);
    const routes = named.filter((code) => /^[A-Z]+ \//.test(code));
    return (
      (routes.length === 0 || routes.some((route) => `${loss} `.startsWith(`${route} `))) &&
      named.some((code) => loss === code || loss.replace(/\[\]$/, "").endsWith(`.${code}`))
    );
  };
  const hasStep = (loss) => steps.split("\n").some((step) => explains(step, loss));
  const current = (await anyone.get("/openapi.json")).body;
  expect(losses(releasedApi(), current).filter((loss) => !hasStep(loss))).toEqual([]);
});

test("that check sees a route go, a field go, and a limit tighten", () => {
  const changed = releasedApi();
  const json = (part) => part.content["application/json"].schema;
  delete changed.paths["/demo"];
  delete json(changed.paths["/leagues"].get.responses[200]).properties.leagues.items.properties.name;
  json(changed.paths["/leagues"].post.requestBody).properties.visibility.enum = ["public"];
  expect(losses(releasedApi(), changed)).toEqual([
    "GET /leagues gives .leagues[].name",
    "POST /leagues takes .body.visibility",
    "POST /demo",
  ]);
});

test("its commands, flags and settings are all still in the help", async () => {
  const { stdout } = await runPitboard(["--help"]);
  const names =
    `--port --host backup restore reset-password --version PORT HOST PITBOARD_DATA_DIR DATABASE_URL
    PITBOARD_ADMIN_PASSWORD PITBOARD_RATE_LIMIT PITBOARD_PUBLIC_URL PITBOARD_TRUSTED_PROXIES`.split(/\s+/);
  expect(names.filter((name) => !stdout.includes(name))).toEqual([]);
});
