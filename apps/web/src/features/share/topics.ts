import { urlOf } from "@pitboard/contract";
import {
  nextRound,
  previousRace,
  remainingRounds,
  roundLabel,
  roundNumbers,
  wasRun,
} from "@pitboard/rules-core";
import {
  CHAMPIONSHIP_TITLES,
  contestedChampionships,
  type Post,
  type PostContext,
  racePreview,
  raceRecap,
  standingsPost,
} from "@pitboard/rules-core/share";
import type { OpenSeason } from "../../data/season";

/** Something to post about, as a card and as text. */
export interface Topic {
  value: string;
  label: string;
  card: string;
  /** The page that the post links to. */
  page: string;
  /** Whether today's title story belongs in it. */
  current: boolean;
  post(context: PostContext): Post;
}

/** The freshest first: the last race, the next, the tables, then every other round. */
export function topicsOf({ id, season, path }: OpenSeason): Topic[] {
  const [last, next] = [previousRace(season), nextRound(season)];
  const recap = (n: number): Topic => ({
    value: `recap-${n}`,
    label: `Recap of ${roundLabel(season, n)}`,
    card: urlOf("GET /seasons/{id}/rounds/{n}/result.png", { params: { id, n } }),
    page: `${path}/rounds/${n}`,
    current: n === last,
    post: (context) => raceRecap(season, n, context),
  });
  const preview = (n: number): Topic => ({
    value: `preview-${n}`,
    label: `Preview of ${roundLabel(season, n)}`,
    card: urlOf("GET /seasons/{id}/rounds/{n}/grid.png", { params: { id, n } }),
    page: `${path}/rounds/${n}`,
    current: n === next,
    post: (context) => racePreview(season, n, context),
  });
  const tables = contestedChampionships(season).map(
    (championship): Topic => ({
      value: championship,
      label: CHAMPIONSHIP_TITLES[championship],
      card: urlOf("GET /seasons/{id}/standings.png", { params: { id }, query: { championship } }),
      page: `${path}/standings`,
      current: true,
      post: (context) => standingsPost(season, championship, context),
    }),
  );
  const rounds = [
    ...roundNumbers(season, wasRun).reverse().map(recap),
    ...remainingRounds(season).map(preview),
  ];
  return [...rounds.filter(({ current }) => current), ...tables, ...rounds.filter(({ current }) => !current)];
}
