import { call } from "@pitboard/contract";
import {
  type DirectorsDecision,
  driverName,
  LIMITS,
  roundName,
  roundNumbers,
  ruleName,
  rulesInPlay,
  say,
  series,
} from "@pitboard/rules-core";
import type { ReactNode } from "react";
import { onLatestRound } from "../../data/latest";
import { useSeason } from "../../data/season";
import { useStoredState } from "../../data/use-stored-state";
import { useWrite } from "../../data/use-write";
import { t, tell } from "../../language/words";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { Choice } from "../../ui/Choice";
import { SelectField, TextField } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { Refusal } from "../../ui/Refusal";
import { RulingList } from "./RulingList";

/** Today on this device's calendar: Sweden writes dates the ISO way. */
const today = (): string => new Date().toLocaleDateString("sv");

/** Disputes that the Director has settled, with no change to the points. */
export function Decisions(): ReactNode {
  const { id, season } = useSeason();
  const blank: DirectorsDecision = { kind: "note", date: today(), text: "" };
  const [typed = blank, setTyped] = useStoredState<DirectorsDecision>(`decision:${id}`);
  const set = (changes: Partial<DirectorsDecision>): void => setTyped({ ...typed, ...changes });
  const add = (body: DirectorsDecision): Promise<unknown> =>
    onLatestRound(
      id,
      season,
      body.round,
    )(() => call("POST /seasons/{id}/decisions", { params: { id }, body }));
  const record = useWrite(add, () => setTyped(undefined));
  const kindName = (kind: DirectorsDecision["kind"]): string => t("settings.kind", { kind });
  const titleOf = ({ kind, date, round, driverId, rule }: DirectorsDecision): string =>
    tell(
      series([
        kindName(kind),
        say("settings.day", { date }),
        driverId && driverName(season, driverId),
        round ? roundName(season, round) : undefined,
        rule && ruleName(rule),
      ]),
    );
  return (
    <Card title={t("settings.decisions")}>
      <p className="muted">{t("settings.noteWarningSettles")}</p>
      <RulingList
        rulings={season.decisions ?? []}
        titleOf={titleOf}
        textOf={({ text }) => text}
        withdraw={(body) => call("POST /seasons/{id}/decisions/withdrawals", { params: { id }, body })}
        reinstate={add}
      />
      <Form onSubmit={() => record.mutate(typed)}>
        <h3>{t("settings.newDecision")}</h3>
        <div className="fields">
          <Choice
            label={t("settings.itIsA")}
            options={(["note", "warning"] as const).map((value) => ({ value, label: kindName(value) }))}
            value={typed.kind}
            onChange={(kind) => set({ kind })}
          />
          <TextField
            type="date"
            label={t("settings.decidedOn")}
            required
            min="1900-01-01"
            max="9999-12-31"
            value={typed.date}
            onChange={(date) => set({ date })}
          />
          <SelectField
            label={t("settings.aboutTheRace")}
            none={t("settings.noRaceParticular")}
            options={roundNumbers(season).map((n) => ({
              value: `${n}`,
              label: t("settings.roundOption", { round: roundName(season, n) }),
            }))}
            value={typed.round?.toString()}
            onChange={(n) => set({ round: n ? Number(n) : undefined })}
          />
          <SelectField
            label={t("settings.aboutTheDriver")}
            none={t("settings.nobodyInParticular")}
            options={season.drivers.map((driver) => ({ value: driver.id, label: driver.name }))}
            value={typed.driverId}
            onChange={(driverId) => set({ driverId })}
          />
        </div>
        <SelectField<string>
          label={t("settings.aboutTheRule")}
          none={t("settings.noRuleParticular")}
          options={rulesInPlay(season).map((rule) => ({ value: rule.id, label: tell(rule.title) }))}
          value={typed.rule}
          onChange={(rule) => set({ rule })}
        />
        <TextField
          label={t("settings.whatWasDecided")}
          required
          maxLength={LIMITS.reasonLength}
          value={typed.text}
          onChange={(text) => set({ text })}
        />
        <Refusal of={record} />
        <Button type="submit" busy={record.isPending}>
          {t("settings.recordTheDecision")}
        </Button>
      </Form>
    </Card>
  );
}
