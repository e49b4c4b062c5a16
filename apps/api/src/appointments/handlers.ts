import { randomUUID } from "node:crypto";
import type { appointmentRoutes } from "@pitboard/contract";
import { playsAs, roundName, say } from "@pitboard/rules-core";
import { requireOwn } from "../access/policy";
import { newSecret } from "../access/secrets";
import type { Handlers } from "../http/handlers";
import { forbidden } from "../http/problem";
import { servedFeed } from "../reports/calendar-feed";
import { readAnswers, saveAnswers } from "../rounds/answers";
import { requireRound } from "../rounds/find-round";
import { withinSeason, writeSeason } from "../seasons/write-season";
import { answerByLink, previewAnswerLink, unclaimedDrivers } from "./answer-links";
import { feedOwner, seasonOfFeed } from "./feed-links";

export const appointmentHandlers: Handlers<typeof appointmentRoutes> = {
  "GET /seasons/{id}/rounds/{n}/answers": async (
    { seasons, scope, database: { prisma } },
    { params: { n } },
  ) => {
    const { season } = await seasons.read(scope.season);
    const links = await prisma.answerLink.findMany({ where: { roundId: requireRound(season, n).id } });
    return {
      answers: await readAnswers(prisma, season, n),
      unclaimed: (await unclaimedDrivers(prisma, season, n)).map(({ id }) => id),
      links: links.map(({ id }) => id),
    };
  },

  "PATCH /seasons/{id}/rounds/{n}/answers": (context, { params: { n }, body }) =>
    writeSeason(context, (write) =>
      saveAnswers(write, n, body, (driver) => {
        requireOwn(write.caller, (player) => playsAs(player, driver));
        return write.caller.name;
      }),
    ),

  "POST /seasons/{id}/rounds/{n}/answer-links": (context, { params: { n } }) =>
    withinSeason(context, async ({ tx, stored, record }) => {
      const [id, { secret, digest }] = [randomUUID(), newSecret()];
      await tx.answerLink.create({ data: { id, digest, roundId: requireRound(stored.season, n).id } });
      const action = say("answers.madeLink", { round: roundName(stored.season, n) });
      await record({ seasonId: stored.id, action });
      return { id, secret };
    }),

  "DELETE /seasons/{id}/rounds/{n}/answer-links": async (context, { params: { n } }) => {
    await writeSeason(context, async ({ tx, stored, record }) => {
      const { count } = await tx.answerLink.deleteMany({
        where: { roundId: requireRound(stored.season, n).id },
      });
      const action = say("answers.revokedLinks", { round: roundName(stored.season, n) });
      if (count > 0) await record({ seasonId: stored.id, action });
    });
  },

  "POST /answers/preview": (context, { body }) => previewAnswerLink(context, body.secret),

  "POST /answers": (context, { body }) => answerByLink(context, body.secret, body),

  "GET /seasons/{id}/feed-links": async (context, { params: { id: seasonId } }) => {
    const { feedLink } = context.database.prisma;
    const { administer } = (await context.caller()).rights;
    return {
      own: await feedLink.count({ where: { seasonId, ...(await feedOwner(context)) } }),
      all: administer ? await feedLink.count({ where: { seasonId } }) : undefined,
    };
  },

  "POST /seasons/{id}/feed-links": async (context, { params: { id: seasonId } }) => {
    const owner = await feedOwner(context);
    return context.transaction(async (tx) => {
      const { secret, digest } = newSecret();
      await tx.feedLink.create({ data: { digest, seasonId, ...owner } });
      return { secret };
    });
  },

  "DELETE /seasons/{id}/feed-links": async (context, { params: { id: seasonId }, query }) => {
    if (query.whose === "all" && !(await context.caller()).rights.administer)
      throw forbidden(say("access.onlyLeagueAdmin"));
    const whose = query.whose === "own" && (await feedOwner(context));
    await context.database.prisma.feedLink.deleteMany({ where: { seasonId, ...whose } });
  },

  "GET /feeds/{secret}/calendar.ics": async (context, { params }) =>
    servedFeed(context, await seasonOfFeed(context, params.secret)),
};
