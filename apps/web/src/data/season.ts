import type { SeasonView } from "@pitboard/contract";
import { type Round, type Ruleset, runsCar, runsTeam, type Season } from "@pitboard/rules-core";
import type { Entrants } from "@pitboard/rules-core/documents";
import { createContext, use } from "react";
import { data, useParams } from "react-router";
import { t } from "../language/words";
import type { Me } from "./me";

export interface OpenSeason extends SeasonView {
  season: Season;
  ruleset: Ruleset;
  /** The season's address in the app. */
  path: string;
  /** Whether changes made elsewhere are reaching this screen. */
  online: boolean;
  /** The livery of a team, or of a driver's team, by id. */
  colourOf(id: string | undefined): string;
  codeOf(driverId: string): string;
  entrants: Entrants;
  me: Me;
}

export const SeasonContext = createContext<OpenSeason | undefined>(undefined);

/** Every query whose key starts with this is refetched when the season changes. */
export function seasonKey(id: string): readonly unknown[] {
  return ["season", id];
}

export function useSeason(): OpenSeason {
  const season = use(SeasonContext);
  if (!season) throw new Error("useSeason is for pages under /seasons/:seasonId");
  return season;
}

export interface OpenRound {
  n: number;
  round: Round;
  /** The round's address in the app. */
  path: string;
  /** For the API's routes under /seasons/{id}/rounds/{n}. */
  params: { id: string; n: number };
  /** The drivers whose declared setups the viewer may not see yet. */
  sealed: readonly string[];
  /** Whether the viewer may fill in the race sheet for this driver's car. */
  actsForCar(driverId: string): boolean;
  actsForTeam(teamId: string): boolean;
}

/** The round of a page under rounds/:n. */
export function useRound(): OpenRound {
  const { id, season, path, rights, sealed } = useSeason();
  const n = Number(useParams().n);
  const round = season.rounds[n - 1];
  if (!round) throw data(t("ui.thereNoSuch"), { status: 404 });
  return {
    n,
    round,
    path: `${path}/rounds/${n}`,
    params: { id, n },
    sealed: sealed?.[round.id] ?? [],
    actsForCar: (driverId) => rights.direct || runsCar(rights, season, n, driverId),
    actsForTeam: (teamId) => rights.direct || runsTeam(rights, season, n, teamId),
  };
}
