import { type League, type leagueRoutes, leagueSchema } from "@pitboard/contract";
import { languageName, say, type Wording } from "@pitboard/rules-core";
import { readableLeagues } from "../access/policy";
import type { Handlers } from "../http/handlers";
import { requireVersion, versionOf } from "../http/if-match";
import { showsVersion } from "../http/shared-answer";
import { CHRONOLOGY, oldestFirst, orderSeasons } from "../seasons/chronology";
import { writeLeague } from "../writes/write-path";
import { createLeague } from "./create-league";
import { deleteLeague, isDeletable } from "./delete-league";
import { seasonSummary } from "./season-summary";
import { requireFreeSlug } from "./short-address";

const SETTINGS = ["name", "visibility", "archived", "slug", "accent", "about", "language"] as const;

const settingWords = (league: League, field: (typeof SETTINGS)[number]): Wording =>
  field === "language"
    ? languageName(league.language)
    : say(`leagues.${field}.value`, { value: league[field] });

const settingsVersion = (league: object): string => versionOf(JSON.stringify(leagueSchema.parse(league)));

/** It begins with the settings' version, so one tag serves both forms. */
const orderVersion = (league: object, seasonIds: string[]): string =>
  `${settingsVersion(league)}.${versionOf(seasonIds.join())}`;

export const leagueHandlers: Handlers<Omit<typeof leagueRoutes, "POST /demo">> = {
  "GET /leagues": async ({ database, seasons, caller }) => {
    const leagues = await database.prisma.league.findMany({
      where: readableLeagues(await caller()),
      orderBy: { name: "asc" },
      include: { seasons: { where: { archived: false, status: { not: "draft" } }, ...CHRONOLOGY } },
    });
    const current = await seasons.readMany(
      leagues.flatMap((league) => {
        const started = oldestFirst(league.seasons);
        return started.findLast(({ status }) => status === "running") ?? started.at(-1) ?? [];
      }),
    );
    return {
      leagues: leagues.map((league) => {
        const stored = current.find((season) => season.league.id === league.id);
        return { ...leagueSchema.parse(league), current: stored && seasonSummary(stored) };
      }),
    };
  },

  "POST /leagues": (context, { body }) => createLeague(context, body),

  "GET /leagues/{id}": async ({ database, seasons, caller, response }, { params: { id } }) => {
    const league = await database.prisma.league.findUniqueOrThrow({ where: { id } });
    const inOrder = await seasons.readLeague(id);
    showsVersion(
      response,
      orderVersion(
        league,
        inOrder.map((season) => season.id),
      ),
    );
    return {
      ...leagueSchema.parse(league),
      rights: (await caller()).rights,
      deletable: await isDeletable(database.prisma, id),
      seasons: inOrder.map(seasonSummary).reverse(),
    };
  },

  "PATCH /leagues/{id}": (context, { params: { id }, body }) =>
    writeLeague(
      context,
      id,
      async ({ tx, record, touchEverySeason, readmitScreens }) => {
        const before = await tx.league.findUniqueOrThrow({ where: { id } });
        requireVersion(context.request.get("If-Match"), settingsVersion(before), "settings");
        if (body.slug && body.slug !== before.slug) await requireFreeSlug(tx, body.slug);
        const after = await tx.league.update({ where: { id }, data: body });
        showsVersion(context.response, settingsVersion(after));
        const differences = SETTINGS.filter((field) => before[field] !== after[field]).map((field) => {
          const [from, to] = [before, after].map((league) => settingWords(leagueSchema.parse(league), field));
          return { subject: say(`leagues.${field}.term`), from, to };
        });
        if (differences.length > 0) {
          await record({ action: say("leagues.changedLeaguesSettings"), differences });
          await touchEverySeason();
        }
        if (before.visibility !== after.visibility) await readmitScreens();
        return leagueSchema.parse(after);
      },
      { evenIfArchived: true },
    ),

  "PUT /leagues/{id}/season-order": (context, { params, body }) =>
    writeLeague(context, params.id, async (write) => {
      const league = await write.tx.league.findUniqueOrThrow({ where: { id: params.id } });
      await orderSeasons(write, body.ids, (order) =>
        requireVersion(context.request.get("If-Match"), orderVersion(league, order), "settings"),
      );
    }),

  "DELETE /leagues/{id}": (context, { params: { id } }) =>
    writeLeague(context, id, deleteLeague, { evenIfArchived: true }),
};
