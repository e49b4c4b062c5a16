import { call } from "@pitboard/contract";
import type { ReactNode } from "react";
import { useSeason } from "../../data/season";
import { Card } from "../../ui/Card";
import { RulesFields } from "./RulesFields";
import { SectionForm, type SectionProps } from "./SectionForm";

export function RulesSection(props: SectionProps): ReactNode {
  const { id, season, ruleset } = useSeason();
  const { name, director = "", options } = season;
  return (
    <SectionForm
      name="rules"
      saved={{ name, director, options }}
      save={(body) => call("PATCH /seasons/{id}", { params: { id }, body })}
      {...props}
    >
      {(value, onChange) => (
        <Card title={ruleset.name}>
          <RulesFields
            ruleset={ruleset}
            value={value}
            onChange={onChange}
            scoringOpen={season.status !== "draft"}
          />
        </Card>
      )}
    </SectionForm>
  );
}
