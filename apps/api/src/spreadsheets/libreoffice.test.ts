import { execFile, spawnSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { open } from "@pitboard/rules-core/testing";
import { parse } from "csv-parse/sync";
import ExcelJS from "exceljs";
import { describe, expect, test } from "vitest";
import { readUpload } from "../imports/read-upload";
import { wordsFor } from "../language/words";
import { scratchFolder } from "../testing/test-server";
import { resultsCsv } from "./results-csv";
import { workbook } from "./workbook";

const words = wordsFor("en");

const installed = !spawnSync("soffice", ["--version"]).error;
if (!installed) console.warn("LibreOffice is not installed, so the exports are not opened in it.");

const NAMES = ["=1+1", "x;=1+1;", 'y;"=1+1";', "z,=1+1,", "+44", "@home", "007", "Zoë 李", "R&D _x0041_"];
const awkward = open({ "": "x" }).with({
  teams: undefined,
  drivers: NAMES.map((name) => ({ name })),
  rounds: [{ circuit: "=2+2", date: "2026-03-04", result: NAMES.map((driver) => ({ driver })) }],
});

describe.runIf(installed)("LibreOffice", () => {
  const folder = scratchFolder();
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, "profile"))}`;
  const saved = (name) => readFile(join(folder, "out", name));

  async function convert(files, ...options) {
    for (const [name, content] of Object.entries(files)) await writeFile(join(folder, name), content);
    const args = [profile, "--headless", ...options, "--outdir", "out", ...Object.keys(files)];
    await promisify(execFile)("soffice", args, { cwd: folder });
  }

  test.each([",", ";", "\t"])("finds no formula in the CSV when it splits at %j", async (separator) => {
    const files = { "results.csv": resultsCsv(awkward), "unguarded.csv": ["x", "=1+1"].join(separator) };
    await convert(files, `--infilter=CSV:${separator.charCodeAt(0)},34,76,1`, "--convert-to", "fods");
    expect(`${await saved("unguarded.fods")}`).toContain("table:formula=");
    const results = `${await saved("results.fods")}`;
    expect(results).toContain("Zoë 李");
    expect(results).not.toContain("table:formula=");
  });

  test("shows the workbook's names, dates and dropped scores as they are meant", async () => {
    const best = open({ "": "Ada Bo" })
      .with({ options: { bestResults: 1 } })
      .race("Ada Bo")
      .race("Bo Ada", { multiplier: 0.25 });
    const everyTabAsShown = "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,false,true,true,false,false,-1";
    await convert(
      { "names.xlsx": await workbook(awkward, words), "best.xlsx": await workbook(best, words) },
      "--convert-to",
      everyTabAsShown,
    );
    const results = parse(await saved("names-Results.csv"), { from: 2 });
    expect(results.map((row) => row[4])).toEqual(NAMES);
    expect(results[0]).toEqual(["1", "2026-03-04", "=2+2", "1", "=1+1", "", "25"]);
    expect(parse(await saved("best-Drivers.csv"))[1]).toEqual(["1", "Ada", "", "25", "25", "(4.5)", "-4.5"]);
  });

  test("saves the workbook as one that reads the same", async () => {
    const ours = await workbook(awkward, words);
    await convert({ "again.xlsx": ours }, "--convert-to", "xlsx");
    expect(readUpload(await saved("again.xlsx"))).toEqual(readUpload(ours));
  });

  test.each(["ods", "xls"])("saves a league's workbook as an .%s that reads the same", async (format) => {
    const book = new ExcelJS.Workbook();
    book.addWorksheet("Rough & old", { state: "hidden" }).addRow(["Driver", "Spa"]);
    const sheet = book.addWorksheet("Saison d’été");
    book.views = [{ activeTab: 1 }];
    sheet.addRows([
      ["Round", "Date", "Circuit", "Position", "Driver", "Team"],
      [1, new Date("2026-03-04"), "Monza", 1, "Zoë 李", "R&D"],
      [1, new Date("2026-03-04"), "Monza", { formula: "D2+1", result: 2 }, "Bo  Ray", "R&D"],
      [1, { formula: 'IF(A2=1,"",2)', result: "" }],
      [],
      [1, 1, 1, { formula: "1/0", result: { error: "#DIV/0!" } }, "007"],
      [1, 1, 1, { formula: "1/0", result: { error: "#DIV/0!" } }, "007"],
    ]);
    sheet.mergeCells("F2:F3");
    sheet.getCell("E2").note = "late";
    const ours = Buffer.from(await book.xlsx.writeBuffer());
    await convert({ "own.xlsx": ours }, "--convert-to", format);
    expect(readUpload(ours).map(({ hidden }) => hidden)).toEqual([true, false]);
    expect(readUpload(await saved(`own.${format}`))).toEqual(readUpload(ours));
  });
});
