import { call } from "@pitboard/contract";
import { type Adjustment, LIMITS, previousRace, type Scope, say, scopeWords } from "@pitboard/rules-core";
import type { ReactNode } from "react";
import { onLatestRound } from "../../data/latest";
import { useSeason } from "../../data/season";
import { useStoredState } from "../../data/use-stored-state";
import { useWrite } from "../../data/use-write";
import { t } from "../../language/words";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { Choice } from "../../ui/Choice";
import { type Option, TextField } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { askingAboutHonours } from "../../ui/HonoursQuestion";
import { Refusal } from "../../ui/Refusal";
import { RuleLink } from "../../ui/RuleLink";
import { RulingList } from "./RulingList";
import { ScopeFields } from "./ScopeFields";

// A choice rather than a minus sign, which a phone's number pad may not have.
const directions = (): Option[] => [
  { value: "deduct", label: t("settings.deduct") },
  { value: "add", label: t("settings.add") },
];

export function Adjustments(): ReactNode {
  const { id, season } = useSeason();
  const blank = {
    scope: { round: previousRace(season) } as Scope,
    direction: "deduct",
    points: "",
    reason: "",
  };
  const [typed = blank, setTyped] = useStoredState<typeof blank>(`adjustment:${id}`);
  const add = (body: Adjustment): Promise<unknown> =>
    askingAboutHonours((honours) =>
      onLatestRound(
        id,
        season,
        body.round,
      )(() => call("POST /seasons/{id}/adjustments", { params: { id }, query: { honours }, body })),
    );
  const adjust = useWrite(add, () => setTyped(undefined));
  const { scope, direction, points, reason } = typed;

  return (
    <Card title={t("settings.pointsAdjustments")} action={<RuleLink rule="scoring.adjustments" />}>
      <RulingList
        rulings={season.adjustments}
        titleOf={(adjustment) =>
          t("ui.rulingFor", {
            ruling: say("settings.signed", { points: adjustment.points }),
            scope: scopeWords(season, adjustment),
          })
        }
        textOf={(adjustment) => adjustment.reason}
        withdraw={(body) =>
          askingAboutHonours((honours) =>
            call("POST /seasons/{id}/adjustments/withdrawals", { params: { id }, query: { honours }, body }),
          )
        }
        reinstate={add}
      />
      <Form
        onSubmit={() =>
          adjust.mutate({ ...scope, reason, points: Number(points) * (direction === "add" ? 1 : -1) })
        }
      >
        <h3>{t("settings.newAdjustment")}</h3>
        <ScopeFields
          value={scope}
          drivers={season.drivers.filter(({ role }) => role !== "guest")}
          noRound={t("settings.fromTheStart")}
          onChange={(changed) => setTyped({ ...typed, scope: changed })}
        />
        <div className="fields">
          <Choice
            label={t("settings.addOrDeduct")}
            options={directions()}
            value={direction}
            onChange={(changed) => setTyped({ ...typed, direction: changed })}
          />
          <TextField
            label={t("settings.points")}
            type="number"
            required
            min={0}
            max={LIMITS.points}
            step="any"
            value={points}
            onChange={(changed) => setTyped({ ...typed, points: changed })}
          />
        </div>
        <TextField
          label={t("ui.reason")}
          required
          maxLength={LIMITS.reasonLength}
          value={reason}
          onChange={(changed) => setTyped({ ...typed, reason: changed })}
        />
        <Refusal of={adjust} />
        <Button type="submit" busy={adjust.isPending}>
          {t("settings.adjustThePoints")}
        </Button>
      </Form>
    </Card>
  );
}
