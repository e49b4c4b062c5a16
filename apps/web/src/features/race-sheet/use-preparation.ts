import { call } from "@pitboard/contract";
import type { Preparation } from "@pitboard/rules-core";
import { useRound } from "../../data/season";
import { useWrite, type Write } from "../../data/use-write";

export function usePreparation(onDone?: () => void): Write<Preparation> {
  const { params } = useRound();
  return useWrite(
    (body: Preparation) => call("PATCH /seasons/{id}/rounds/{n}/sheet", { params, body }),
    onDone,
  );
}
