import { writeSeasonFile } from "@pitboard/rules-core";
import { emptySeason, faultText, importSheet, resultTabs } from "@pitboard/rules-core/sheets";
import ExcelJS from "exceljs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { readUpload } from "./read-upload";

const CLEAN = `Round,Date,Circuit,Position,Driver,Team
1,2026-03-04,Monza,1,Zoë,Amber
1,2026-03-04,Monza,2,"O'Neil, ""Ace""",Blue
1,2026-03-04,Monza,DNF,Cy,Blue
2,2026-03-18,Spa,,,
`;
const separated = (by) => CLEAN.replace(/,(?! )/g, by);

async function imported(upload) {
  const [tab] = resultTabs(await readUpload(Buffer.from(upload)));
  const { season, faults } = importSheet(emptySeason({ name: "Winter", ruleset: "open" }), tab.rows);
  return season ? writeSeasonFile(season) : faults.map(faultText);
}

describe("text", () => {
  test("a clean file", async () => {
    const { drivers, rounds } = await imported(CLEAN);
    expect(drivers.map(({ name }) => name)).toEqual(["Zoë", `O'Neil, "Ace"`, "Cy"]);
    expect(rounds.map(({ date }) => date)).toEqual(["2026-03-04", "2026-03-18"]);
  });

  test.each(
    Object.entries({
      semicolons: separated(";"),
      "tabs, as pasted": separated("\t").trimEnd(),
      "bars, as in a Markdown table": separated(" | ").replace("\n", "\n---|---|---|---|---|---\n"),
      "a byte-order mark": `\uFEFF${CLEAN}`,
      "a sep= line": `sep=;\r\n${separated(";")}`,
      "a mark and a quoted sep= line": `\uFEFF"sep=,"\n${CLEAN}`,
      "Windows line ends": CLEAN.replaceAll("\n", "\r\n"),
      "old Mac line ends": CLEAN.replaceAll("\n", "\r"),
      "mixed line ends": CLEAN.replace("\n", "\r\n").replace("Blue\n", "Blue\r"),
      "spaces after the commas": separated(", "),
      "a title full of the wrong separator": `${"Fast, loud, late, and, often, wrong\n".repeat(12)}\n${separated(";")}`,
      "rows of bare separators": `${CLEAN}${",,,,,\n".repeat(60_000)}`,
      "a note over several lines": CLEAN.replace("Team", "Team,Note").replace(
        "Amber",
        'Amber,"one,\n ""two"""',
      ),
    }),
  )("reads the same with %s", async (_, text) => {
    expect(await imported(text)).toEqual(await imported(CLEAN));
  });

  test.each([
    ["Windows-1252", Buffer.from(CLEAN, "latin1")],
    ["UTF-16", Buffer.from(`\uFEFF${CLEAN}`, "utf16le")],
  ])("%s gets a message that says how to save it", async (_, bytes) => {
    await expect(readUpload(bytes)).rejects.toThrow("Save it as CSV UTF-8, or send the XLSX");
  });

  test("a quote left open is refused at its row, and swallows no others", async () => {
    await expect(imported(CLEAN.replace("Cy", '"Cy'))).rejects.toThrow("Row 4: A double quote is not closed");
  });

  test("an unquoted comma in a name is refused", async () => {
    expect(await imported(CLEAN.replace("Cy", "Young, Cy"))).toEqual([
      expect.stringContaining("Row 4, column G"),
    ]);
  });

  test("an empty file, and one past the limits", async () => {
    expect(await imported("")).toEqual(["The sheet is empty."]);
    await expect(imported(`${CLEAN}${"\n".repeat(50_000)}x`)).rejects.toThrow("the limit is 50,000 rows");
    await expect(imported(`${CLEAN}${",".repeat(300)}x`)).rejects.toThrow("256 columns");
  });
});

