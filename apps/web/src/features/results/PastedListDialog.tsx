import { driverName, type ResultEntry, STATUS_CODES } from "@pitboard/rules-core";
import { listedResult, type SheetChoices } from "@pitboard/rules-core/import";
import { UserPlus } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { enterNewcomer } from "../../data/newcomers";
import { useRound, useSeason } from "../../data/season";
import { useWrite } from "../../data/use-write";
import { t, tell } from "../../language/words";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { TextArea } from "../../ui/Field";
import { Notice } from "../../ui/Notice";
import { Refusal } from "../../ui/Refusal";
import { QuestionFields } from "../sheet-questions/QuestionFields";

interface Props {
  pasted: string;
  onUse(entries: ResultEntry[]): void;
  onClose(): void;
}

/** For a pasted list that is not yet a result: its questions, its strangers, and the list itself to correct. */
export function PastedListDialog({ pasted, onUse, onClose }: Props): ReactNode {
  const { id, season, rights } = useSeason();
  const { n } = useRound();
  const [list, setList] = useState(pasted);
  const [answers, setAnswers] = useState<SheetChoices>({});
  const { entries, questions, faults, strangers, notes } = useMemo(
    () => listedResult(season, n, list, answers),
    [season, n, list, answers],
  );
  const [needsCorrecting] = useState(faults.length > 0);
  const enter = useWrite((name: string) => enterNewcomer(id, { name, role: "guest" }));
  const carOf = ({ driverId, status, tied }: ResultEntry): string => {
    const name = `${tied ? "= " : ""}${driverName(season, driverId)}`;
    return status === "finished" ? name : `${name} (${STATUS_CODES[status]})`;
  };

  return (
    <Dialog title={t("results.list.title")} onClose={onClose}>
      <QuestionFields questions={questions} choices={answers} onChoose={setAnswers} />
      {strangers.map((name) => (
        <Notice
          key={name}
          tone="warn"
          action={
            rights.direct && (
              <Button icon={UserPlus} busy={enter.isPending} onClick={() => enter.mutate(name)}>
                {t("results.list.addAsGuest", { name })}
              </Button>
            )
          }
        >
          {t("results.list.stranger", { name })}
        </Notice>
      ))}
      <Refusal of={enter} />
      {[...new Set([...faults, ...(entries ? notes : [])].map(tell))].map((remark) => (
        <Notice key={remark} tone="warn">
          {remark}
        </Notice>
      ))}
      <details open={needsCorrecting}>
        <summary>{t("results.list.correct")}</summary>
        <TextArea
          label={t("results.list.label")}
          rows={6}
          value={list}
          onChange={(typed) => {
            setList(typed);
            // These answers go by a line's number, which typing can change.
            setAnswers({ ...answers, row: undefined, retirement: undefined });
          }}
        />
      </details>
      {entries && <p>{entries.map(carOf).join(", ")}</p>}
      <Button variant="primary" disabled={!entries} onClick={() => entries && onUse(entries)}>
        {t("results.list.use")}
      </Button>
    </Dialog>
  );
}
