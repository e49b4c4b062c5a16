import { nameKey } from "@pitboard/rules-core";
import type { Entrant, Merge } from "@pitboard/rules-core/roster";
import type { Transaction } from "../database/database";
import { notFound, refused } from "../http/problem";
import type { Write } from "../leagues/write-path";

type List = Merge["list"];

type EntrantRow = Entrant & { leagueId: string; nameKey: string };

/** What the Driver and Team tables have in common. */
interface EntrantTable {
  findFirst(query: { where: { leagueId: string; id?: string; nameKey?: string } }): Promise<Entrant | null>;
  findMany(query: { where: { leagueId: string; nameKey: { in: string[] } } }): Promise<EntrantRow[]>;
  createMany(query: { data: EntrantRow[] }): Promise<unknown>;
  update(query: { where: { id: string }; data: { name: string; nameKey: string } }): Promise<unknown>;
}

export function entrantTable(tx: Transaction, list: List): EntrantTable {
  return list === "drivers" ? tx.driver : tx.team;
}

/** Only within the league that was authorised: another league's id is nobody here. */
export async function requireEntrant(write: Write, list: List, id: string): Promise<Entrant> {
  const entrant = await entrantTable(write.tx, list).findFirst({ where: { leagueId: write.leagueId, id } });
  if (!entrant) throw notFound(`${list === "drivers" ? "driver" : "team"} in this league`);
  return entrant;
}

/** A name is the league's, so the new one shows in every season. */
export async function renameEntrant(
  write: Pick<Write, "tx" | "leagueId">,
  list: List,
  { id, name }: Entrant,
): Promise<void> {
  const table = entrantTable(write.tx, list);
  const namesake = await table.findFirst({ where: { leagueId: write.leagueId, nameKey: nameKey(name) } });
  if (namesake && namesake.id !== id) {
    const message = `The league already knows another ${name}. Choose a different name, or merge the two on the league's roster.`;
    throw refused([{ rule: "season.integrity", message }]);
  }
  await table.update({ where: { id }, data: { name, nameKey: nameKey(name) } });
}
