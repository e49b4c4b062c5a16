import { urlOf } from "@pitboard/contract";
import { type Language, type Message, say, type Wording, type Words } from "@pitboard/rules-core";
import {
  dotted,
  mainChampionship,
  raceHeadline,
  roundFacts,
  standingsDocument,
  wasRaced,
} from "@pitboard/rules-core/documents";
import { leagueAnswer } from "../history/league-answers";
import type { Services } from "../http/handlers";
import { CARD } from "../reports/cards/card";
import { escapeMarkup } from "../reports/markup";
import { oncePerRevision, type StoredSeason } from "../seasons/season-store";

/** What a chat shows for a link. */
export interface LinkPreview {
  title: Wording;
  description: Wording;
  /** A card's path on this origin. */
  image: string;
  /** The league's. */
  language: Language;
}

const LEADERS = 3;
const query = { shape: "preview" };

/** Chats keep a picture by its address, so the address changes with the season. */
const fresh = (address: string, { revision }: StoredSeason): string => `${address}&revision=${revision}`;

const latestPreview = oncePerRevision((stored) => standingsPreview(stored));

export function seasonPreview(stored: StoredSeason, after?: number): LinkPreview {
  return after === undefined ? latestPreview(stored) : standingsPreview(stored, after);
}

function standingsPreview(stored: StoredSeason, after?: number): LinkPreview {
  const { id, season, league } = stored;
  const { stage, lines } = standingsDocument(season, mainChampionship(season), { after });
  const leaders = lines
    .filter(({ points }) => points > 0)
    .slice(0, LEADERS)
    .map(({ position, entrant: { name }, points }) => say("link-preview.leader", { position, name, points }));
  return {
    title: dotted([league.name, season.name]),
    description: dotted([stage, ...leaders]),
    language: league.language,
    image: fresh(
      urlOf("GET /seasons/{id}/standings.png", { params: { id }, query: { ...query, after } }),
      stored,
    ),
  };
}

export function roundPreview(stored: StoredSeason, n: number): LinkPreview {
  const { id, season, league } = stored;
  const round = season.rounds[n - 1];
  if (!round) return seasonPreview(stored);
  const card = wasRaced(round) ? "result" : "grid";
  return {
    title: wasRaced(round)
      ? raceHeadline(season, n)
      : say("link-preview.round", { n, circuit: round.circuit }),
    description: dotted([league.name, season.name, ...roundFacts(season, n)]),
    language: league.language,
    image: fresh(urlOf(`GET /seasons/{id}/rounds/{n}/${card}.png`, { params: { id, n }, query }), stored),
  };
}

/** The latest season's standings, titled for the driver, team or circuit that the page is about, if any. */
export async function leaguePreview(
  services: Services,
  seasons: readonly StoredSeason[],
  [kind, id = ""]: readonly string[],
): Promise<LinkPreview | undefined> {
  const current = seasons.filter(({ archived }) => !archived);
  const latest = current.findLast(({ season }) => season.status !== "draft") ?? current.at(-1);
  if (!latest) return undefined;
  const about = (name: string, description: Message): LinkPreview => ({
    ...seasonPreview(latest),
    title: dotted([name, latest.league.name]),
    description,
  });

  const leagueId = latest.league.id;
  const entrant =
    (kind === "drivers" && (await leagueAnswer(services, leagueId, "driver", id))) ||
    (kind === "teams" && (await leagueAnswer(services, leagueId, "team", id)));
  if (entrant) {
    const { starts, wins, podiums, points } = entrant.totals;
    return about(entrant.name, say("link-preview.career", { starts, wins, podiums, points }));
  }
  const circuit = kind === "circuits" && (await leagueAnswer(services, leagueId, "circuit", id));
  return circuit
    ? about(circuit.name, say("link-preview.races", { races: circuit.races.length }))
    : seasonPreview(latest);
}

/** The app's page with the preview in its head. */
export function withPreview(
  page: string,
  { title, description, image }: LinkPreview,
  origin: string,
  { tell, language }: Words,
): string {
  const properties = {
    "og:type": "website",
    "og:site_name": "Pitboard",
    "og:title": tell(title),
    "og:description": tell(description),
    "og:image": `${origin}${image}&lang=${language}`,
    "og:image:width": `${CARD.width}`,
    "og:image:height": `${CARD.height}`,
  };
  const tags = Object.entries(properties).map(
    ([property, content]) => `<meta property="${property}" content="${escapeMarkup(content)}">`,
  );
  // Functions, because a replacement string would read "$&" in a name as an instruction.
  return page
    .replace(/<title>.*?<\/title>/s, () => `<title>${escapeMarkup(tell(title))}</title>`)
    .replace(
      "</head>",
      () => `${tags.join("")}<meta name="twitter:card" content="summary_large_image"></head>`,
    );
}
