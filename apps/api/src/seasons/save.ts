import { type Round, type Season, type SeasonFacts, sameFacts } from "@pitboard/rules-core";
import type { Transaction } from "../database/database";
import type { Prisma } from "../database/generated/client";
import { insertInBatches, insertMany } from "../database/in-batches";
import { asJson } from "../database/rows";
import { carRows, resultRows, roundRow, teamRows } from "./round-rows";
import { saveList } from "./save-list";

/** Which tables each part of a season is kept in. The compiler asks where a new one goes. */
const KEPT_IN = {
  name: ["season"],
  status: ["season"],
  options: ["season"],
  director: ["season"],
  timeZone: ["season"],
  sealedSetups: ["season"],
  teams: ["teams"],
  drivers: ["drivers"],
  honours: ["teams", "drivers"],
  adjustments: ["adjustments"],
  waivers: ["waivers"],
  decisions: ["decisions"],
  rounds: ["rounds"],
  // One never changes, and the other is the previous season's.
  ruleset: [],
  banned: [],
} as const satisfies Record<keyof SeasonFacts, readonly string[]>;
type Table = (typeof KEPT_IN)[keyof SeasonFacts][number];

/** Fails to compile while a fact has a field that its row has no column for. */
type Columns<Fact, Row> = { [Key in keyof Fact]: Key extends keyof Row ? Fact[Key] : never };

/** Gives its id. Its drivers' and teams' ids must be the league's own. */
export async function createSeason(tx: Transaction, leagueId: string, season: Season): Promise<string> {
  const { name, ruleset, status, options } = season;
  const { id } = await tx.season.create({
    data: { leagueId, name, ruleset, status, options: asJson(options) },
  });
  await saveSeason(tx, id, undefined, season);
  return id;
}

/** Writes the parts of a season that differ from `before`. Its ids must be the league's own. */
export async function saveSeason(
  tx: Transaction,
  seasonId: string,
  before: Season | undefined,
  season: Season,
): Promise<void> {
  const changed = (table: Table): boolean =>
    (Object.keys(KEPT_IN) as (keyof SeasonFacts)[]).some(
      (part) =>
        (KEPT_IN[part] as readonly Table[]).includes(table) && !sameFacts(before?.[part], season[part]),
    );
  const where = { seasonId };
  const listedRows = <Fact>(facts: Fact[]) => facts.map((fact, listed) => ({ ...fact, seasonId, listed }));
  const { name, status, options, director, timeZone = null, sealedSetups = null, honours } = season;
  if (changed("season")) {
    await tx.season.update({
      where: { id: seasonId },
      data: {
        name,
        status,
        options: asJson(options),
        directorName: director ?? null,
        timeZone,
        sealedSetups,
      },
    });
  }
  if (changed("teams")) {
    const teams = season.teams.map(({ id, ...team }) => ({
      ...team,
      teamId: id,
      champion: honours?.teams.includes(id),
    }));
    await tx.seasonTeam.deleteMany({ where });
    await tx.seasonTeam.createMany({
      data: listedRows(teams satisfies Columns<(typeof teams)[number], Prisma.SeasonTeamCreateManyInput>[]),
    });
  }
  if (changed("drivers")) {
    const drivers = season.drivers.map(({ id, name: _, returns: __, replaces, ...driver }) => ({
      ...driver,
      replacesId: replaces,
      driverId: id,
      champion: honours?.drivers.includes(id),
      expelled: honours?.expelled.includes(id),
    }));
    await tx.seasonDriver.deleteMany({ where });
    await insertInBatches(
      tx.seasonDriver,
      listedRows(drivers satisfies Columns<(typeof drivers)[number], Prisma.SeasonDriverCreateManyInput>[]),
    );
    await tx.comeback.createMany({
      data: season.drivers.flatMap(({ id: driverId, returns = [] }) =>
        returns.map(({ replaces, ...stint }) => ({ ...stint, seasonId, driverId, replacesId: replaces })),
      ),
    });
  }
  if (changed("adjustments"))
    await saveList(tx.adjustment, seasonId, before?.adjustments ?? [], season.adjustments);
  if (changed("waivers")) await saveList(tx.waiver, seasonId, before?.waivers ?? [], season.waivers);
  if (changed("decisions")) {
    const decisions = (season.decisions ?? []).map((decision) => ({
      ...decision,
      date: new Date(decision.date),
    }));
    await tx.decision.deleteMany({ where });
    await tx.decision.createMany({ data: listedRows(decisions) });
  }
  await saveRounds(tx, seasonId, before?.rounds ?? [], season.rounds);
}

async function saveRounds(
  tx: Transaction,
  seasonId: string,
  before: Round[],
  rounds: Round[],
): Promise<void> {
  const rowOf = (round: Round): Prisma.RoundCreateManyInput =>
    roundRow(round, seasonId, rounds.indexOf(round) + 1);
  const was = new Map(before.map((round) => [round.id, round]));
  const changed = rounds.filter((round, index) => !sameFacts(round, before[index]));
  const edited = changed.filter(({ id }) => was.has(id));
  const removed = before.filter(({ id }) => !rounds.some((round) => round.id === id));
  const reclassified = changed.filter(({ id, result }) => !sameFacts(result, was.get(id)?.result));
  const idsOf = (some: Round[]): { in: string[] } => ({ in: some.map(({ id }) => id) });

  if (edited.length + removed.length > 0) {
    const roundId = idsOf([...edited, ...removed]);
    // Out of the way first: two rounds cannot hold one number, even for a moment. It also locks them.
    await tx.round.updateMany({ where: { id: roundId }, data: { number: { multiply: -1 } } });
    await tx.roundCar.deleteMany({ where: { roundId } });
    await tx.roundTeam.deleteMany({ where: { roundId } });
    await tx.resultEntry.deleteMany({ where: { roundId: idsOf([...reclassified, ...removed]) } });
    if (removed.length > 0) await tx.round.deleteMany({ where: { id: idsOf(removed) } });
    for (const round of edited) {
      // Any result that was waiting in it has just been deleted.
      const bayId = reclassified.includes(round) ? null : undefined;
      await tx.round.update({ where: { id: round.id }, data: { ...rowOf(round), bayId } });
    }
  }
  await insertInBatches(tx.round, changed.filter(({ id }) => !was.has(id)).map(rowOf));
  await insertMany(tx, "RoundCar", changed, carRows);
  await insertMany(tx, "RoundTeam", changed, teamRows);
  await insertMany(tx, "ResultEntry", reclassified, resultRows);
}
