import { nextRound, roundAt, roundNumbers } from "@pitboard/rules-core";
import {
  dotted,
  GRID_TITLE,
  gridDocument,
  paragraph,
  RESULT_TITLE,
  raceNotes,
  raceStory,
  resultDocument,
  roundFacts,
  roundOf,
  STORY_TITLE,
  wasRaced,
} from "@pitboard/rules-core/documents";
import type { ReactNode } from "react";
import { Card } from "../Card";
import { GridToFinishView } from "../GridToFinishView";
import { GridView } from "../GridView";
import type { Drawn } from "../kit";
import { PageHeading } from "../PageHeading";
import { ProseView } from "../ProseView";
import { RaceNotesCard } from "../RaceNotesCard";
import { ResultView } from "../ResultView";
import { CardLink, Frame } from "./Frame";
import { kitFor, type OfSeason, type SiteSeason } from "./site";

type OfRace = OfSeason & { n: number };

/** The one round of a season whose grid has a picture: the next, or else the last that had a grid. */
export function roundOnGridCard({ season }: Pick<SiteSeason, "season">): number | undefined {
  const rounds = [nextRound(season) ?? [], roundNumbers(season, wasRaced).reverse()].flat();
  return rounds.find((n) => gridDocument(season, n).slots.length > 0);
}

export function RacePage({ site, of, n }: OfRace): ReactNode {
  const { id, season } = of;
  const kit = kitFor(site, of);
  const {
    words: { t, tell },
    Flag,
  } = kit;
  const round = roundAt(season, n);
  const [result, story] = [resultDocument(season, n), raceStory(season, n)];
  const [before, after] = [season.rounds[n - 2], season.rounds[n]];
  return (
    <Frame site={site} of={of} address={site.addresses.race(id, round.id)} title={round.circuit}>
      <PageHeading
        title={round.circuit}
        eyebrow={tell(roundOf(season, n))}
        mark={Flag && <Flag country={round.country} />}
      >
        {tell(dotted(roundFacts(season, n)))}
      </PageHeading>
      {!wasRaced(round) && <p>{round.cancelled ? t("round-page.cancelled") : t("round-page.not-raced")}</p>}
      <div className="columns">
        <div className="stack">
          {round.result && (
            <Card
              title={tell(RESULT_TITLE)}
              action={<CardLink kit={kit} href={site.addresses.resultCard(id, round.id)} />}
              flush
            >
              <ResultView kit={kit} result={result} />
            </Card>
          )}
          {story.length > 0 && (
            <Card title={tell(STORY_TITLE)}>
              <ProseView blocks={story} />
            </Card>
          )}
        </div>
        <div className="stack">
          {result.gridKnown && (
            <Card title={t("round-page.slopes")}>
              <GridToFinishView kit={kit} result={result} />
            </Card>
          )}
          {(wasRaced(round) || n === nextRound(season)) && <GridCard kit={kit} site={site} of={of} n={n} />}
          <RaceNotesCard kit={kit} notes={raceNotes(season, n)} />
        </div>
      </div>
      <nav className="row-between screen-only" aria-label={t("round-page.others")}>
        <span>
          {before && (
            <a className="site-link" href={kit.roundHref?.(n - 1)}>
              ‹ {n - 1}. {before.circuit}
            </a>
          )}
        </span>
        {after && (
          <a className="site-link" href={kit.roundHref?.(n + 1)}>
            {n + 1}. {after.circuit} ›
          </a>
        )}
      </nav>
    </Frame>
  );
}

/** Nothing where the grid is settled at the table. */
export function GridCard({ kit, site, of, n }: Drawn & OfRace): ReactNode {
  const { tell } = kit.words;
  const { slots, penalties, caveats } = gridDocument(of.season, n);
  const notes = [...penalties, ...caveats];
  if (slots.length + notes.length === 0) return null;
  return (
    <Card
      title={tell(GRID_TITLE)}
      action={
        n === roundOnGridCard(of) && <CardLink kit={kit} href={site.addresses.seasonCard(of.id, "grid")} />
      }
    >
      {slots.length > 0 && <GridView kit={kit} slots={slots} />}
      {notes.length > 0 && <p className="muted small">{tell(paragraph(notes))}</p>}
    </Card>
  );
}
