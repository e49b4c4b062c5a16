import { type Message, say, series } from "@pitboard/rules-core";
import {
  AWAY,
  type CalendarRound,
  COLUMNS,
  dotted,
  entrantDetail,
  figure,
  type RoundScore,
  type StandingsDocument,
  type StandingsLine,
  signedFigure,
} from "@pitboard/rules-core/documents";
import type { ReactNode } from "react";
import { type Drawn, Linked } from "./kit";
import { EntrantName, Explained, Heading, Movement, marked, Position, Table } from "./parts";

interface Props extends Drawn {
  table: StandingsDocument;
  /** Gives each round a column, where the screen has room. */
  byRound?: boolean;
  /** Only places, names and points. */
  bare?: boolean;
  /** Shown after a line's name. */
  badge?(line: StandingsLine): ReactNode;
  /** Ends a line on a phone, to lead to what there is no room for, its reasons included. */
  more?(line: StandingsLine): ReactNode;
  /** Tells it apart from another table of the same championship on the page. */
  label?: string;
}

export function StandingsView({ kit, table, byRound, bare, badge, more, label }: Props): ReactNode {
  const { t, tell } = kit.words;
  const { championship, lines } = table;
  const rounds = byRound ? table.rounds : [];
  const adjusted = byRound && table.adjusted;
  return (
    <Table look="standings" label={label ?? t("view.standings", { championship })}>
      <thead>
        <tr>
          <Heading kit={kit} title={COLUMNS.position} cell="centre" />
          <th scope="col" data-pinned>
            {tell(COLUMNS[championship])}
          </th>
          <Heading kit={kit} title={bare ? COLUMNS.points : COLUMNS.pts} cell="points" />
          {!bare && <Heading kit={kit} title={say("view.gap")} cell="number" />}
          {rounds.map((round) => (
            <RoundHeading key={round.n} kit={kit} round={round} />
          ))}
          {adjusted && (
            <th scope="col" data-cell="number" className="wide-only">
              <abbr title={tell(COLUMNS.adjustments)}>{t("view.adjustments")}</abbr>
            </th>
          )}
          {more && (
            <th scope="col" className="pb-more">
              <span className="visually-hidden">{t("view.more")}</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => {
          const { entrant, position, gap, adjustment } = line;
          return (
            <tr key={entrant.id} {...marked(kit, entrant)}>
              <td data-cell="centre">
                {position ? <Position value={position} shared={!bare && line.shared} /> : "–"}
              </td>
              <th scope="row" data-pinned>
                <div className="pb-line" data-role={entrant.role}>
                  <EntrantName kit={kit} entrant={entrant} detail={tell(entrantDetail(entrant) ?? "")} />
                  {badge && <span className="pb-badges">{badge(line)}</span>}
                  {!bare && (
                    <>
                      <Movement kit={kit} places={line.moved} />
                      {line.reasons.length > 0 && (
                        <div className={more && "wide-only"}>
                          <Explained kit={kit} question={whyPlaced(line)} reasons={line.reasons} />
                        </div>
                      )}
                    </>
                  )}
                </div>
              </th>
              <td data-cell="points">{tell(figure(line.points))}</td>
              {!bare && (
                <td data-cell="number" className="muted">
                  {gap > 0 && tell(signedFigure(-gap))}
                </td>
              )}
              {rounds.map(({ n }) => (
                <td key={n} data-cell="centre" className="pb-round wide-only">
                  <Score kit={kit} score={line.scores[n - 1]} />
                </td>
              ))}
              {adjusted && (
                <td data-cell="number" className="wide-only">
                  {adjustment !== 0 && tell(signedFigure(adjustment))}
                </td>
              )}
              {more && <td className="pb-more">{more(line)}</td>}
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}

export function whyPlaced({ entrant: { name }, position }: StandingsLine): Message {
  return say("view.why-placed", { name, position: position ?? 1 });
}

function RoundHeading({ kit, round }: Drawn & { round: CalendarRound }): ReactNode {
  const { words, Flag } = kit;
  const cancelled = round.state === "cancelled";
  const title = words.tell(
    cancelled ? say("view.round-cancelled", { round: round.name }) : series([round.name, ...round.marks]),
  );
  return (
    <th scope="col" data-cell="centre" className="pb-round wide-only">
      <Linked kit={kit} to={kit.roundHref?.(round.n)} title={title} aria-label={title}>
        {Flag && <Flag country={round.country} />}
        {cancelled ? <s>{round.code}</s> : round.code}
        {round.marks.length > 0 && (
          <small>
            {round.multiplier === 1 ? words.t("view.own-points") : `×${words.tell(figure(round.multiplier))}`}
          </small>
        )}
      </Linked>
    </th>
  );
}

/** A driver's place with its points beneath; a team's points. */
export function Score({ kit, score }: Drawn & { score: RoundScore | undefined }): ReactNode {
  if (!score) return null;
  const { t, tell } = kit.words;
  const { finish, points, dropped, away, marks, notes } = score;
  if (away)
    return (
      <span className="pb-finish">
        <small>{tell(AWAY)}</small>
      </span>
    );
  const struck = <s>({tell(figure(points))})</s>;
  if (!finish) return dropped ? struck : tell(figure(points));
  return (
    <span
      className="pb-finish"
      data-medal={finish.medal}
      data-scored={points > 0}
      title={tell(dotted(notes)) || undefined}
    >
      <b>
        {tell(finish.label)}
        {marks}
      </b>
      {points > 0 && (
        <small>
          <span className="visually-hidden">{t("view.scored", { dropped })}</span>
          {dropped ? struck : tell(signedFigure(points))}
        </small>
      )}
    </span>
  );
}
