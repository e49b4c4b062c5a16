import { sameName, say } from "@pitboard/rules-core";
import type { Known } from "@pitboard/rules-core/roster";
import { refused } from "../http/problem";
import { requireUnusedName, seasonsEntered } from "../seasons/entrants";
import { handOver } from "../seasons/hand-over";
import type { Write } from "../writes/write-path";
import { movePlayers, playersOf } from "./players";

/** Gives some of a driver's seasons to a new driver, who may have the same name. */
export async function splitDriver(
  write: Write,
  driver: Known,
  seasonIds: readonly string[],
  name: string = driver.name,
): Promise<{ id: string }> {
  const { tx, leagueId } = write;
  const entered = await seasonsEntered(write, "drivers", driver.id);
  const leaving = entered.filter(({ id }) => seasonIds.includes(id));
  if (leaving.length === 0 || leaving.length === entered.length || leaving.length < new Set(seasonIds).size)
    throw refused([{ message: say("entrants.chooseSomeSeasons", { name: driver.name }) }]);
  await requireUnusedName(write, "drivers", driver, name);

  const { id } = await tx.driver.create({ data: { leagueId, name } });
  // Today's players, and the name in the next sheet, have to mean one of them: the one who raced last.
  const racedLast = leaving.at(-1) === entered.at(-1);
  if (racedLast) await movePlayers(tx, "drivers", await playersOf(tx, "drivers", driver.id), driver.id, id);
  if (sameName(name, driver.name)) {
    const earlier = racedLast ? driver.id : id;
    await tx.driver.update({ where: { id: earlier }, data: { archived: true } });
  }
  const deed = {
    action: say("entrants.gavePartAnother", {
      name: driver.name,
      names: leaving.map((season) => season.name),
      other: name,
    }),
  };
  await handOver(write, { list: "drivers", duplicate: driver, keeper: { id, name } }, seasonIds, deed);
  await write.record(deed);
  return { id };
}
