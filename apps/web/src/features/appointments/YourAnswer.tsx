import { carsByPlayer, driversAsked, playsAs, roundAt, takesAnswers } from "@pitboard/rules-core";
import type { ReactNode } from "react";
import { useSeason } from "../../data/season";
import { t } from "../../language/words";
import { Card } from "../../ui/Card";
import { Refusal } from "../../ui/Refusal";
import { SeeAll } from "../../ui/SeeAll";
import { AnswerButtons } from "./AnswerButtons";
import { useAnswering, useAnswers } from "./use-answers";

/** Nothing shows for somebody who has no car in round `n`. */
export function YourAnswer({ n, onOwnPage = false }: { n: number; onOwnPage?: boolean }): ReactNode {
  const { season, path, rights } = useSeason();
  const answers = useAnswers(n).data?.answers ?? {};
  const answering = useAnswering(n);
  const own = driversAsked(season, n).filter((driver) => playsAs(rights, driver));
  if (own.length === 0 || !takesAnswers(season, roundAt(season, n))) return null;
  return (
    <Card
      title={t("answer.areYouComing")}
      action={!onOwnPage && <SeeAll to={`${path}/rounds/${n}/answers`}>{t("answer.whoElse")}</SeeAll>}
    >
      {carsByPlayer(own).map((cars) => (
        <AnswerButtons key={cars[0]?.id} cars={cars} answers={answers} answering={answering} />
      ))}
      <Refusal of={answering} />
    </Card>
  );
}
