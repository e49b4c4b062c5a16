import { say } from "@pitboard/rules-core";
import {
  dotted,
  entrantDetail,
  type StandingsDocument,
  type StandingsLine,
} from "@pitboard/rules-core/documents";
import { Score } from "@pitboard/views";
import type { ReactNode } from "react";
import { useSeason } from "../../data/season";
import { t, tell } from "../../language/words";
import { LinkButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Flag } from "../../ui/Flag";
import { useKit } from "../../ui/kit";
import { ThisIsMe } from "../../ui/ThisIsMe";
import { Reasons } from "../../ui/Why";

interface Props {
  table: StandingsDocument;
  line: StandingsLine;
  badge: ReactNode;
  onClose(): void;
}

/** All that the full table says of one driver or team. */
export function LineDialog({ table, line, badge, onClose }: Props): ReactNode {
  const { me } = useSeason();
  const kit = useKit();
  const { entrant, position, points, gap, adjustment, scores, reasons } = line;
  return (
    <Dialog title={entrant.name} onClose={onClose}>
      <p className="row">
        {tell(
          dotted([
            entrantDetail(entrant),
            position !== undefined && say("figure.ordinal", { n: position }),
            say("figure.points", { points }),
            gap > 0 && say("standings.behind", { gap }),
            adjustment !== 0 && say("standings.adjusted", { adjustment }),
          ]),
        )}
        {badge}
      </p>
      {reasons.length > 0 && <Reasons reasons={reasons} compact />}
      <ol className="ruled-list">
        {table.rounds
          .filter(({ n }) => scores[n - 1])
          .map(({ n, circuit, country }) => (
            <li key={n} className="row-between">
              <span>
                <span className="display">
                  {n}. <Flag country={country} /> {circuit}
                </span>{" "}
                <span className="muted small">{tell(dotted(scores[n - 1]?.notes ?? []))}</span>
              </span>
              <span>
                <Score kit={kit} score={scores[n - 1]} />
              </span>
            </li>
          ))}
      </ol>
      <div className="row">
        {entrant.kind === "drivers" && !entrant.robot && (
          <ThisIsMe driverId={entrant.id} isMe={me.drivers.includes(entrant.id)} choose={me.choose} />
        )}
        <LinkButton to={kit.entrantHref?.(entrant) ?? ""} variant="quiet">
          {t("standings.career")}
        </LinkButton>
      </div>
    </Dialog>
  );
}
