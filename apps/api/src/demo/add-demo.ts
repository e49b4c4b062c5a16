import type { Api, League } from "@pitboard/contract";
import { type SeasonFile, say, seasonFileSchema, seasonFromFile } from "@pitboard/rules-core";
import type { Context, Handlers } from "../http/handlers";
import { createLeague } from "../leagues/create-league";
import { addSeason } from "../seasons/write-season";
import { kitchenTableSeries, SPA_SO_FAR } from "./kitchen-table-series";
import { addPlayersPart, type PlayersPart } from "./players-part";
import { addRaceLog, type DemoLog } from "./race-log";
import { FROM_THE_SOFA, sofaLeague } from "./sofa-league";
import { BEFORE_MONZA, HOCKENHEIM_LOG, thursdayLeague } from "./thursday-league";

/** All of the leagues, or none. One that the caller has already is given again. */
export async function addDemoLeagues(context: Context): Promise<{ id: string }[]> {
  const today = new Date();
  const userId = (await context.caller()).account?.id;
  return context.transaction(async (tx) => {
    // Of two requests that arrive together, the second waits here and then finds the first one's leagues.
    await tx.$executeRaw`SELECT 1 FROM "User" WHERE id = ${userId} FOR NO KEY UPDATE`;
    const within: Context = { ...context, transaction: (work) => work(tx) };
    return [
      await addLeague(
        within,
        {
          name: "Kitchen Table Series (demo)",
          accent: "#0ea5a5",
          about: "Four friends, seven robots and one kitchen table. We race when the washing-up is done.",
        },
        kitchenTableSeries(today),
        { log: SPA_SO_FAR },
      ),
      await addLeague(
        within,
        {
          name: "Thursday Night Formula D (demo)",
          accent: "#9333ea",
          about:
            "Every third Thursday, in the back room of the Dented Piston. Last place sits out a season, so nobody coasts.",
        },
        thursdayLeague(today),
        { log: HOCKENHEIM_LOG, ...BEFORE_MONZA },
      ),
      await addLeague(
        within,
        {
          name: "Sunday Sofa League (demo)",
          accent: "#d97706",
          about: "No teams, no fuss. Whoever turns up gets a car, and everyone's worst Sunday is forgiven.",
        },
        sofaLeague(today),
        FROM_THE_SOFA,
      ),
    ];
  });
}

/** The log is of a race in the last of the seasons. */
async function addLeague(
  context: Context,
  league: Pick<League, "name" | "accent" | "about">,
  files: SeasonFile[],
  { log, ...sent }: PlayersPart & { log?: DemoLog },
): Promise<{ id: string }> {
  const memberships = { some: { userId: (await context.caller()).account?.id, role: "admin" } };
  const where = { name: league.name, demo: true, archived: false, memberships };
  const had = await context.transaction((tx) => tx.league.findFirst({ where, select: { id: true } }));
  if (had) return had;
  return createLeague(context, { ...league, visibility: "public", demo: true }, async (write) => {
    let latestId: string | undefined;
    for (const file of files) {
      const season = seasonFromFile(seasonFileSchema.parse(file));
      latestId = await addSeason(write, season, {
        action: say("demo.addedDemoSeason"),
        // A season follows another only once that has closed.
        previousSeasonId: season.status === "draft" ? undefined : latestId,
      });
      await addPlayersPart({ ...write, stored: await context.seasons.readWithin(write.tx, latestId) }, sent);
    }
    if (latestId && log)
      await addRaceLog(write.tx, (await context.seasons.readWithin(write.tx, latestId)).season, log);
  });
}

export const demoHandlers: Handlers<Pick<Api, "POST /demo">> = {
  "POST /demo": async (context) => ({ leagues: await addDemoLeagues(context) }),
};
