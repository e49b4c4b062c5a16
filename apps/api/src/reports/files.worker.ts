import { parentPort } from "node:worker_threads";
import type { Season } from "@pitboard/rules-core";
import { workbook } from "../spreadsheets/workbook";
import type { Rendered } from "./lettering";
import { raceSheetPdf, type SheetContext } from "./race-sheet/race-sheet-pdf";
import { seasonReport } from "./season-report/season-report";

export type FileJob = { season: Season } & (
  | { file: "report"; league: string }
  | ({ file: "race-sheet"; n: number } & SheetContext)
  | { file: "workbook" }
);

async function make(job: FileJob): Promise<Rendered> {
  switch (job.file) {
    case "report":
      return seasonReport(job.season, job.league);
    case "race-sheet":
      return raceSheetPdf(job.season, job.n, job);
    case "workbook":
      return { bytes: await workbook(job.season), missingCharacters: [] };
  }
}

parentPort?.on("message", async (job: FileJob) => parentPort?.postMessage(await make(job)));
