import { type ResponseOf, send } from "@pitboard/contract";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { seasonKey } from "../../data/season";

export interface SavedResult extends ResponseOf<"GET /seasons/{id}/rounds/{n}/result"> {
  /** Sent back with a change, so that one made by somebody else in between is noticed. */
  tag: string;
}

export type RoundParams = { id: string; n: number };

export function useSavedResult(params: RoundParams): UseQueryResult<SavedResult> {
  return useQuery({
    queryKey: [...seasonKey(params.id), "result", params.n],
    staleTime: 0,
    async queryFn() {
      const response = await send("GET /seasons/{id}/rounds/{n}/result", { params });
      return { ...(await response.json()), tag: response.headers.get("ETag") };
    },
  });
}
