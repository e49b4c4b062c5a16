import { renderCard } from "../apps/api/src/reports/cards/card";
import { standingsCard } from "../apps/api/src/reports/cards/standings-card";
import { raceSheetPdf } from "../apps/api/src/reports/race-sheet/race-sheet-pdf";
import { seasonReport } from "../apps/api/src/reports/season-report/season-report";
import { sampleSeason } from "../apps/api/src/reports/testing/sample-season";
import type { Figure } from "./figure";

const RUNS = 5;
const LEAGUE = "Thursday Night Racing Club";

/** The median of a few runs, after one that loads the libraries and the fonts. */
async function measure(what: string, targetMs: number, make: () => Promise<unknown>): Promise<Figure> {
  await make();
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const began = performance.now();
    await make();
    times.push(performance.now() - began);
  }
  const median = times.sort((a, b) => a - b)[Math.floor(RUNS / 2)] ?? Number.NaN;
  return {
    what,
    measured: `${Math.round(median)} ms`,
    target: `under ${targetMs} ms`,
    met: median < targetMs,
  };
}

export default async function reports(): Promise<Figure[]> {
  const rf90 = sampleSeason({ ruleset: "rf90", drivers: 12, rounds: 12 });
  const sbmrl = sampleSeason({ ruleset: "sbmrl", drivers: 22, rounds: 12 });
  return [
    await measure("PDF report, RF90, 12 rounds of 12 cars", 1000, () => seasonReport(rf90, LEAGUE)),
    await measure("PDF report, SBMRL, 12 rounds of 22 cars", 1000, () => seasonReport(sbmrl, LEAGUE)),
    await measure("Race sheet, 22 cars", 500, () =>
      raceSheetPdf(sbmrl, 12, { league: LEAGUE, pastWinners: [] }),
    ),
    await measure("Standings card, 22 drivers", 250, () =>
      renderCard(standingsCard(sbmrl, LEAGUE, { championship: "drivers" })),
    ),
  ];
}
