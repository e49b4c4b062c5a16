import { sampleSeason } from "../apps/api/src/reports/testing/sample-season";
import { writeSeasonFile } from "../packages/rules-core/src";
import { type Figure, percentile } from "./figure";
import { launchSignedIn } from "./signed-in";

const RUNS = 5;

export default async function benchReports(): Promise<Figure[]> {
  const { admin, stop } = await launchSignedIn();

  /** The median of a few downloads, after one that loads the libraries and the fonts. */
  async function measure(what: string, targetMs: number, path: string, file: string): Promise<Figure> {
    const times: number[] = [];
    for (let run = 0; run <= RUNS; run++) {
      // A change to the season, so that the file is made afresh.
      await admin.patch(path, { name: `Season ${performance.now()}` });
      const began = performance.now();
      const { status } = await admin.get(`${path}/${file}`);
      if (status !== 200) throw new Error(`${file} answered ${status}`);
      times.push(performance.now() - began);
    }
    const median = percentile(times.slice(1), 0.5);
    return {
      what,
      measured: `${median.toFixed(0)} ms`,
      target: `under ${targetMs} ms`,
      met: median < targetMs,
    };
  }

  try {
    const add = async (ruleset: "rf90" | "sbmrl", drivers: number): Promise<string> =>
      (await admin.addSeason({ file: writeSeasonFile(sampleSeason({ ruleset, drivers, rounds: 12 })) })).path;
    const [rf90, sbmrl] = [await add("rf90", 12), await add("sbmrl", 22)];
    return [
      await measure("PDF report, RF90, 12 rounds of 12 cars", 1000, rf90, "export.pdf"),
      await measure("PDF report, SBMRL, 12 rounds of 22 cars", 1000, sbmrl, "export.pdf"),
      await measure("Race sheet, 22 cars", 500, sbmrl, "rounds/12/sheet.pdf"),
      await measure("Standings card, 22 drivers", 250, sbmrl, "standings.png"),
    ];
  } finally {
    await stop();
  }
}
