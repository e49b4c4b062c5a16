import { call } from "@pitboard/contract";
import {
  type Answers,
  driverName,
  nameIn,
  type Preparation,
  rollCallFrom,
  roundAt,
  type Season,
  sameFacts,
  takesAnswers,
} from "@pitboard/rules-core";
import { reminderPost } from "@pitboard/rules-core/documents";
import type { ReactNode } from "react";
import { Link, useNavigate } from "react-router";
import { Overtaken, onLatestRound } from "../../data/latest";
import { useRound, useSeason } from "../../data/season";
import { useWrite } from "../../data/use-write";
import { t, tell } from "../../language/words";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { Notice } from "../../ui/Notice";
import { Refusal } from "../../ui/Refusal";
import { toast } from "../../ui/Toasts";
import { Reminder } from "./Reminder";
import { useAnswers } from "./use-answers";

/** For the Director: who has yet to answer, a reminder, and the roll call that the answers make. */
export function AnswersSoFar({ onOwnPage = false }: { onOwnPage?: boolean }): ReactNode {
  const { id, season, rights } = useSeason();
  const { n, round, path, params } = useRound();
  const navigate = useNavigate();
  const { data } = useAnswers(n);
  const confirm = useWrite(
    ({ body, said }: { body: Preparation; said: Answers }) =>
      onLatestRound(
        id,
        season,
        n,
      )(({ season: latest }, headers) => {
        if (!sameFacts(rollCallFrom(latest, n, said), body)) throw new Overtaken();
        return call("PATCH /seasons/{id}/rounds/{n}/sheet", { params, body, headers });
      }),
    () => {
      toast(t("answers.confirmed"));
      if (onOwnPage) void navigate(`${path}/sheet`);
    },
  );
  if (!rights.direct || !data || !takesAnswers(season, round)) return null;

  const { answers } = data;
  const rollCall = rollCallFrom(season, n, answers);
  const toConfirm = (
    <>
      {rollCall && (
        <Notice
          tone="warn"
          action={
            <Button
              busy={confirm.isPending}
              onClick={() => confirm.mutate({ body: rollCall, said: answers })}
            >
              {t("answers.confirm")}
            </Button>
          }
        >
          {inWords(season, n, rollCall).join(" ")}
        </Notice>
      )}
      <Refusal of={confirm} />
    </>
  );
  // On the race sheet, the roll call itself shows what each driver said.
  if (!onOwnPage)
    return (
      <>
        <p className="small screen-only">
          <Link to={`${path}/answers`}>{data.given.length > 0 ? t("answers.all") : t("answers.ask")}</Link>
        </p>
        {toConfirm}
      </>
    );

  return (
    <Card title={t("answers.title")}>
      <ul className="plain-list stack-tight">
        {reminderPost(season, n, answers)
          .sections.flatMap(({ sentences = [] }) => sentences.map(tell))
          .map((sentence) => (
            <li key={sentence}>{sentence}</li>
          ))}
      </ul>
      {toConfirm}
      <Reminder {...data} />
    </Card>
  );
}

function inWords(season: Season, n: number, { absences = {}, away }: Preparation): string[] {
  const { away: were = [] } = roundAt(season, n);
  const only = (some: string[], others: string[]): string[] =>
    some.filter((id) => !others.includes(id)).map((id) => driverName(season, id));
  return [
    ...Object.entries(absences).map(([id, absence]) => {
      const name = nameIn([...season.teams, ...season.drivers], id);
      return absence ? t("answers.willBeAbsent", { name }) : t("answers.willBeBack", { name });
    }),
    ...only(away ?? were, were).map((name) => t("answers.willMiss", { name })),
    ...only(were, away ?? were).map((name) => t("answers.willBeBack", { name })),
  ];
}
