import { setTimeout as sleep } from "node:timers/promises";
import type { TestClient } from "../apps/api/src/testing/test-client";
import { emptyServerDatabase } from "../apps/api/src/testing/test-server";
import { type Figure, percentile } from "./figure";
import { raceUnderWay } from "./race-under-way";
import { seededSeasonFile } from "./seasons";
import { launchSignedIn } from "./signed-in";

const TARGET_MS = 100;
const EVERY_MS = 20;
const TAP_EVERY_MS = 100;

/** What visitors, and a race in the same league, wait while a season at the limits is imported, exported and searched. */
export default async function benchStalls(): Promise<Figure[]> {
  const databaseUrl = await emptyServerDatabase();
  return [...(await stalls("embedded")), ...(databaseUrl ? await stalls("server", databaseUrl) : [])];
}

async function stalls(database: string, databaseUrl?: string): Promise<Figure[]> {
  const { admin, stop } = await launchSignedIn(databaseUrl);
  try {
    const other = await admin.addSeason({ file: seededSeasonFile(12, 12) });
    const { leagueId, tap } = await raceUnderWay(admin);
    const existing = await admin.addSeason({ file: seededSeasonFile(2, 1, 2) }, leagueId);
    const calendar = seededSeasonFile(2, 200, 3);
    const rounds = calendar.rounds.map(({ circuit }) => ({ circuit }));
    const planned = await admin.addSeason({ file: { ...calendar, rounds } }, leagueId);
    const [sheet, file] = [largestSheet(), largestFile()];
    const visit = (): Promise<Buffer> => send(admin, `${other.path}/standings`);
    for (let warming = 0; warming < 20; warming++) await Promise.all([visit(), tap()]);
    let path = "";
    const work: Record<string, () => Promise<unknown>> = {
      "imported from a sheet": async () => {
        const answer = await send(admin, `/leagues/${leagueId}/imports?name=Large&ruleset=open`, sheet);
        path = `/seasons/${JSON.parse(`${answer}`).id}`;
        await send(admin, path);
      },
      "imported from a season file": () => send(admin, `/leagues/${leagueId}/seasons`, file),
      "imported into an existing season": () => send(admin, `${existing.path}/imports`, sheet),
      "imported into its calendar": () => send(admin, `${planned.path}/imports`, sheet),
      "backed up": () => Promise.all([send(admin, "/backup"), nextBackup(admin)]),
      exported: async () => {
        for (const file of [
          "export.pdf",
          "export.xlsx",
          "export.csv",
          "export.json",
          "export.ics",
          "standings.png",
        ])
          await send(admin, `${path}/${file}`);
      },
      searched: () => send(admin, `${path}/outlook`),
      "gone over for the records": () => send(admin, `/leagues/${leagueId}/records`),
    };

    const figures: Figure[] = [];
    for (const [done, task] of Object.entries(work)) {
      const running = task();
      const [visits, taps] = await Promise.all([
        waitsDuring(() => running, visit),
        waitsDuring(() => running, tap, TAP_EVERY_MS),
      ]);
      const [ofVisits, ofTaps] = [percentile(visits, 0.99), percentile(taps, 0.99)];
      figures.push({
        what: `Visits and taps while 200 × 200 is ${done}, ${database} database`,
        measured: `p99 ${ofVisits.toFixed(0)} ms of ${visits.length}, ${ofTaps.toFixed(0)} ms of ${taps.length}`,
        target: `under ${TARGET_MS} ms`,
        met: Math.max(ofVisits, ofTaps) < TARGET_MS,
      });
    }
    return figures;
  } finally {
    await stop();
  }
}

/** Sent by the clock, not each after the last one's answer, so that a stall counts for all whom it holds up. */
export async function waitsDuring(
  task: () => Promise<unknown>,
  ask: () => Promise<unknown>,
  everyMs = EVERY_MS,
): Promise<number[]> {
  const waits: Promise<number>[] = [];
  const timed = async (): Promise<number> => {
    const start = performance.now();
    return ask().then(
      () => performance.now() - start,
      () => Number.POSITIVE_INFINITY,
    );
  };
  const asking = setInterval(() => waits.push(timed()), everyMs);
  await task().finally(() => sleep(everyMs).then(() => clearInterval(asking)));
  return Promise.all(waits);
}

/** The automatic one that follows a change. */
async function nextBackup(admin: TestClient): Promise<void> {
  const latest = async (): Promise<string> =>
    JSON.parse(`${await send(admin, "/backup/status")}`).automatic.latest;
  const before = await latest();
  await admin.addLeague();
  while ((await latest()) === before) await sleep(500);
}

/** Not the test client, whose parsing and checking of a large answer would count as the server's stall. */
async function send({ url, token }: TestClient, path: string, body?: string): Promise<Buffer> {
  const headers = { Authorization: `Bearer ${token}` };
  const response = await fetch(`${url}/api/v1${path}`, { method: body ? "POST" : "GET", headers, body });
  if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
  return Buffer.from(await response.arrayBuffer());
}

/** 200 drivers and 200 rounds, with the last five still to come so that the outlook has something to search. */
function largestSheet(): string {
  const rows = seededSeasonFile(200, 200).rounds.flatMap(({ circuit, result = [] }, index) =>
    index < 195
      ? result.map(({ driver }, place) => [index + 1, circuit, place + 1, driver])
      : [[index + 1, circuit, "", ""]],
  );
  return ["Round,Circuit,Position,Driver", ...rows].join("\n");
}

/** With each race's grid, as in the export of a season that was run at the table. */
function largestFile(): string {
  const file = seededSeasonFile(200, 200);
  const grid = file.drivers.map(({ name }) => name);
  return JSON.stringify({
    ...file,
    ruleset: "formula-d",
    rounds: file.rounds.map((round) => ({ ...round, grid })),
  });
}
