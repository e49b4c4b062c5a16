import type { Transaction } from "../database/database";

export async function eraseLeague(tx: Transaction, leagueId: string): Promise<void> {
  // Nothing with results goes by cascade, so each table is named, those that point to others first.
  const ofLeague = { where: { leagueId } };
  const ofSeasons = { where: { season: { leagueId } } };
  const ofRounds = { where: { round: { season: { leagueId } } } };
  await tx.resultEntry.deleteMany(ofRounds);
  await tx.roundCar.deleteMany(ofRounds);
  await tx.roundTeam.deleteMany(ofRounds);
  await tx.round.deleteMany(ofSeasons);
  await tx.adjustment.deleteMany(ofSeasons);
  await tx.waiver.deleteMany(ofSeasons);
  await tx.seasonDriver.deleteMany(ofSeasons);
  await tx.seasonTeam.deleteMany(ofSeasons);
  await tx.auditEntry.deleteMany(ofLeague);
  await tx.season.updateMany({ ...ofLeague, data: { previousSeasonId: null } });
  await tx.season.deleteMany(ofLeague);
  await tx.invitation.deleteMany(ofLeague);
  await tx.membership.deleteMany(ofLeague);
  await tx.driver.deleteMany(ofLeague);
  await tx.team.deleteMany(ofLeague);
  await tx.league.delete({ where: { id: leagueId } });
}
