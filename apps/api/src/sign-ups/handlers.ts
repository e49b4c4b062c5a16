import type { signUpRoutes } from "@pitboard/contract";
import { say } from "@pitboard/rules-core";
import { requireOwn } from "../access/policy";
import { digestOf, newSecret } from "../access/secrets";
import type { Handlers } from "../http/handlers";
import { refused } from "../http/problem";
import { requireEntrant } from "../seasons/entrants";
import { withinSeason, writeSeason } from "../seasons/write-season";
import { writeLeague } from "../writes/write-path";
import { asSent, draftOnOffer, seasonOfLink, sendSignUp, settleSignUp } from "./sign-ups";

export const signUpHandlers: Handlers<typeof signUpRoutes> = {
  "POST /seasons/{id}/sign-up-links": (context) =>
    withinSeason(context, async ({ tx, stored, record }) => {
      const { secret, digest } = newSecret();
      if (stored.season.status !== "draft") throw refused([{ message: say("sign-up.over") }]);
      await tx.signUpLink.create({ data: { digest, seasonId: stored.id } });
      await record({ seasonId: stored.id, action: say("sign-up.madeLink") });
      return { secret };
    }),

  "DELETE /seasons/{id}/sign-up-links": async (context, { params: { id: seasonId } }) => {
    await writeSeason(context, async ({ tx, record }) => {
      const { count } = await tx.signUpLink.deleteMany({ where: { seasonId } });
      if (count > 0) await record({ seasonId, action: say("sign-up.revokedLinks") });
    });
  },

  "POST /sign-ups/preview": async ({ database, seasons }, { body }) => {
    const { id, league, season } = await seasons.read(await seasonOfLink(database.prisma, body.secret));
    return { league: league.name, seasonId: id, name: season.name, draft: draftOnOffer(season) };
  },

  "POST /sign-ups": async (context, { body: { secret, key, entry } }) => {
    const { id, leagueId } = await seasonOfLink(context.database.prisma, secret);
    await writeLeague(context, leagueId, async (write) => {
      const stored = await context.seasons.readWithin(write.tx, id);
      await sendSignUp({ ...write, stored }, entry, { digest: digestOf(key) });
    });
  },

  "POST /sign-ups/status": async ({ database: { prisma } }, { body }) => {
    const where = { digest: digestOf(body.key) };
    const row = await prisma.signUp.findUnique({ where });
    return row
      ? { signUp: asSent(row), isPlayerLink: (await prisma.playerLink.count({ where })) > 0 }
      : { isPlayerLink: false };
  },

  "GET /seasons/{id}/sign-ups": async ({ database: { prisma }, caller }, { params: { id: seasonId } }) => {
    const { direct, teamIds, driverIds } = (await caller()).rights;
    const rows = await prisma.signUp.findMany({
      where: {
        seasonId,
        OR: direct ? undefined : [{ teamId: { in: teamIds } }, { driverId: { in: driverIds } }],
      },
      orderBy: { sentAt: "asc" },
    });
    return { signUps: rows.map(asSent), links: await prisma.signUpLink.count({ where: { seasonId } }) };
  },

  "PUT /seasons/{id}/teams/{teamId}/sign-up": (context, { params: { teamId }, body }) =>
    writeSeason(context, async (write) => {
      requireOwn(write.caller, ({ teamIds }) => teamIds.includes(teamId));
      await requireEntrant(write, "teams", teamId);
      await sendSignUp(write, body, { teamId });
    }),

  "PUT /seasons/{id}/drivers/{driverId}/sign-up": (context, { params: { driverId }, body }) =>
    writeSeason(context, async (write) => {
      requireOwn(write.caller, ({ driverIds }) => driverIds.includes(driverId));
      const { name } = await requireEntrant(write, "drivers", driverId);
      await sendSignUp(write, { drivers: [{ ...body, name }] }, { driverId });
    }),

  "PATCH /seasons/{id}/sign-ups/{signUpId}": (context, { params, body }) =>
    writeSeason(context, (write) => settleSignUp(write, params.signUpId, body)),
};
