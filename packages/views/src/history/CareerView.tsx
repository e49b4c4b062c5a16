import { type Message, say } from "@pitboard/rules-core";
import type { CareerRace, CareerSeason, DriverCareer } from "@pitboard/rules-core/careers";
import {
  AWAY,
  COLUMNS,
  dotted,
  driverRoleName,
  figure,
  finishCell,
  standingAlone,
} from "@pitboard/rules-core/documents";
import type { ReactNode } from "react";
import { Card } from "../Card";
import { type Drawn, Linked } from "../kit";
import { livery, Movement, Position } from "../parts";
import { type Column, FiguresTable } from "./FiguresTable";
import { HistoryLinks } from "./HistoryLink";
import { SeasonsCard } from "./SeasonsCard";
import { Totals } from "./Totals";

const TEAMS: Column<CareerSeason> = {
  title: COLUMNS.teams,
  of: ({ teams }, kit) => <HistoryLinks kit={kit} to="teams" of={teams} />,
};

export function CareerView({ kit, career }: Drawn & { career: DriverCareer }): ReactNode {
  return (
    <>
      <Totals kit={kit} of={career.totals} colour={career.colour} />
      <SeasonsCard
        kit={kit}
        seasons={career.seasons}
        company={career.seasons.some(({ teams }) => teams.length > 0) ? TEAMS : undefined}
      />
      <div className="columns" style={livery(career.colour)}>
        {career.teammates.length > 0 && <Teammates kit={kit} career={career} />}
        <Retirements kit={kit} career={career} />
      </div>
      {career.seasons
        .toReversed()
        .map(
          (season) => season.races.length > 0 && <Races key={season.seasonId} kit={kit} season={season} />,
        )}
    </>
  );
}

function Bar({ share }: { share: number }): ReactNode {
  return (
    <div className="pb-bar">
      <div style={{ width: `${share * 100}%` }} />
    </div>
  );
}

function Teammates({ kit, career }: Drawn & { career: DriverCareer }): ReactNode {
  const { t } = kit.words;
  return (
    <Card title={t("career.teammate")}>
      {career.teammates.map((teammate) => {
        const { id, races, ahead, behind, points, teammatePoints } = teammate;
        return (
          <div key={id} className="pb-measure">
            <p className="row-between display">
              <HistoryLinks kit={kit} to="drivers" of={[teammate]} />
              <span>
                {ahead} – {behind}
              </span>
            </p>
            <Bar share={ahead / (ahead + behind || 1)} />
            <p className="muted small">{t("career.duel", { ahead, races, points, teammatePoints })}</p>
          </div>
        );
      })}
    </Card>
  );
}

function Retirements({
  kit,
  career: { retirementsByCause, totals, eliminations },
}: Drawn & {
  career: DriverCareer;
}): ReactNode {
  const { t, tell } = kit.words;
  return (
    <Card title={t("career.retirements")}>
      {retirementsByCause.map(({ cause, count }) => (
        <div key={cause} className="pb-measure">
          <p className="row-between display">
            {tell(standingAlone(say(`cause.${cause}`)))} <span>{count}</span>
          </p>
          <Bar share={count / totals.retirements} />
        </div>
      ))}
      <p className="muted small">
        {t("career.retired", { retirements: totals.retirements, starts: totals.starts, eliminations })}
      </p>
    </Card>
  );
}

function howRaced({ guest, stoodInFor, drivenBy, bonuses = [] }: CareerRace): Message {
  return dotted([
    guest && driverRoleName("guest"),
    stoodInFor && say("result.stand-in", { regular: stoodInFor, forSeat: false }),
    drivenBy && say("standings.driven-by", { name: drivenBy }),
    ...bonuses,
  ]);
}

function Races({ kit, season }: Drawn & { season: CareerSeason }): ReactNode {
  const { t, tell } = kit.words;
  const title = t("career.races", { season: season.seasonName });
  return (
    <Card title={title} flush>
      <FiguresTable
        kit={kit}
        label={title}
        rows={season.races}
        keyOf={({ round }) => round}
        columns={[
          {
            title: tell(COLUMNS.circuit),
            of: (race) => (
              <>
                <HistoryLinks kit={kit} to="circuits" of={[race.circuit]} />
                <div className="pb-detail">{tell(howRaced(race))}</div>
              </>
            ),
          },
          {
            title: tell(COLUMNS.round),
            cell: "centre",
            of: ({ round }) => (
              <Linked
                kit={kit}
                className="pb-round-number"
                to={kit.seasonHref?.(season.seasonId, round)}
                aria-label={t("round.numbered", { n: round })}
              >
                {round}
              </Linked>
            ),
          },
          { title: tell(COLUMNS.grid), cell: "centre", of: ({ start }) => start ?? "–" },
          {
            title: tell(COLUMNS.finish),
            cell: "fit",
            of: (race) => (
              <>
                <Position
                  value={tell(race.away && race.status === "did-not-start" ? AWAY : finishCell(race).label)}
                />{" "}
                <Movement kit={kit} places={race.gained} />
                {race.cause && race.cause !== "other" && (
                  <span className="muted small wide-only">{t(`cause.${race.cause}`)}</span>
                )}
              </>
            ),
          },
          { title: tell(COLUMNS.pts), cell: "points", of: ({ points }) => tell(figure(points)) },
        ]}
      />
    </Card>
  );
}
