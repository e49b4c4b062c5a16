import { call } from "@pitboard/contract";
import {
  type Difference,
  differences,
  type Preparation,
  type Season,
  sameFacts,
  toldDifferences,
  withPreparation,
} from "@pitboard/rules-core";
import { Overtaken, onLatestRound } from "../../data/latest";
import { useRound, useSeason } from "../../data/season";
import { useWrite, type Write } from "../../data/use-write";
import { t, words } from "../../language/words";

/** Fills in the race sheet, beside everybody else who is doing so, and over nothing that was not on screen. */
export function usePreparation(onDone?: () => void): Write<Preparation> {
  const { id, season: shown } = useSeason();
  const { n, round, params } = useRound();
  return useWrite(
    (body: Preparation) =>
      onLatestRound(
        id,
        shown,
        n,
      )(({ season }, headers) => {
        // The same season but for this round, so that a new spelling does not read as a new entry.
        const asShown = { ...season, rounds: season.rounds.with(n - 1, round) };
        const meant = changesBy(body, asShown, n);
        const unseen = changesBy(body, season, n).filter(
          (change) =>
            !meant.some(({ subject, from }) => sameFacts([subject, from], [change.subject, change.from])),
        );
        if (unseen.length > 0) throw new Overtaken(bothVersions(unseen));
        return call("PATCH /seasons/{id}/rounds/{n}/sheet", { params, body, headers });
      }),
    onDone,
  );
}

function changesBy(preparation: Preparation, season: Season, n: number): Difference[] {
  return differences(season, withPreparation(season, n, preparation));
}

function bothVersions(clashes: Difference[]): string {
  const lines = toldDifferences(clashes, words).map(({ subject, from, to }) =>
    t("sheet.clash", { subject, from, to }),
  );
  return [t("sheet.somebodyElseFilled"), ...lines].join(" ");
}
