import { unspentWords } from "@pitboard/rules-core";
import type { ReactNode } from "react";
import { useRound, useSeason } from "../../data/season";
import { useRaceStart } from "../../data/use-race-start";
import { t, tell } from "../../language/words";
import { Button, LinkButton } from "../../ui/Button";
import { Empty } from "../../ui/Empty";
import { Refusal } from "../../ui/Refusal";

export function NotStarted(): ReactNode {
  const { season, rights } = useSeason();
  const { n, round, path, sealed } = useRound();
  const start = useRaceStart();
  if (round.cancelled) return <Empty title={t("race-night.cancelled")} />;
  const actions = (
    <>
      {rights.direct && (
        <Button variant="primary" busy={start.isPending} onClick={() => start.mutate()}>
          {t("race-night.waiting.start")}
        </Button>
      )}
      <LinkButton to={`${path}/sheet`}>{t("race-night.waiting.sheet")}</LinkButton>
    </>
  );
  return (
    <>
      <Empty title={t("race-night.waiting.title")} action={actions}>
        {t("race-night.waiting.text")} {unspentWords(season, n, sealed).map(tell).join(" ")}
      </Empty>
      <Refusal of={start} />
    </>
  );
}
