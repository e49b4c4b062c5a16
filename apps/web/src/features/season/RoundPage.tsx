import {
  RESULT_TITLE,
  raceNotes,
  raceStory,
  resultDocument,
  STORY_TITLE,
} from "@pitboard/rules-core/documents";
import { GridToFinishView, ProseView, RaceNotesCard, ResultView } from "@pitboard/views";
import { ChevronLeft, ChevronRight, Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { useRound, useSeason } from "../../data/season";
import { t, tell } from "../../language/words";
import { LinkButton } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { Empty } from "../../ui/Empty";
import { useKit } from "../../ui/kit";
import { Notice } from "../../ui/Notice";
import { RoundHeader } from "../../ui/RoundHeader";
import { RuleLink } from "../../ui/RuleLink";
import { PastWinners } from "../history/PastWinners";
import { ProvisionalResult } from "../results/ProvisionalResult";
import { ShareButton } from "../share/ShareButton";
import { NextStepButton } from "./NextStepButton";

export function RoundPage(): ReactNode {
  const { season, path: seasonPath, rights, provisional } = useSeason();
  const { n, round, path } = useRound();
  const kit = useKit();
  const result = resultDocument(season, n);
  const story = raceStory(season, n);
  const write = rights.direct && (
    <LinkButton to={`${path}/report`} icon={Pencil}>
      {story.length > 0 ? t("story.edit") : t("story.write")}
    </LinkButton>
  );
  const correct = rights.play && (
    <LinkButton to={`${path}/result`} icon={Pencil}>
      {t("round-page.correct")}
    </LinkButton>
  );
  const [before, after] = [season.rounds[n - 2], season.rounds[n]];

  return (
    <>
      <RoundHeader />
      {round.cancelled && (
        <Notice tone="warn">
          {t("round-page.cancelled")} <RuleLink rule="season.cancelled" />
        </Notice>
      )}
      <ProvisionalResult n={n} />
      <div className="columns">
        {round.result && (
          <Card
            title={tell(RESULT_TITLE)}
            action={
              <div className="row">
                {correct}
                <ShareButton subject="result" n={n} />
              </div>
            }
            flush
          >
            <ResultView kit={kit} result={result} />
          </Card>
        )}
        {!round.result && !round.cancelled && !provisional.some((it) => it.round === n) && (
          <Empty
            title={round.started ? t("round-page.on") : t("round-page.not-raced")}
            action={season.status === "running" && <NextStepButton n={n} />}
          >
            {t("round-page.awaited")}
          </Empty>
        )}
        <div className="stack">
          {(story.length > 0 || (write && round.result)) && (
            <Card title={tell(STORY_TITLE)} action={write}>
              {story.length > 0 ? <ProseView blocks={story} /> : <p className="muted">{t("story.none")}</p>}
            </Card>
          )}
          {result.gridKnown && (
            <Card title={t("round-page.slopes")}>
              <GridToFinishView kit={kit} result={result} />
            </Card>
          )}
          <RaceNotesCard kit={kit} notes={raceNotes(season, n)} />
          <PastWinners n={n} />
        </div>
      </div>
      <nav className="row-between" aria-label={t("round-page.others")}>
        <span>
          {before && (
            <LinkButton to={`${seasonPath}/rounds/${n - 1}`} variant="quiet" icon={ChevronLeft}>
              {n - 1}. {before.circuit}
            </LinkButton>
          )}
        </span>
        {after && (
          <LinkButton to={`${seasonPath}/rounds/${n + 1}`} variant="quiet">
            {n + 1}. {after.circuit} <ChevronRight aria-hidden />
          </LinkButton>
        )}
      </nav>
    </>
  );
}
