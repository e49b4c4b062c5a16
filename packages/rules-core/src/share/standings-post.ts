import type { Championship } from "../championship/standings";
import type { Season } from "../season/facts";
import type { Post, PostContext } from "./post";
import { seasonStage } from "./season-stage";
import { standingsSection } from "./standings-sections";

/** One table as it stands. */
export function standingsPost(
  season: Season,
  championship: Championship,
  { league, story }: PostContext,
): Post {
  return {
    title: `${league} · ${season.name}`,
    subtitle: seasonStage(season),
    sections: [standingsSection(season, championship), { heading: "The state of play", sentences: story }],
  };
}
