import { nextRound, roundAt } from "@pitboard/rules-core";
import {
  CHAMPIONSHIP_NAMES,
  lastRace,
  podiumOf,
  resultDocument,
  standingsDocuments,
  topOf,
} from "@pitboard/rules-core/documents";
import { ResultView } from "@pitboard/views";
import { type ReactNode, Suspense } from "react";
import { Navigate } from "react-router";
import { useSeason } from "../../data/season";
import { useOutlook } from "../../data/use-outlook";
import { t, tell } from "../../language/words";
import { Card } from "../../ui/Card";
import { Empty } from "../../ui/Empty";
import { useKit } from "../../ui/kit";
import { Loading } from "../../ui/Loaded";
import { OutlookBadge } from "../../ui/OutlookBadge";
import { useDocumentTitle } from "../../ui/PageHeader";
import { SeeAll } from "../../ui/SeeAll";
import { withAllWords } from "../../ui/with-all-words";
import { OutlookStory } from "../outlook/OutlookStory";
import { StandingsTable } from "../standings/StandingsTable";
import { NextRace } from "./NextRace";
import { WhoAreYou } from "./WhoAreYou";

const ROWS_SHOWN = 12;

const YourSeason = withAllWords(async () => (await import("./YourSeason")).YourSeason);
const YourAnswer = withAllWords(async () => (await import("../appointments/YourAnswer")).YourAnswer);
const Honours = withAllWords(async () => (await import("./Honours")).Honours);
const ToDos = withAllWords(async () => (await import("./ToDos")).ToDos);
const ProvisionalResult = withAllWords(
  async () => (await import("../results/ProvisionalResult")).ProvisionalResult,
);

export function SeasonHomePage(): ReactNode {
  const { season, rights, provisional, me } = useSeason();
  const kit = useKit();
  // Asked for now, so that it is there when the parts below have loaded, and pushes nothing down.
  useOutlook();
  useDocumentTitle(season.name);
  if (season.status === "draft") {
    if (rights.direct) return <Navigate to="set-up" replace />;
    if (rights.play) return <Navigate to="sign-ups" replace />;
    return (
      <Empty wholePage title={t("season-home.draft")}>
        {t("season-home.draft-why")}
      </Empty>
    );
  }

  const [next, last] = [nextRound(season), lastRace(season)];
  // During a race, the way to the table must be on a phone's first screen.
  const racing = next !== undefined && roundAt(season, next).started;
  const [main, ...others] = standingsDocuments(season).map((table) => (
    <Card
      key={table.championship}
      title={tell(CHAMPIONSHIP_NAMES[table.championship])}
      action={<SeeAll to="standings">{tell(table.stage)}</SeeAll>}
      flush
    >
      <StandingsTable
        table={topOf(table, ROWS_SHOWN, me.marked)}
        badge={({ entrant }) => <OutlookBadge entrant={entrant} />}
      />
    </Card>
  ));
  return (
    <Suspense fallback={<Loading />}>
      <h1 className="visually-hidden">{season.name}</h1>
      {racing && <NextRace n={next} />}
      {me.drivers.length > 0 && <YourSeason />}
      {next === undefined ? <Honours /> : !racing && <NextRace n={next} />}
      {next !== undefined && rights.teamIds.length + rights.driverIds.length > 0 && <YourAnswer n={next} />}
      {provisional.map(({ round }) => (
        <ProvisionalResult key={round} n={round} />
      ))}
      {rights.direct && <ToDos />}
      <div className="columns">
        <div className="stack">
          {main}
          {me.drivers.length === 0 && <WhoAreYou />}
          {last && (
            <Card
              title={t("season-home.last-race", { circuit: roundAt(season, last).circuit })}
              action={<SeeAll to={`rounds/${last}`}>{t("season-home.full-result")}</SeeAll>}
              flush
            >
              <ResultView kit={kit} result={podiumOf(resultDocument(season, last))} />
            </Card>
          )}
        </div>
        <div className="stack">
          {next && <OutlookStory />}
          {others}
        </div>
      </div>
    </Suspense>
  );
}
