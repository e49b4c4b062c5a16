import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readPdf } from "../reports/testing/read-pdf";
import { sharedTestServer } from "../testing/test-server";

const FOLDER = process.env.F1_SEASONS_DIR ?? "";
const present = FOLDER !== "" && existsSync(FOLDER);
if (!present) console.warn("Skipping the history of real seasons: F1_SEASONS_DIR is not a folder.");

describe.skipIf(!present)("Formula 1, 2000 to 2002", async () => {
  const { admin, anyone } = await sharedTestServer();

  async function imported(years) {
    const league = `/leagues/${await admin.addLeague()}`;
    const seasons = [];
    for (const year of years) {
      const sheet = readFileSync(join(FOLDER, year, "results.csv"));
      const { body } = await admin.post(
        `${league}/imports?name=${year}&ruleset=open&points=10,6,4,3,2,1`,
        sheet,
      );
      seasons.push(`/seasons/${body.id}`);
    }
    return { league, seasons };
  }

  test("the records are the ones in the books", async () => {
    const { league } = await imported(["2001", "2002", "2000"]);
    const { records, drivers } = (await anyone.get(`${league}/records`)).body;
    expect(drivers[0]).toMatchObject({
      name: "Michael Schumacher",
      wins: 9 + 9 + 11,
      points: 108 + 123 + 144,
    });
    expect(records.find(({ title }) => title === "Most wins in a row")).toMatchObject({
      value: 6,
      holders: [{ occasion: "Monza (2000) to Sepang (2001)" }],
    });
  });

  test("the 2001 report has its tables, with nothing overlapping", async () => {
    const { seasons } = await imported(["2001"]);
    const pages = await readPdf((await anyone.get(`${seasons[0]}/export.pdf`)).body);
    expect(pages.flatMap(({ faults }) => faults)).toEqual([]);
    expect(pages[0].text).toMatch(/Michael Schumacher 123 points · 9 wins .* Ferrari 179 points/);
  });
});
