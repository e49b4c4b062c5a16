import { call } from "@pitboard/contract";
import { isWaivable, LIMITS, ruleName, rulesInPlay, scopeWords, type Waiver } from "@pitboard/rules-core";
import type { ReactNode } from "react";
import { onLatestRound } from "../../data/latest";
import { useSeason } from "../../data/season";
import { useStoredState } from "../../data/use-stored-state";
import { useWrite } from "../../data/use-write";
import { t, tell } from "../../language/words";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { SelectField, TextField } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { askingAboutHonours } from "../../ui/HonoursQuestion";
import { Refusal } from "../../ui/Refusal";
import { RuleLink } from "../../ui/RuleLink";
import { RulingList } from "./RulingList";
import { ScopeFields } from "./ScopeFields";

export function Waivers(): ReactNode {
  const { id, season } = useSeason();
  const [waiver = { rule: "", reason: "" }, setWaiver] = useStoredState<Waiver>(`waiver:${id}`);
  const add = (body: Waiver): Promise<unknown> =>
    askingAboutHonours((honours) =>
      onLatestRound(
        id,
        season,
        body.round,
      )(() => call("POST /seasons/{id}/waivers", { params: { id }, query: { honours }, body })),
    );
  const waive = useWrite(add, () => setWaiver(undefined));
  const rules = rulesInPlay(season).filter((rule) => isWaivable(rule.id));
  const chosen = rules.find((rule) => rule.id === waiver.rule);

  return (
    <Card title={t("settings.waivers")} action={<RuleLink rule="season.waivers" />}>
      <RulingList
        rulings={season.waivers}
        titleOf={(given) =>
          t("ui.rulingFor", { ruling: ruleName(given.rule), scope: scopeWords(season, given) })
        }
        textOf={({ reason }) => reason}
        withdraw={(body) =>
          askingAboutHonours((honours) =>
            call("POST /seasons/{id}/waivers/withdrawals", { params: { id }, query: { honours }, body }),
          )
        }
        reinstate={add}
      />
      <Form onSubmit={() => waive.mutate(waiver)}>
        <h3>{t("settings.newWaiver")}</h3>
        <SelectField<string>
          label={t("settings.rule")}
          required
          none={t("ui.choose")}
          hint={chosen && tell(chosen.text)}
          options={rules.map((rule) => ({ value: rule.id, label: tell(rule.title) }))}
          value={waiver.rule}
          onChange={(rule = "") => setWaiver({ ...waiver, rule })}
        />
        <ScopeFields
          value={waiver}
          drivers={season.drivers}
          nobody={t("settings.everyone")}
          noRound={t("settings.everyRound")}
          onChange={(scope) => setWaiver({ ...waiver, ...scope })}
        />
        <TextField
          label={t("ui.reason")}
          required
          maxLength={LIMITS.reasonLength}
          value={waiver.reason}
          onChange={(reason) => setWaiver({ ...waiver, reason })}
        />
        <Refusal of={waive} />
        <Button type="submit" busy={waive.isPending}>
          {t("settings.waiveTheRule")}
        </Button>
      </Form>
    </Card>
  );
}
