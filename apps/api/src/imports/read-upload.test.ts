import * as XLSX from "@e965/xlsx";
import { rulesetNamed, writeSeasonFile } from "@pitboard/rules-core";
import { emptySeason, faultWords, importSheet, resultTabs } from "@pitboard/rules-core/import";
import ExcelJS from "exceljs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { wordsFor } from "../language/words";
import { readOnWorker } from "./read-on-worker";

/** A refusal gets the sentence that its sender would read. */
const read = (job, input) =>
  readOnWorker(job, input).catch((error) => {
    throw Object.assign(error, error.detail && { message: wordsFor("en").tell(error.detail) });
  });
const readUpload = (bytes) => read("tabs", bytes);

const CLEAN = `Round,Date,Circuit,Position,Driver,Team
1,2026-03-04,Monza,1,Zoë,Amber
1,2026-03-04,Monza,2,"O'Neil, ""Ace""",Blue
1,2026-03-04,Monza,DNF,Cy,Blue
2,2026-03-18,Spa,,,
`;
const separated = (by) => CLEAN.replace(/,(?! )/g, by);

async function imported(upload) {
  const [tab] = resultTabs(await readUpload(Buffer.from(upload)));
  const { season, faults } = importSheet(emptySeason(rulesetNamed("open"), { name: "Winter" }), tab.rows);
  return season ? writeSeasonFile(season) : faults.map(faultWords).map(wordsFor("en").tell);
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

  function rewritten(bytes, rewrites) {
    const parts = unzipSync(bytes);
    for (const [name, rewrite] of Object.entries(rewrites))
      parts[name] = strToU8(rewrite(parts[name] && strFromU8(parts[name])));
    return Buffer.from(zipSync(parts));
  }

  const withXml = async (rewrite) => rewritten(await workbook(), { "xl/worksheets/sheet2.xml": rewrite });

  test.each(
    Object.entries({
      "real dates, numbers, formulas and rich text": () => {},
      "accents and markup in a formula's result": (sheet) => {
        sheet.getCell("E4").value = { formula: "X1", result: "Zoë" };
        sheet.getCell("E5").value = { formula: "X2", result: `O'Neil, "Ace"` };
      },
      "the 1904 date system": (_, book) => Object.assign(book.properties, { date1904: true }),
      "a race's cells merged down its rows": (sheet) =>
        ["A4:A6", "B4:B6", "C4:C6"].map((range) => sheet.mergeCells(range)),
      "a team's cell merged over its drivers": (sheet) => sheet.mergeCells("F5:F6"),
      "a note beside the table": (sheet) => Object.assign(sheet.getCell("J5"), { value: "late" }),
    }),
  )("reads the same as the CSV with %s", async (_, change) => {
    expect(await imported(await workbook(change))).toEqual(await imported(CLEAN));
  });

  test('reads the same with date1904="true"', async () => {
    const bytes = rewritten(await workbook((_, book) => Object.assign(book.properties, { date1904: true })), {
      "xl/workbook.xml": (xml) => xml.replace('date1904="1"', 'date1904="true"'),
    });
    expect(await imported(bytes)).toEqual(await imported(CLEAN));
  });

  test("reads the same where cells and rows have no address", async () => {
    const bytes = await withXml((xml) => xml.replace(/ r="\w+"/g, ""));
    expect(await imported(bytes)).toEqual(await imported(CLEAN));
  });

  test("reads the same with a name written inline, and its accent as a character reference", async () => {
    const inline = '<c r="E4" t="inlineStr"><is><t>Zo&#235;</t></is></c>';
    const bytes = await withXml((xml) => xml.replace(/<c r="E4".*?<\/c>/, inline));
    expect(await imported(bytes)).toEqual(await imported(CLEAN));
  });

  test("reads the same with a chart on a tab of its own", async () => {
    const OFFICE = "http://schemas.openxmlformats.org";
    const bytes = rewritten(await workbook(), {
      "xl/workbook.xml": (xml) =>
        xml.replace("<sheets>", '<sheets><sheet name="Chart" sheetId="9" r:id="chart"/>'),
      "xl/_rels/workbook.xml.rels": (xml) =>
        xml.replace(
          "</Relationships>",
          `<Relationship Id="chart" Type="${OFFICE}/officeDocument/2006/relationships/chartsheet" Target="chartsheets/sheet1.xml"/>$&`,
        ),
      "xl/chartsheets/sheet1.xml": () =>
        `<chartsheet xmlns="${OFFICE}/spreadsheetml/2006/main"><sheetViews/></chartsheet>`,
    });
    expect((await readUpload(bytes)).map(({ name }) => name)).toEqual(["Read me", "Season"]);
    expect(await imported(bytes)).toEqual(await imported(CLEAN));
  });

  describe.each(["hidden", "veryHidden"])("a %s tab", (state) => {
    const into = emptySeason(rulesetNamed("open"), { name: "Winter" });
    const driversIn = async (bytes, tab) =>
      (await read("season", { into, sheet: { bytes, tabs: tab && [tab] } })).drivers.map(({ name }) => name);

    test("gives way to one in view, whatever their layouts", async () => {
      const bytes = await workbook((sheet, book) => {
        sheet.state = state;
        book.addWorksheet("Table").addRows([
          ["Driver", "R1 Monza"],
          ["Di", 1],
          ["Ed", 2],
        ]);
      });
      expect((await readUpload(bytes)).map(({ hidden }) => hidden)).toEqual([false, true, false]);
      expect(await driversIn(bytes)).toEqual(["Di", "Ed"]);
    });

    test("is read only when asked for", async () => {
      const bytes = await workbook((sheet) => Object.assign(sheet, { state }));
      await expect(driversIn(bytes)).rejects.toThrow("on a hidden tab. Send it again with tab=Season.");
      expect(await driversIn(bytes, "Season")).toContain("Zoë");
    });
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

  test("a dozen tabs with one far cell each cost only the cells that exist", async () => {
    const withFarCells = (address) =>
      workbook((_, book) => {
        for (let tab = 0; tab < 12; tab++) book.addWorksheet(`Far ${tab}`).getCell(address).value = "x";
      });
    const tabs = await readUpload(await withFarCells("A50000"));
    expect(tabs.slice(2).flatMap(({ rows }) => rows.flat())).toEqual(Array(12).fill("x"));
    await expect(readUpload(await withFarCells("IV50000"))).rejects.toThrow("reaches as far as IV50000");
  });

  test.each(["<sheetData>", '<row r="4"', '<c r="A4"', "</c>", "</row>"])(
    "8 MB of spaces after %s are harmless",
    async (spot) => {
      const bytes = await withXml((xml) => xml.replace(spot, spot + " ".repeat(8 * 2 ** 20)));
      expect(await imported(bytes)).toEqual(await imported(CLEAN));
    },
  );

  test("a link over the whole sheet is harmless", async () => {
    const link = '<hyperlinks><hyperlink ref="A1:XFD1048576" location="A1"/></hyperlinks>';
    const bytes = await withXml((xml) => xml.replace("</sheetData>", `$&${link}`));
    expect(await imported(bytes)).toEqual(await imported(CLEAN));
  });

  test("a file that would fill the memory is refused, and those queued behind it are still read", async () => {
    const greedy = await withXml((xml) => xml.replace("</row>", `${"<c/>".repeat(7e6)}$&`));
    const outcomes = await Promise.allSettled([greedy, greedy, await workbook()].map(readUpload));
    const refused = { reason: { status: 422, message: expect.stringContaining("384 MB of memory") } };
    expect(outcomes).toMatchObject([refused, refused, { status: "fulfilled" }]);
  });

  const ods = (cell) =>
    rewritten(
      XLSX.write(XLSX.utils.book_new(XLSX.utils.aoa_to_sheet([[1]])), { type: "buffer", bookType: "ods" }),
      {
        "content.xml": (xml) => xml.replace("</table:table>", `${cell}$&`),
      },
    );
  const everywhere = (cell) =>
    `<table:table-row table:number-rows-repeated="1048575">${cell.replace(/(?=\/?>)/, ' table:number-columns-repeated="16384"')}</table:table-row>`;

  test.each(["<table:table-cell/>", "<table:table-cell></table:table-cell>", "<table:covered-table-cell/>"])(
    "an .ods with %s repeated over the whole sheet costs only the cells that hold something",
    async (cell) => {
      expect(await readUpload(ods(everywhere(cell)))).toMatchObject([{ rows: [["1"]] }]);
    },
  );

  test.each([
    '<table:table-cell office:value-type="float" office:value="1"></table:table-cell>',
    "<table:table-cell><text:p>x</text:p></table:table-cell>",
  ])("and with %s it is refused before any is made", async (cell) => {
    await expect(readUpload(ods(everywhere(cell)))).rejects.toThrow("reaches as far as XFD1048576");
  });

  test("an .ods that claims a billion spaces has one", async () => {
    const cell = '<table:table-cell><text:p>a<text:s text:c="999999999"/>b</text:p></table:table-cell>';
    const [{ rows }] = await readUpload(ods(`<table:table-row>${cell}</table:table-row>`));
    expect(rows).toEqual([["1"], ["a b"]]);
  });

  test("an .xls whose sectors each start a chain through all the others is refused", async () => {
    const [tables, sectors] = [64, 64 * 128];
    const bytes = Buffer.alloc(512 * (1 + sectors));
    const blank = XLSX.utils.book_new(XLSX.utils.aoa_to_sheet([[1]]));
    XLSX.write(blank, { type: "buffer", bookType: "xls" }).copy(bytes, 0, 0, 76);
    bytes.fill(0xff, 76, 512).writeInt32LE(0, 48);
    for (let table = 0; table < tables; table++) bytes.writeInt32LE(table, 76 + 4 * table);
    for (let sector = 0; sector < sectors; sector++) bytes.writeInt32LE(sector - 1, 512 + 4 * sector);
    await expect(readUpload(bytes)).rejects.toThrow("384 MB of memory");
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
      "not an XLSX, XLS or ODS workbook",
    );
  });
});
