import { writeSeasonFile } from "@pitboard/rules-core";
import { expect, test } from "vitest";
import { sampleSeason } from "../reports/testing/sample-season";
import { sharedTestServer } from "../testing/test-server";
import { loadSeasons } from "./load";
import { loadWithoutStalling } from "./load-in-parts";

const { admin, services } = await sharedTestServer();
const { prisma } = services.database;
const file = writeSeasonFile(sampleSeason({ ruleset: "sbmrl", drivers: 60, rounds: 40, raced: 38 }));
for (const round of file.rounds.slice(0, 38)) {
  const grid = round.result.map(({ driver }) => driver).reverse();
  const pitOrder = Object.fromEntries(file.teams.map(({ name }, index) => [name, index + 1]));
  Object.assign(round, { grid, pitOrder, racedUnder: { recoveryPoints: 1 } });
}
const { seasonId, path } = await admin.addSeason({ file });

/** A client that does something before each few rounds is read. */
const beforeEachPart = (act) =>
  prisma.$extends({
    query: {
      round: {
        findMany: async ({ args, query }) => {
          await act();
          return query(args);
        },
      },
    },
  });

test("a large season is read in parts, and is the same as when it is read in one", async () => {
  let parts = 0;
  const loaded = await loadWithoutStalling(
    beforeEachPart(() => parts++),
    [seasonId],
  );
  expect(parts).toBeGreaterThan(3);
  expect(loaded).toStrictEqual(await loadSeasons(prisma, [seasonId]));
  expect(loaded[0].season.rounds.flatMap(({ result = [] }) => result)).toHaveLength(60 * 38);
  expect(writeSeasonFile(loaded[0].season).rounds).toEqual(file.rounds);
});

test("a write between two parts never gives half of each", async () => {
  let parts = 0;
  const rename = async () => ++parts === 2 && admin.patch(path, { name: "Renamed meanwhile" });
  const [{ season }] = await loadWithoutStalling(beforeEachPart(rename), [seasonId]);
  expect(season.name).toBe("Renamed meanwhile");
});
