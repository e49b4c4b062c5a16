import { call } from "@pitboard/contract";
import { Overtaken, onLatestSeason } from "./latest";
import { useRound, useSeason } from "./season";
import { useWrite, type Write } from "./use-write";

/** Starts the race that is on the screen, and no other that the calendar has since given its number. */
export function useRaceStart(onDone?: () => void): Write {
  const { id } = useSeason();
  const { n, round, params } = useRound();
  return useWrite(
    () =>
      onLatestSeason(id)(({ season }, headers) => {
        if (season.rounds[n - 1]?.id !== round.id) throw new Overtaken();
        return call("POST /seasons/{id}/rounds/{n}/start", { params, headers });
      }),
    onDone,
  );
}
