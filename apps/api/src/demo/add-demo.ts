import { readSeasonFile, type SeasonFile, seasonFileSchema } from "@pitboard/rules-core";
import type { Context } from "../http/handlers";
import { createLeague } from "../leagues/create-league";
import { addSeason } from "../seasons/write-season";
import { kitchenTableSeries } from "./kitchen-table-series";
import { thursdayLeague } from "./thursday-league";

export async function addDemoLeagues(context: Context): Promise<{ id: string }[]> {
  const today = new Date();
  return [
    await addLeague(context, "Kitchen Table Series (demo)", kitchenTableSeries(today)),
    await addLeague(context, "Thursday Night Formula D (demo)", thursdayLeague(today)),
  ];
}

function addLeague(context: Context, name: string, files: SeasonFile[]): Promise<{ id: string }> {
  return createLeague(context, { name, visibility: "public" }, async (write) => {
    let previousSeasonId: string | undefined;
    for (const file of files) {
      const season = readSeasonFile(seasonFileSchema.parse(file));
      previousSeasonId = await addSeason(write, season, {
        action: "added the demo season",
        previousSeasonId,
      });
    }
  });
}
