import { call } from "@pitboard/contract";
import type { Season } from "@pitboard/rules-core";
import { matchNames, type NameMatch, type NameMerge } from "@pitboard/rules-core/sheets";
import { useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { leagueKey } from "../../data/league";

export interface NameList {
  list: NameMerge["list"];
  /** The league's names. */
  known: readonly string[];
  matches: NameMatch[];
}

/** The season's drivers and teams, set against those of its league. A league still to be started knows nobody. */
export function useNameMatches(season: Season | undefined, id = ""): NameList[] {
  const { data: names } = useQuery({
    queryKey: [...leagueKey(id), "names"],
    queryFn: () => call("GET /leagues/{id}/names", { params: { id } }),
    enabled: id !== "",
  });
  return useMemo(
    () =>
      (["drivers", "teams"] as const).flatMap((list) => {
        const known = names?.[list] ?? [];
        return season?.[list].length ? [{ list, known, matches: matchNames(season, list, known) }] : [];
      }),
    [season, names],
  );
}
