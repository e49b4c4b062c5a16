import { parentPort } from "node:worker_threads";
import type { Season } from "@pitboard/rules-core";
import { raceSheetPdf, type SheetContext } from "./race-sheet/race-sheet-pdf";
import { seasonReport } from "./season-report/season-report";

/** The season report or, with a round, its race sheet. */
export type PdfJob = { season: Season; league: string } | ({ season: Season; n: number } & SheetContext);

parentPort?.on("message", async (job: PdfJob) => {
  const pdf = "n" in job ? raceSheetPdf(job.season, job.n, job) : seasonReport(job.season, job.league);
  parentPort?.postMessage(await pdf);
});
