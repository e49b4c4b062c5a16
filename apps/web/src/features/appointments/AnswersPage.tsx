import { ANSWERS, driversAsked, playsAs, takesAnswers } from "@pitboard/rules-core";
import type { ReactNode } from "react";
import { useLocation } from "react-router";
import { useRound, useSeason } from "../../data/season";
import { t } from "../../language/words";
import { LinkButton } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { DriverName } from "../../ui/Entrant";
import { SelectField } from "../../ui/Field";
import { Loaded } from "../../ui/Loaded";
import { Notice } from "../../ui/Notice";
import { Refusal } from "../../ui/Refusal";
import { AnswerBadge } from "./AnswerBadge";
import styles from "./Answers.module.css";
import { AnswersSoFar } from "./AnswersSoFar";
import { AppointmentHeader } from "./AppointmentHeader";
import { FeedAddress } from "./FeedAddress";
import { type RoundAnswers, useAnswering, useAnswers } from "./use-answers";
import { YourAnswer } from "./YourAnswer";

/** The page behind the link in the chat. The address holds no secret: the phone knows whose cars it has. */
export function AnswersPage(): ReactNode {
  const { season, rights } = useSeason();
  const { n, round, path } = useRound();
  const query = useAnswers(n);
  const open = takesAnswers(season, round);
  const hasCars = driversAsked(season, n).some((driver) => playsAs(rights, driver));
  return (
    <div className="stack narrow">
      <AppointmentHeader eyebrow={t("round.numbered", { n })} round={round} />
      {!open && (
        <Notice action={<LinkButton to={path}>{t("answers.toRound")}</LinkButton>}>
          {t("answers.closed")}
        </Notice>
      )}
      {open && !hasCars && !rights.direct && <WhoAreYou />}
      <YourAnswer n={n} onOwnPage />
      {rights.play && (
        <Loaded query={query}>
          {(said) => (
            <>
              {open && rights.direct && <AnswersSoFar onOwnPage />}
              <Replies {...said} editable={open && rights.direct} />
              <Card title={t("feed-link.title")}>
                <p className="muted">{t("feed-link.why")}</p>
                <div className="row">
                  <FeedAddress />
                </div>
              </Card>
            </>
          )}
        </Loaded>
      )}
    </div>
  );
}

function WhoAreYou(): ReactNode {
  const { rights } = useSeason();
  const { pathname } = useLocation();
  if (rights.play) return <Notice>{t("answers.noCars")}</Notice>;
  const signIn = (
    <LinkButton to="/sign-in" state={{ from: pathname }}>
      {t("ui.signIn")}
    </LinkButton>
  );
  return <Notice action={signIn}>{t("answers.whoAreYou")}</Notice>;
}

function Replies({ given, answers, editable }: RoundAnswers & { editable: boolean }): ReactNode {
  const { season } = useSeason();
  const { n } = useRound();
  const answering = useAnswering(n);
  return (
    <Card title={t("answers.everybody")}>
      {editable && <p className="muted small">{t("answers.noteReplies")}</p>}
      <ul className="ruled-list">
        {driversAsked(season, n).map(({ id, name, player }) => {
          const by = given.find(({ driverId }) => driverId === id)?.by;
          const sending = answering.isPending ? answering.variables[id] : undefined;
          const answer = sending === undefined ? answers[id] : (sending ?? undefined);
          return (
            <li key={id} className={styles.reply}>
              <DriverName id={id} detail={editable && by ? t("answers.givenBy", { by }) : player} />
              {editable ? (
                <SelectField
                  label={t("answers.answerOf", { name })}
                  hideLabel
                  none={t("answer.is", { answer: undefined })}
                  options={ANSWERS.map((value) => ({ value, label: t("answer.is", { answer: value }) }))}
                  value={answer}
                  onChange={(noted) => answering.mutate({ [id]: noted ?? null })}
                />
              ) : (
                <span>
                  <AnswerBadge answer={answer} />
                </span>
              )}
            </li>
          );
        })}
      </ul>
      <Refusal of={answering} />
    </Card>
  );
}
