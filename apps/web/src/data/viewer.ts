import { call, type ResponseOf } from "@pitboard/contract";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { VIEWER_KEY } from "./query-client";

type Current = ResponseOf<"GET /sessions/current">;

/** It holds the API's whole answer, since a race's screen keeps it to stand in for that offline. */
export interface Viewer extends Current {
  /** The team or the driver whose link this browser holds. */
  link?: Current["team" | "driver"];
  /** Who this tab was until they were signed out from elsewhere. Signing out here clears it, with every query. */
  lapsed?: Pick<Viewer, "account" | "link">;
}

export function useViewer(): UseQueryResult<Viewer> {
  return useQuery({
    queryKey: VIEWER_KEY,
    async queryFn({ client }): Promise<Viewer> {
      const answer = await call("GET /sessions/current");
      const current = { ...answer, link: answer.team ?? answer.driver };
      const { account, link, lapsed } = client.getQueryData<Viewer>(VIEWER_KEY) ?? {};
      if (current.account || current.link) return current;
      return { ...current, lapsed: account || link ? { account, link } : lapsed };
    },
    staleTime: 60_000,
    refetchOnWindowFocus: "always",
  });
}
