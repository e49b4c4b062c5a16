import type { SentSignUp } from "@pitboard/contract";
import {
  checkSignUp,
  fixtureOf,
  LIMITS,
  newRound,
  type Season,
  type SignUp,
  sameFacts,
  say,
  signUpSchema,
  withSignUp,
} from "@pitboard/rules-core";
import { digestOf } from "../access/secrets";
import type { Transaction } from "../database/database";
import type { SignUp as SignUpRow } from "../database/generated/client";
import { asJson } from "../database/rows";
import { Problem, refused } from "../http/problem";
import { admitByLink } from "../people/player-links";
import { entrantTable } from "../seasons/entrants";
import { saveEntryList } from "../seasons/retyped-names";
import type { SeasonWrite } from "../seasons/write-season";

/** Anybody with the link can add one, so there is an end to them. */
const MOST_WAITING = LIMITS.drivers;

export function asSent({ id, entry, status, teamId, driverId, sentAt }: SignUpRow): SentSignUp {
  return {
    id,
    entry: signUpSchema.parse(entry),
    status: status as SentSignUp["status"],
    teamId: teamId ?? undefined,
    driverId: driverId ?? undefined,
    sentAt: sentAt.toISOString(),
  };
}

/** The season that a sign-up link is for. */
export async function seasonOfLink(
  database: Pick<Transaction, "season">,
  secret: string,
): Promise<{ id: string; revision: number; leagueId: string; directorId: string | null }> {
  const season = await database.season.findFirst({
    where: { archived: false, signUpLinks: { some: { digest: digestOf(secret) } } },
    select: { id: true, revision: true, leagueId: true, directorId: true },
  });
  if (!season) throw new Problem(404, say("sign-up.deadLink"));
  return season;
}

/** What a link's holder, who may be no member yet, is shown: the rules, the calendar and who has entered. */
export function draftOnOffer(season: Season): Season | undefined {
  if (season.status !== "draft") return undefined;
  const rounds = season.rounds.map((round) => newRound(fixtureOf(round)));
  return { ...season, rounds, adjustments: [], decisions: undefined };
}

/** Puts a sign-up before the Director, in the place of the last one from the same device, team or driver. */
export async function sendSignUp(
  { tx, stored, touch }: SeasonWrite,
  entry: SignUp,
  sender: { digest: string } | { teamId: string } | { driverId: string },
): Promise<void> {
  const violations = checkSignUp(stored.season, entry, "teamId" in sender ? sender.teamId : undefined);
  if (violations.length > 0) throw refused(violations);
  const seasonId = stored.id;
  const last = await tx.signUp.findFirst({ where: "digest" in sender ? sender : { seasonId, ...sender } });
  if (last?.digest && (last.status === "approved" || last.seasonId !== seasonId))
    throw refused([{ message: say("sign-up.keyUsed") }]);
  if (last?.status === "waiting" && sameFacts(asSent(last).entry, entry)) return;
  if (!last && (await tx.signUp.count({ where: { seasonId, status: "waiting" } })) >= MOST_WAITING)
    throw refused([{ message: say("sign-up.tooMany", { limit: MOST_WAITING }) }]);

  const data = { entry: asJson(entry), status: "waiting", sentAt: new Date() };
  if (last) await tx.signUp.update({ where: { id: last.id }, data });
  else await tx.signUp.create({ data: { ...data, ...sender, seasonId } });
  touch(seasonId);
}

export async function settleSignUp(
  write: SeasonWrite,
  id: string,
  { status, sentAt }: Pick<SentSignUp, "status" | "sentAt">,
): Promise<void> {
  const { tx, stored } = write;
  const row = await tx.signUp.findFirst({ where: { id, seasonId: stored.id } });
  if (!row) throw new Problem(404, say("sign-up.noSuch"));
  const sent = asSent(row);
  if (sent.sentAt !== sentAt) throw new Problem(412, say("sign-up.sentAgain"));
  if (sent.status === status) return;
  if (sent.status === "approved") throw refused([{ message: say("sign-up.alreadyEntered") }]);
  if (status === "approved") await enter(write, sent, row.digest);
  await tx.signUp.update({ where: { id }, data: { status } });
  write.touch(stored.id);
}

async function enter(
  write: SeasonWrite,
  { entry, teamId: own }: SentSignUp,
  digest: string | null,
): Promise<void> {
  const { tx, stored, leagueId, caller } = write;
  const violations = checkSignUp(stored.season, entry, own);
  if (violations.length > 0) throw refused(violations);
  const { season, teamId, drivers } = withSignUp(stored.season, entry, own);
  const list = teamId ? "teams" : "drivers";
  const known = await entrantTable(tx, list).findMany({ where: { leagueId } });
  const names = entry.drivers.map(({ name }) => name);
  await saveEntryList(
    write,
    // A team that renames itself is still itself, and keeps its players.
    { drivers: season.drivers, teams: season.teams.map((team) => ({ ...team, retyped: "new-name" })) },
    say("sign-up.approved", { names }),
  );
  if (!digest || (!teamId && drivers.length > 1)) return;

  const where = {
    seasonId: stored.id,
    listed: season[list].findIndex(({ id }) => id === (teamId ?? drivers[0]?.id)),
  };
  const entrantId = teamId
    ? (await tx.seasonTeam.findFirstOrThrow({ where })).teamId
    : (await tx.seasonDriver.findFirstOrThrow({ where })).driverId;
  // A link reaches every season of its team or driver, so for one with a past it is an admin's to give.
  if (caller.rights.administer || !known.some(({ id }) => id === entrantId))
    await admitByLink(write, list, entrantId, digest);
}
