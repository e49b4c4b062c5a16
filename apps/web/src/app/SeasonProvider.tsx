import { call, type SeasonView } from "@pitboard/contract";
import { driverCodes, entrantColours, rulesetOf, seasonOf } from "@pitboard/rules-core";
import { entrantsOf } from "@pitboard/rules-core/documents";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useMemo } from "react";
import { Outlet, useParams } from "react-router";
import { useMe } from "../data/me";
import { type OpenSeason, SeasonContext, seasonKey } from "../data/season";
import { useLiveSeason } from "../data/use-live-season";
import { Loaded } from "../ui/Loaded";
import { useRenumberingNotice } from "./use-renumbering-notice";

export function SeasonProvider(): ReactNode {
  const { seasonId: id = "" } = useParams();
  const query = useQuery({
    queryKey: seasonKey(id),
    queryFn: () => call("GET /seasons/{id}", { params: { id } }),
  });
  return <Loaded query={query}>{(view) => <LiveSeason view={view} />}</Loaded>;
}

function LiveSeason({ view }: { view: SeasonView }): ReactNode {
  const online = useLiveSeason(view.id);
  // A tap raises the revision and leaves the facts alone, so nothing worked out from them is lost.
  const season = useMemo(() => seasonOf(view.season), [view.season]);
  const value = useMemo((): Omit<OpenSeason, "me"> => {
    const codes = driverCodes(season);
    return {
      ...view,
      season,
      ruleset: rulesetOf(season),
      path: `/seasons/${view.id}`,
      online,
      colourOf: entrantColours(season),
      entrants: entrantsOf(season),
      codeOf: (driverId) => codes.get(driverId) ?? "",
    };
  }, [view, season, online]);
  useRenumberingNotice(season);
  const me = useMe(view.league.id, season, view.rights);
  return (
    <SeasonContext value={{ ...value, me }}>
      <Outlet />
    </SeasonContext>
  );
}
