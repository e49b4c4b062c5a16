import { call } from "@pitboard/contract";
import {
  fieldAt,
  findDriver,
  isRobot,
  LIMITS,
  type Replacement,
  racesIn,
  remainingRounds,
  roundName,
  sameName,
} from "@pitboard/rules-core";
import { Replace } from "lucide-react";
import { type ReactNode, useState } from "react";
import { onLatestRound } from "../../data/latest";
import { useSeason } from "../../data/season";
import { useStoredState } from "../../data/use-stored-state";
import { useWrite } from "../../data/use-write";
import { t } from "../../language/words";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { SelectField, TextField } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { Refusal } from "../../ui/Refusal";
import { Declarations } from "../set-up/Declarations";

export function ReplaceDriver(): ReactNode {
  const rounds = remainingRounds(useSeason().season).filter((n) => n > 1);
  const [open, setOpen] = useState(false);
  if (rounds.length === 0) return null;
  return (
    <div className="row">
      <Button icon={Replace} onClick={() => setOpen(true)}>
        {t("settings.replaceADriver")}
      </Button>
      <span className="muted small">{t("settings.changeDriverFrom")}</span>
      {open && <ReplacementDialog rounds={rounds} onClose={() => setOpen(false)} />}
    </div>
  );
}

function ReplacementDialog({ rounds, onClose }: { rounds: number[]; onClose(): void }): ReactNode {
  const { id, season } = useSeason();
  const blank: Replacement = { driverId: "", fromRound: rounds[0] ?? 0, newcomer: { name: "" }, reason: "" };
  const [typed = blank, setBody] = useStoredState<Replacement>(`replacement:${id}`);
  // The round of an old draft may have been raced since.
  const body = rounds.includes(typed.fromRound) ? typed : { ...typed, fromRound: blank.fromRound };
  const leaving = findDriver(season, body.driverId);
  const away = season.drivers.filter((driver) => !racesIn(driver, body.fromRound));
  const returning = away.find(({ name }) => sameName(name, body.newcomer.name));
  const declares = !returning && !(leaving && isRobot(season, leaving));
  const newcomer = declares ? body.newcomer : { name: body.newcomer.name };
  const replace = useWrite(
    () =>
      onLatestRound(
        id,
        season,
        body.fromRound,
      )(() => call("POST /seasons/{id}/replacements", { params: { id }, body: { ...body, newcomer } })),
    () => {
      setBody(undefined);
      onClose();
    },
  );
  const setNewcomer = (changes: Partial<Replacement["newcomer"]>): void =>
    setBody({ ...body, newcomer: { ...body.newcomer, ...changes } });

  return (
    <Dialog title={t("settings.replaceADriver")} onClose={onClose}>
      <Form onSubmit={replace.mutate}>
        <div className="fields">
          <SelectField
            label={t("settings.whoLeaves")}
            required
            none={t("ui.choose")}
            options={fieldAt(season, body.fromRound).map((driver) => ({
              value: driver.id,
              label: driver.name,
            }))}
            value={body.driverId}
            onChange={(driverId = "") => setBody({ ...body, driverId })}
          />
          <SelectField
            label={t("settings.newcomersFirstRace")}
            options={rounds.map((n) => ({
              value: `${n}`,
              label: t("settings.roundOption", { round: roundName(season, n) }),
            }))}
            value={`${body.fromRound}`}
            onChange={(n) => setBody({ ...body, fromRound: Number(n) })}
          />
          <TextField
            label={t("settings.theNewcomer")}
            required
            suggestions={away.map(({ name }) => name)}
            hint={returning && t("settings.comesBackTheir", { name: returning.name })}
            maxLength={LIMITS.nameLength}
            value={body.newcomer.name}
            onChange={(name) => setNewcomer({ name })}
          />
          {declares && <Declarations value={body.newcomer} onChange={setNewcomer} />}
        </div>
        <TextField
          label={t("ui.reason")}
          hint={t("settings.takesWaiverWhich")}
          required
          maxLength={LIMITS.reasonLength}
          value={body.reason}
          onChange={(reason) => setBody({ ...body, reason })}
        />
        <Refusal of={replace} />
        <Button type="submit" variant="primary" busy={replace.isPending}>
          {t("settings.replace")}
        </Button>
      </Form>
    </Dialog>
  );
}
