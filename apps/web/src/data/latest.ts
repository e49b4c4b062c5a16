import { ApiError, type SeasonView, send } from "@pitboard/contract";
import { type Season, seasonOf } from "@pitboard/rules-core";
import { t } from "../language/words";
import { type LeagueView, leagueKey } from "./league";
import { queryClient } from "./query-client";
import { seasonKey } from "./season";

export type IfMatch = { "If-Match": string };

/** Makes a change to the newest version of something. If another save gets in between, it starts again. */
export type OnLatest<View> = (
  change: (latest: View, headers: IfMatch) => Promise<unknown>,
) => Promise<unknown>;

/** Enough for a whole table of players who all save at once. */
const ATTEMPTS = 12;

export function onLatest<View>(queryKey: readonly unknown[], read: () => Promise<Response>): OnLatest<View> {
  return async (change) => {
    for (let attempt = 1; ; attempt++) {
      const response = await read();
      const latest: View = await response.json();
      try {
        return await change(latest, { "If-Match": response.headers.get("ETag") ?? "*" });
      } catch (error) {
        if (error instanceof Overtaken) await queryClient.invalidateQueries({ queryKey });
        if (!(error instanceof ApiError && error.status === 412) || attempt === ATTEMPTS) throw error;
      }
    }
  };
}

export function onLatestSeason(id: string): OnLatest<SeasonView & { season: Season }> {
  const onLatestView = onLatest<SeasonView>(seasonKey(id), () =>
    send("GET /seasons/{id}", { params: { id } }),
  );
  return (change) =>
    onLatestView((view, headers) => change({ ...view, season: seasonOf(view.season) }, headers));
}

/** The same, for a change about round `n` as it was `shown`, and about no other that has since taken its number. */
export function onLatestRound(id: string, shown: Season, n = 0): OnLatest<SeasonView & { season: Season }> {
  return (change) =>
    onLatestSeason(id)((latest, headers) => {
      if (latest.season.rounds[n - 1]?.id !== shown.rounds[n - 1]?.id) throw new Overtaken();
      return change(latest, headers);
    });
}

export function onLatestLeague(id: string): OnLatest<LeagueView> {
  return onLatest(leagueKey(id), () => send("GET /leagues/{id}", { params: { id } }));
}

/** Thrown by a change that finds that somebody has changed the very same thing. */
export class Overtaken extends Error {
  constructor(message = t("ui.somebodyElseChanged")) {
    super(message);
  }
}
