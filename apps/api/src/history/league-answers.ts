import { LRUCache } from "lru-cache";
import type { Services } from "../http/handlers";
import { sharedAnswer } from "../http/shared-answer";
import { isLarge } from "../seasons/large-seasons";
import type { StoredSeason } from "../seasons/season-store";
import { workerPool } from "../workers/worker-pool";
import type * as Jobs from "./history.worker";
import { type Answer, type AnyQuestion, answerTo, type Question, type Topic } from "./questions";

const answers = new LRUCache<string, Promise<object | undefined>>({ max: 200 });
const onWorker = workerPool<typeof Jobs>("history/history.worker");

/** Changes whenever any of a league's seasons does, since each row holds the season's revision. */
const STATE = `SELECT md5(string_agg(season::text, '' ORDER BY id)) AS state
               FROM "Season" season WHERE "leagueId" = $1`;

/** The answer is kept until one of the league's seasons changes, and those who ask meanwhile share the work. */
export async function leagueAnswer<On extends Topic>(
  { database, seasons }: Services,
  leagueId: string,
  ...question: Question<On>
): Promise<Answer<On>> {
  const { rows } = await database.pool.query({ name: "league-state", text: STATE, values: [leagueId] });
  const key = JSON.stringify([leagueId, rows[0].state, question]);
  const answer = answers.get(key) ?? seasons.readLeague(leagueId).then((league) => workOut(league, question));
  answers.set(key, answer);
  return answer.catch((error) => {
    answers.delete(key);
    throw error;
  }) as Promise<Answer<On>>;
}

async function workOut(stored: readonly StoredSeason[], question: AnyQuestion): Promise<object | undefined> {
  const league = stored.map(({ id, season, archived }) => ({ id, season, archived }));
  const answer = league.some(({ season }) => isLarge(season.drivers.length, season.rounds.length))
    ? await onWorker("answer", { league, question })
    : answerTo(league, question);
  return answer && sharedAnswer(answer);
}
