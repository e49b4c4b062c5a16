import { once } from "node:events";
import { get } from "node:http";
import { createInterface } from "node:readline";
import { emptyServerDatabase } from "../apps/api/src/testing/test-server";
import type { TapNews } from "../packages/contract/src";
import { seasonOf } from "../packages/rules-core/src/games";
import { lineUpOf } from "../packages/rules-core/src/games/tables";
import type { SeasonFacts } from "../packages/rules-core/src/model/facts";
import { type LogEntry, replay } from "../packages/rules-core/src/race";
import { type Figure, percentile } from "./figure";
import { raceUnderWay } from "./race-under-way";
import { launchSignedIn } from "./signed-in";

const SCREENS = 20;
const EVENTS = 2000;
const TAPS = 100;
/** Positions and revisions gain a digit or two. */
const GROWTH_BYTES = 8;

export default async function benchRace(): Promise<Figure[]> {
  const databaseUrl = await emptyServerDatabase();
  return [...(await atTheTable("embedded")), ...(databaseUrl ? await atTheTable("server", databaseUrl) : [])];
}

async function atTheTable(database: string, databaseUrl?: string): Promise<Figure[]> {
  const { url, admin, stop } = await launchSignedIn(databaseUrl);
  try {
    const { path, tap } = await raceUnderWay(admin);
    const round = `${path}/rounds/1`;
    const lineUp = lineUpOf(seasonOf(((await admin.get(path)).body as { season: SeasonFacts }).season), 1);

    /** From sending a tap until each screen has heard it and played it into its race, as the app does. */
    async function measure(): Promise<{ p95: number; bytes: number }> {
      const { events } = (await admin.get(`${round}/events`)).body as { events: LogEntry[] };
      const screens = await Promise.all(
        Array.from({ length: SCREENS }, async () => {
          const [response] = await once(get(`${url}/api/v1${path}/live?taps=true`), "response");
          return {
            response,
            lines: createInterface(response)[Symbol.asyncIterator](),
            shown: replay(lineUp, events),
          };
        }),
      );
      const [delays, sizes]: [number[], number[]] = [[], []];
      for (let count = 0; count < TAPS; count++) {
        const start = performance.now();
        const heard = screens.map(async (screen) => {
          let [line, bytes] = ["", 0];
          while (!line.startsWith("data: {")) {
            line = (await screen.lines.next()).value;
            bytes += Buffer.byteLength(line) + 1;
          }
          const news: TapNews = JSON.parse(line.slice("data: ".length));
          screen.shown = replay(lineUp, [...screen.shown.entries, news.tap], screen.shown);
          delays.push(performance.now() - start);
          sizes.push(bytes);
        });
        await Promise.all([tap(), ...heard]);
      }
      for (const { response } of screens) response.destroy();
      return { p95: percentile(delays, 0.95), bytes: percentile(sizes, 0.5) };
    }

    const early = await measure();
    for (let logged = TAPS; logged < EVENTS; logged++) await tap();
    const { p95, bytes } = await measure();
    return [
      {
        what: `A tap reaching ${SCREENS} screens after ${EVENTS} events, ${database} database`,
        measured: `p95 ${p95.toFixed(0)} ms`,
        target: "under 100 ms",
        met: p95 < 100,
      },
      {
        what: `Bytes to a screen for a tap, ${database} database`,
        measured: `${early.bytes} at the start, ${bytes} after ${EVENTS} events`,
        target: "not growing",
        met: bytes - early.bytes <= GROWTH_BYTES,
      },
    ];
  } finally {
    await stop();
  }
}
