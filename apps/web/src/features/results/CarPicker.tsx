import {
  type FinishStatus,
  fieldAt,
  finishLabel,
  type ResultEntry,
  STATUS_CODES,
} from "@pitboard/rules-core";
import { type ReactNode, useState } from "react";
import { useRound, useSeason } from "../../data/season";
import { Card } from "../../ui/Card";
import { CarPad } from "../../ui/CarPad";
import { Choice } from "../../ui/Choice";
import { TextField } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { readCodes } from "./read-codes";

const PROMPTS: Record<FinishStatus, string> = {
  finished: "Tap the cars as they finished",
  retired: "Tap the retired, furthest first",
  disqualified: "Tap the disqualified",
  "did-not-start": "Tap the non-starters",
};

const STATUSES = [
  { value: "finished", label: "Finished" },
  { value: "retired", label: "Retired" },
  { value: "disqualified", label: STATUS_CODES.disqualified },
  { value: "did-not-start", label: STATUS_CODES["did-not-start"] },
] as const;

interface Props {
  /** In finishing order. */
  entries: ResultEntry[];
  onChange(entries: ResultEntry[]): void;
}

/** Adds cars to a result by a tap or by their codes. A second tap takes one out again. */
export function CarPicker({ entries, onChange }: Props): ReactNode {
  const { season, codeOf } = useSeason();
  const field = fieldAt(season, useRound().n);
  const [status, setStatus] = useState<FinishStatus>("finished");
  const [typed, setTyped] = useState({ text: "", fault: "" });
  const placeOf = (id: string): number => entries.findIndex(({ driverId }) => driverId === id);

  function tap(driverId: string): void {
    const index = placeOf(driverId);
    onChange(index < 0 ? [...entries, { driverId, status }] : entries.toSpliced(index, 1));
  }

  function take(text: string): void {
    const cars = field.map(({ id, name }) => ({ id, name, code: codeOf(id), placed: placeOf(id) >= 0 }));
    const { entries: added, status: reached, rest, fault = "" } = readCodes(text, cars, status);
    setStatus(reached);
    if (added.length > 0) onChange([...entries, ...added]);
    setTyped({ text: rest, fault });
  }

  return (
    <Card title={PROMPTS[status]}>
      <Choice label="The next cars tapped" hideLabel options={STATUSES} value={status} onChange={setStatus} />
      <CarPad
        label="Cars"
        drivers={field}
        onTap={tap}
        markOf={(id) => {
          const entry = entries[placeOf(id)];
          return entry && finishLabel({ status: entry.status, place: placeOf(id) + 1 });
        }}
      />
      <Form onSubmit={() => take(typed.text)}>
        <TextField
          label="Or type their codes"
          hint={
            <span role="status">
              {typed.fault || "A space or Enter adds each. After DNF, DSQ or DNS, the rest get that status."}
            </span>
          }
          placeholder={field
            .slice(0, 3)
            .map(({ id }) => codeOf(id))
            .join(" ")}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          aria-invalid={Boolean(typed.fault)}
          value={typed.text}
          onChange={(text) =>
            /[\s,;]$/.test(text) && text.length > typed.text.length
              ? take(text)
              : setTyped({ text, fault: "" })
          }
        />
      </Form>
    </Card>
  );
}
