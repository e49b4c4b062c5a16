import type { ResponseOf } from "@pitboard/contract";
import {
  type Driver,
  driversAsked,
  playsAs,
  roundAt,
  type Season,
  say,
  takesAnswers,
} from "@pitboard/rules-core";
import { playerIn } from "../access/policy";
import { digestOf } from "../access/secrets";
import type { Transaction } from "../database/database";
import type { Context } from "../http/handlers";
import { forbidden, Problem } from "../http/problem";
import { type Answering, readAnswers, saveAnswers } from "../rounds/answers";
import type { StoredSeason } from "../seasons/load";
import { writeLeague } from "../writes/write-path";

/** The drivers for whom no phone can speak: neither they nor their team has a link or a member. */
export async function unclaimedDrivers(
  database: Pick<Transaction, "team" | "driver">,
  season: Season,
  n: number,
): Promise<Driver[]> {
  const among = (entrants: readonly { id: string }[]) => ({
    where: {
      id: { in: entrants.map(({ id }) => id) },
      OR: [{ links: { some: {} } }, { memberships: { some: {} } }],
    },
    select: { id: true },
  });
  const claimed = {
    teamIds: (await database.team.findMany(among(season.teams))).map(({ id }) => id),
    driverIds: (await database.driver.findMany(among(season.drivers))).map(({ id }) => id),
  };
  return driversAsked(season, n).filter((driver) => !playsAs(claimed, driver));
}

/** A link works only for as long as its round takes answers. */
async function roundOfLink(
  { seasons, database }: Context,
  secret: string,
): Promise<{ stored: StoredSeason; n: number }> {
  const round = await database.prisma.round.findFirst({
    where: { season: { archived: false }, answerLinks: { some: { digest: digestOf(secret) } } },
    select: { id: true, season: { select: { id: true, revision: true } } },
  });
  const stored = round && (await seasons.read(round.season));
  const n = (stored?.season.rounds.findIndex(({ id }) => id === round?.id) ?? -1) + 1;
  if (!stored || n === 0 || !takesAnswers(stored.season, roundAt(stored.season, n)))
    throw new Problem(404, say("answers.deadLink"));
  return { stored, n };
}

export async function previewAnswerLink(
  context: Context,
  secret: string,
): Promise<ResponseOf<"POST /answers/preview">> {
  const { prisma } = context.database;
  const { stored, n } = await roundOfLink(context, secret);
  const { id: seasonId, league, season } = stored;
  const { id, circuit, country, date, time, venue } = roundAt(season, n);
  const given = await readAnswers(prisma, season, n);
  const caller = playerIn(await context.caller(), league.id);
  return {
    league: { id: league.id, name: league.name },
    seasonId,
    n,
    round: { id, circuit, country, date, time, venue },
    drivers: (await unclaimedDrivers(prisma, season, n)).map(({ id, name, player, teamId }) => ({
      ...{ id, name, player, teamId },
      answer: given.find(({ driverId }) => driverId === id)?.answer,
    })),
    hasOwnCars: driversAsked(season, n).some((driver) => playsAs(caller, driver)),
  };
}

export async function answerByLink(context: Context, secret: string, answering: Answering): Promise<void> {
  const { stored: linked, n } = await roundOfLink(context, secret);
  const { id: roundId } = roundAt(linked.season, n);
  await writeLeague(context, linked.league.id, async (write) => {
    const stored = await context.seasons.readWithin(write.tx, linked.id);
    if (stored.season.rounds[n - 1]?.id !== roundId) throw new Problem(412, say("answers.moved"));
    const unclaimed = await unclaimedDrivers(write.tx, stored.season, n);
    await saveAnswers({ ...write, stored }, n, answering, (driver) => {
      if (!unclaimed.includes(driver)) throw forbidden(say("answers.needsOwnLink", { name: driver.name }));
      return driver.player ?? driver.name;
    });
  });
}
