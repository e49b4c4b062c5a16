import { call } from "@pitboard/contract";
import { onLatestRound } from "./latest";
import { useRound, useSeason } from "./season";
import { useWrite, type Write } from "./use-write";

export function useRaceStart(onDone?: () => void): Write {
  const { id, season } = useSeason();
  const { n, params } = useRound();
  return useWrite(
    () =>
      onLatestRound(
        id,
        season,
        n,
      )((_, headers) => call("POST /seasons/{id}/rounds/{n}/start", { params, headers })),
    onDone,
  );
}
