import { afterSchema } from "@pitboard/contract";
import { firstSpoken, type Words } from "@pitboard/rules-core";
import { type NextFunction, type Request, type Response, Router } from "express";
import { originOf } from "../http/addresses";
import type { Services } from "../http/handlers";
import { appShell } from "../http/web-app";
import { wordsAskedFor, wordsFor } from "../language/words";
import type { StoredSeason } from "../seasons/season-store";
import { embedOptionsSchema, standingsEmbed } from "./embed";
import { type LinkPreview, leaguePreview, roundPreview, seasonPreview, withPreview } from "./link-preview";
import { publicLeague, publicLeagueAt, publicSeason } from "./public-season";

const FRAMEABLE = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors *";

async function topOfStandings({ league, season }: StoredSeason, words: Words): Promise<string> {
  const { firstPaint } = await import("@pitboard/views/server");
  return firstPaint({ words, league: league.name, season });
}

/** The pages that other sites read: the app's own with a link preview in its head, and the embedded table. */
export function sharePages(services: Services): Router {
  const answer = async (
    preview: LinkPreview | undefined,
    request: Request,
    response: Response,
    next: NextFunction,
    painted = "",
  ): Promise<void> => {
    if (!preview) return next();
    // A chat's robot asks for a language of its own, whoever will read the preview.
    const words = wordsFor(firstSpoken([request.query.lang]) ?? preview.language);
    const page = withPreview(await appShell(), preview, originOf(services.settings, request), words);
    response
      .set("Cache-Control", "no-cache")
      .type("html")
      .send(page.replace("<body>", () => `<body>${painted}`));
  };

  return Router()
    .get("/embed/seasons/:id/standings", async (request, response) => {
      const stored = await publicSeason(services, request.params.id);
      response.removeHeader("X-Frame-Options");
      response
        .status(stored ? 200 : 404)
        .set({ "Content-Security-Policy": FRAMEABLE, "Cache-Control": "no-cache" })
        .type("html")
        .send(
          await standingsEmbed(
            stored,
            embedOptionsSchema.parse(request.query),
            wordsAskedFor(request, response, stored?.league.language),
          ),
        );
    })
    .get("/seasons/:id{/*page}", async (request, response, next) => {
      const stored = await publicSeason(services, request.params.id);
      const [section, n] = request.params.page ?? [];
      const after = afterSchema.safeParse(request.query.after).data;
      const preview =
        stored && (section === "rounds" ? roundPreview(stored, Number(n)) : seasonPreview(stored, after));
      const isTable = stored && section === "standings" && !after && stored.season.status !== "draft";
      const painted = isTable ? await topOfStandings(stored, wordsAskedFor(request, response)) : "";
      await answer(preview, request, response, next, painted);
    })
    .get("/l/:slug", async (request, response, next) => {
      const seasons = await publicLeagueAt(services, request.params.slug);
      await answer(await leaguePreview(services, seasons, []), request, response, next);
    })
    .get("/leagues/:id{/*page}", async (request, response, next) => {
      const seasons = await publicLeague(services, request.params.id);
      await answer(
        await leaguePreview(services, seasons, request.params.page ?? []),
        request,
        response,
        next,
      );
    });
}
