import { call, type GivenAnswer } from "@pitboard/contract";
import {
  type Answer,
  type Answers,
  driversAsked,
  playsAs,
  roundAt,
  takesAnswers,
} from "@pitboard/rules-core";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { seasonKey, useSeason } from "../../data/season";
import { useWrite, type Write } from "../../data/use-write";

export interface RoundAnswers {
  given: GivenAnswer[];
  answers: Answers;
  unclaimed: string[];
  links: string[];
}

/** What has been said for round `n`. It is for members, so nothing is asked for anybody else. */
export function useAnswers(n: number): UseQueryResult<RoundAnswers> {
  const { id, rights } = useSeason();
  return useQuery({
    queryKey: [...seasonKey(id), "answers", n],
    enabled: rights.play,
    async queryFn() {
      const { answers: given, ...rest } = await call("GET /seasons/{id}/rounds/{n}/answers", {
        params: { id, n },
      });
      return {
        ...rest,
        given,
        answers: Object.fromEntries(given.map(({ driverId, answer }) => [driverId, answer])),
      };
    },
  });
}

/** What a driver has said for round `n`, while the reader can answer for them and the round has a date. */
export function useOwnAnswer(n: number, driverId: string): { answer?: Answer } | undefined {
  const { season, rights } = useSeason();
  const answers = useAnswers(n).data?.answers;
  const round = roundAt(season, n);
  const isOwn = driversAsked(season, n).some((driver) => driver.id === driverId && playsAs(rights, driver));
  return isOwn && answers && round.date && takesAnswers(season, round)
    ? { answer: answers[driverId] }
    : undefined;
}

export function useAnswering(n: number): Write<Record<string, Answer | null>> {
  const { id, season } = useSeason();
  const { id: roundId, date } = roundAt(season, n);
  return useWrite((answers: Record<string, Answer | null>) =>
    call("PATCH /seasons/{id}/rounds/{n}/answers", {
      params: { id, n },
      body: { answers, shown: { id: roundId, date } },
    }),
  );
}
