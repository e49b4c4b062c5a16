import { type Round, unlessNone } from "@pitboard/rules-core";
import type { Transaction } from "../database/database";
import type { Prisma, ResultEntry } from "../database/generated/client";
import { withoutNulls } from "../database/rows";
import { giveWay } from "../workers/give-way";

const RESULTS_AT_ONCE = 200;

/** Results are a season's bulk. They go to and from the database in parts, with other requests in between. */
export async function* aFewAtATime(
  rounds: readonly Round[],
  carsIn: (round: Round) => number,
): AsyncGenerator<Round[]> {
  const step = Math.ceil(RESULTS_AT_ONCE / Math.max(1, ...rounds.map(carsIn)));
  for (let start = 0; start < rounds.length; start += step) {
    if (start > 0) await giveWay();
    yield rounds.slice(start, start + step);
  }
}

/** Plain SQL, which takes the rows as one value: Prisma spends far longer on so many than the database does. */
export async function insertResults(tx: Transaction, rounds: readonly Round[]): Promise<void> {
  for await (const some of aFewAtATime(rounds, ({ result = [] }) => result.length)) {
    const rows = some.flatMap(resultRows);
    if (rows.length === 0) continue;
    await tx.$executeRaw`INSERT INTO "ResultEntry"
      SELECT * FROM json_populate_recordset(NULL::"ResultEntry", ${JSON.stringify(rows)}::text::json)`;
  }
}

function resultRows({ id: roundId, result = [] }: Round): Prisma.ResultEntryCreateManyInput[] {
  return result.map(
    ({ driverId, status, cause, causedBy, teamId, tied, bonuses = [], ...unstored }, listed) => {
      unstored satisfies Record<string, never>;
      return {
        roundId,
        listed,
        driverId,
        status,
        cause,
        causedById: causedBy,
        teamId,
        teamRecorded: teamId !== undefined,
        tied,
        bonuses,
      };
    },
  );
}

export function resultFacts({ causedById, teamRecorded, teamId, ...entry }: ResultEntry): object {
  return {
    ...withoutNulls({ ...entry, causedBy: causedById }),
    teamId: teamRecorded ? teamId : undefined,
    bonuses: unlessNone(entry.bonuses),
  };
}
