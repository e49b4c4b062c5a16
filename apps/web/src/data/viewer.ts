import { call, type ResponseOf } from "@pitboard/contract";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";

export function useViewer(): UseQueryResult<ResponseOf<"GET /sessions/current">> {
  return useQuery({ queryKey: ["viewer"], queryFn: () => call("GET /sessions/current"), staleTime: 60_000 });
}