describe("a workbook", () => {
  async function workbook(change = () => {}) {
    const book = new ExcelJS.Workbook();
    book.addWorksheet("Read me").addRow(["Be kind"]);
    const sheet = book.addWorksheet("Season");
    sheet.addRows([
      ["Winter league"],
      [],
      ["Round", "Date", "Circuit", "Position", "Driver", "Team"],
      [1, new Date("2026-03-04"), "Monza", 1, { richText: [{ text: "Z" }, { text: "oë" }] }, "Amber"],
      [1, new Date("2026-03-04"), "Monza", { formula: "D4+1", result: 2 }, `O'Neil, "Ace"`, "Blue"],
      [1, new Date("2026-03-04"), "Monza", "DNF", "Cy", "Blue"],
      [2, new Date("2026-03-18T19:30Z"), "Spa"],
    ]);
    change(sheet, book);
    return Buffer.from(await book.xlsx.writeBuffer());
  }

  async function withXml(rewrite) {
    const parts = unzipSync(await workbook());
    const name = "xl/worksheets/sheet2.xml";
    return Buffer.from(zipSync({ ...parts, [name]: strToU8(rewrite(strFromU8(parts[name]))) }));
  }

  test.each(
    Object.entries({
      "real dates, numbers, formulas and rich text": () => {},
      "the 1904 date system": (_, book) => Object.assign(book.properties, { date1904: true }),
      "a race's cells merged down its rows": (sheet) =>
        ["A4:A6", "B4:B6", "C4:C6"].map((range) => sheet.mergeCells(range)),
      "a team's cell merged over its drivers": (sheet) => sheet.mergeCells("F5:F6"),
      "a note beside the table": (sheet) => Object.assign(sheet.getCell("J5"), { value: "late" }),
    }),
  )("reads the same as the CSV with %s", async (_, change) => {
    expect(await imported(await workbook(change))).toEqual(await imported(CLEAN));
  });

  test("an error cell is reported, not taken for an empty one", async () => {
    const bytes = await workbook((sheet) => {
      sheet.getCell("F4").value = { formula: "VLOOKUP(E4,X:Y,2,0)", result: { error: "#N/A" } };
    });
    expect(await imported(bytes)).toEqual([
      expect.stringContaining("Row 4, column F (Team): The cell holds the spreadsheet error #N/A"),
    ]);
  });

  test("a formula that was never worked out is reported too", async () => {
    const bytes = await workbook((sheet) => {
      sheet.getCell("F4").value = { formula: "A1" };
    });
    expect(await imported(bytes)).toEqual([
      expect.stringContaining("Row 4, column F (Team): The cell holds a formula"),
    ]);
  });

  const farCell = (cell) => (xml) =>
    xml
      .replace(/<dimension [^>]*>/, '<dimension ref="A1:XFD1048576"/>')
      .replace("</sheetData>", `<row r="1048576">${cell}</row></sheetData>`);

  test("formatting in the last cell of the sheet is harmless, and a value there is refused", async () => {
    expect(await imported(await withXml(farCell('<c r="XFD1048576" s="1"/>')))).toEqual(
      await imported(CLEAN),
    );
    await expect(readUpload(await withXml(farCell('<c r="XFD1048576"><v>1</v></c>')))).rejects.toThrow(
      "reaches as far as XFD1048576",
    );
  });

  test("the limit is on what it really unpacks to, whatever size it claims", async () => {
    const bytes = await withXml((xml) => xml + " ".repeat(31 * 2 ** 20));
    const claimed = Buffer.alloc(4);
    claimed.writeUInt32LE(unzipSync(bytes)["xl/worksheets/sheet2.xml"].length);
    for (let at = bytes.indexOf(claimed); at >= 0; at = bytes.indexOf(claimed)) bytes.writeUInt32LE(1000, at);
    await expect(readUpload(bytes)).rejects.toThrow("unpacks to more than the limit of 30 MB");
  });

  test("a cut-off workbook and another kind of archive are refused", async () => {
    await expect(readUpload((await workbook()).subarray(0, 2000))).rejects.toThrow("damaged");
    await expect(readUpload(zipSync({ "content.xml": strToU8("<a/>") }))).rejects.toThrow(
      "not an XLSX workbook",
    );
  });
});
