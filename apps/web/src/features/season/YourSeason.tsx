import { roundAt, say } from "@pitboard/rules-core";
import { dotted, driverBrief } from "@pitboard/rules-core/documents";
import type { Proof } from "@pitboard/rules-core/outlook";
import { Badge, EntrantName, Explained, RiskBadge, TitleBadge, whyOnGrid, whyPlaced } from "@pitboard/views";
import {
  ArrowDown,
  ArrowUp,
  CalendarCheck,
  ClipboardPen,
  Flag,
  type LucideIcon,
  TriangleAlert,
  Trophy,
} from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { Link } from "react-router";
import { useSeason } from "../../data/season";
import { useOutlook } from "../../data/use-outlook";
import { t, tell } from "../../language/words";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { useKit } from "../../ui/kit";
import { AnswerBadge } from "../appointments/AnswerBadge";
import { useOwnAnswer } from "../appointments/use-answers";
import styles from "./YourSeason.module.css";

/** The reader's own drivers: where they stand, what is at stake, and what they have to do. */
export function YourSeason(): ReactNode {
  const { me } = useSeason();
  const { isPending } = useOutlook();
  const change = (
    <Button variant="quiet" onClick={() => me.choose(undefined)}>
      <span className="muted small">{t("me.not-you")}</span>
    </Button>
  );
  return (
    <div className={isPending ? styles.awaitingOutlook : undefined}>
      <Card title={t("me.title")} action={change}>
        <div className="columns">
          {me.drivers.map((id) => (
            <YourDriver key={id} id={id} />
          ))}
        </div>
      </Card>
    </div>
  );
}

function YourDriver({ id }: { id: string }): ReactNode {
  const { season, path, sealed } = useSeason();
  const kit = { ...useKit(), mine: [] };
  const { entrant, line, gaps, next, toDos } = useMemo(
    () => driverBrief(season, id, sealed),
    [season, id, sealed],
  );
  const outlook = useOutlook().data?.drivers.find((row) => row.id === id);
  const stakes = (proof: Proof<string> | undefined): string[] =>
    proof ? (proof.nextRace.length > 0 ? proof.nextRace : [proof.reason]) : [];
  return (
    <section className={styles.driver} aria-label={entrant.name}>
      <div className="stack-tight">
        <div className={styles.standing}>
          {line?.position && (
            <b className={styles.place} data-medal={line.position}>
              {t("figure.ordinal", { n: line.position })}
            </b>
          )}
          <EntrantName
            kit={kit}
            entrant={entrant}
            detail={line && tell(dotted([say("figure.points", { points: line.points }), entrant.team]))}
          />
          {line && <Explained kit={kit} question={whyPlaced(line)} reasons={line.reasons} />}
        </div>
        {gaps.length > 0 && (
          <ul className={`plain-list ${styles.gaps}`}>
            {gaps.map(({ above, text }) => (
              <Fact key={`${above}`} icon={above ? ArrowUp : ArrowDown}>
                {tell(text)}
              </Fact>
            ))}
          </ul>
        )}
      </div>
      <ul className={`ruled-list ${styles.facts}`}>
        {next && <Attendance n={next.n} id={id} />}
        {toDos.map(({ text, n }) => (
          <Fact key={text.code} icon={ClipboardPen}>
            <Badge tone="warn">{t("me.to-do")}</Badge>{" "}
            {n ? <Link to={`${path}/rounds/${n}/sheet`}>{tell(text)}</Link> : tell(text)}
          </Fact>
        ))}
        {next && (
          <Fact icon={Flag}>
            {tell(next.text)}{" "}
            {next.slot && <Explained kit={kit} question={whyOnGrid(next.slot)} reasons={next.slot.reasons} />}
          </Fact>
        )}
        {next && outlook && (
          <Fact icon={Trophy}>
            <TitleBadge kit={kit} season={season} row={outlook} /> {stakes(outlook.titleProof).join(" ")}
          </Fact>
        )}
        {next && outlook?.expulsion && outlook.expulsion !== "safe" && (
          <Fact icon={TriangleAlert}>
            <RiskBadge kit={kit} season={season} risk={outlook.expulsion} />{" "}
            {stakes(outlook.expulsionProof).join(" ")}
          </Fact>
        )}
      </ul>
    </section>
  );
}

/** It stays once it is answered, or the buttons below would move under the finger. */
function Attendance({ n, id }: { n: number; id: string }): ReactNode {
  const { season, path } = useSeason();
  const own = useOwnAnswer(n, id);
  if (!own) return null;
  return (
    <Fact icon={CalendarCheck}>
      {own.answer ? <AnswerBadge answer={own.answer} /> : <Badge tone="warn">{t("me.to-do")}</Badge>}{" "}
      <Link to={`${path}/rounds/${n}/answers`}>
        {t("answers.toDo", { answered: Boolean(own.answer), circuit: roundAt(season, n).circuit })}
      </Link>
    </Fact>
  );
}

function Fact({ icon: Icon, children }: { icon: LucideIcon; children: ReactNode }): ReactNode {
  return (
    <li className={styles.fact}>
      <Icon aria-hidden />
      <div>{children}</div>
    </li>
  );
}
