import { call } from "@pitboard/contract";
import type { Outlook } from "@pitboard/rules-core/outlook";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { seasonKey, useSeason } from "../../data/season";

/** The open season's outlook. It comes from the server, so that no search ever holds up a page. */
export function useOutlook(): UseQueryResult<Outlook> {
  const { id } = useSeason();
  return useQuery({
    queryKey: [...seasonKey(id), "outlook"],
    queryFn: () => call("GET /seasons/{id}/outlook", { params: { id } }),
  });
}
