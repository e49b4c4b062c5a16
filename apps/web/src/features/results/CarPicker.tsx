import {
  deadHeatsIn,
  FINISH_STATUSES,
  type FinishStatus,
  fieldAt,
  findDriver,
  finishLabel,
  type Message,
  type ResultEntry,
  ranksOf,
  STATUS_CODES,
  skippedIn,
} from "@pitboard/rules-core";
import { type ClipboardEvent, type ReactNode, useState } from "react";
import { useRound, useSeason } from "../../data/season";
import { t, tell } from "../../language/words";
import { Card } from "../../ui/Card";
import { CarPad } from "../../ui/CarPad";
import { Choice } from "../../ui/Choice";
import { TextField } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { AnotherCar } from "./AnotherCar";
import type { PastedListDialog } from "./PastedListDialog";
import { readCodes } from "./read-codes";

interface Props {
  /** In finishing order. */
  entries: ResultEntry[];
  onChange(entries: ResultEntry[]): void;
}

/** Adds cars to a result by a tap or by their codes. A second tap takes one out again. */
export function CarPicker({ entries, onChange }: Props): ReactNode {
  const { season, codeOf } = useSeason();
  const { n } = useRound();
  const called = fieldAt(season, n);
  const field = [
    ...new Set([...called, ...entries.flatMap(({ driverId }) => findDriver(season, driverId) ?? [])]),
  ];
  const ranks = ranksOf(entries, skippedIn(season));
  const deadHeats = deadHeatsIn(ranks);
  const [status, setStatus] = useState<FinishStatus>("finished");
  const [typed, setTyped] = useState<{ text: string; fault?: Message; note?: Message }>({ text: "" });
  const [unsettled, setUnsettled] = useState<{ text: string; Dialog: typeof PastedListDialog }>();
  const placeOf = (id: string): number => entries.findIndex(({ driverId }) => driverId === id);

  function tap(driverId: string): void {
    const index = placeOf(driverId);
    onChange(index < 0 ? [...entries, { driverId, status }] : entries.toSpliced(index, 1));
  }

  function take(text: string): void {
    const cars = field.map(({ id, name }) => ({ id, name, code: codeOf(id), placed: placeOf(id) >= 0 }));
    const { entries: added, status: reached, rest, fault } = readCodes(text, cars, status);
    setStatus(reached);
    if (added.length > 0) onChange([...entries, ...added]);
    setTyped({ text: rest, fault });
  }

  /** A list of names is the whole result. */
  function paste(event: ClipboardEvent): void {
    const text = event.clipboardData.getData("text").trim();
    const codes = new Set([...field.map(({ id }) => codeOf(id)), ...Object.values(STATUS_CODES)]);
    const areCodes = text.split(/[\s,;]+/).every((word) => codes.has(word.toUpperCase()));
    if (!/[\n\t,;>]|^1\b/.test(text)) return;
    event.preventDefault();
    if (areCodes) take(text);
    else
      import("./pasted-list").then(
        ({ listedResult, PastedListDialog }) => {
          const { entries: listed, notes } = listedResult(season, n, text);
          if (listed) onChange(listed);
          else setUnsettled({ text, Dialog: PastedListDialog });
          setTyped({ text: "", note: listed && notes[0] });
        },
        () => take(text),
      );
  }

  const said = typed.fault ?? typed.note;
  return (
    <Card title={t(`results.prompt.${status}`)}>
      <Choice
        label={t("results.nextCarsTapped")}
        hideLabel
        options={FINISH_STATUSES.map((value) => ({
          value,
          label:
            value === "finished" || value === "retired"
              ? t(`results.status.${value}`)
              : t(`status-code.${value}`),
        }))}
        value={status}
        onChange={setStatus}
      />
      <CarPad
        label={t("results.cars")}
        drivers={field}
        onTap={tap}
        markOf={(id) => {
          const entry = entries[placeOf(id)];
          const rank = ranks[placeOf(id)];
          return (
            entry &&
            finishLabel({ status: entry.status, place: rank, deadHeat: deadHeats.has(rank) || undefined })
          );
        }}
      />
      <Form onSubmit={() => take(typed.text)}>
        <TextField
          label={t("results.typeTheirCodes")}
          hint={
            <span role="status">
              {said ? (
                tell(said)
              ) : (
                <>
                  {t("results.spaceEnterAdds")} {t("results.pasteAList")}
                </>
              )}
            </span>
          }
          placeholder={field
            .slice(0, 3)
            .map(({ id }) => codeOf(id))
            .join(" ")}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          onPaste={paste}
          aria-invalid={Boolean(typed.fault)}
          value={typed.text}
          onChange={(text) =>
            /[\s,;]$/.test(text) && text.length > typed.text.length ? take(text) : setTyped({ text })
          }
        />
      </Form>
      <AnotherCar field={field} onAdd={(driverId) => placeOf(driverId) < 0 && tap(driverId)} />
      {unsettled && (
        <unsettled.Dialog
          pasted={unsettled.text}
          onUse={(listed) => {
            onChange(listed);
            setUnsettled(undefined);
          }}
          onClose={() => setUnsettled(undefined)}
        />
      )}
    </Card>
  );
}
