import { movement, previousRace, roundLabel, roundNumbers, standings, wasRun } from "@pitboard/rules-core";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { useSeason } from "../../data/season";
import { Card } from "../../ui/Card";
import { SelectField } from "../../ui/Field";
import { PageHeader } from "../../ui/PageHeader";
import { ScoringNotes } from "./ScoringNotes";
import { CHAMPIONSHIPS, StandingsTable } from "./StandingsTable";

export function StandingsPage(): ReactNode {
  const { season } = useSeason();
  const [search, setSearch] = useSearchParams();
  const run = roundNumbers(season, wasRun);
  const after = run.find((n) => `${n}` === search.get("after"));
  const shown = after ?? previousRace(season);
  const tables = standings(season, after);
  const moves = movement(season, after);

  const asOf = run.length > 1 && (
    <SelectField
      label="As of"
      hideLabel
      none="Latest"
      options={run.slice(0, -1).map((n) => ({ value: `${n}`, label: `After ${roundLabel(season, n)}` }))}
      value={after?.toString()}
      onChange={(value) => setSearch(value ? { after: value } : {}, { preventScrollReset: true })}
    />
  );
  return (
    <>
      <PageHeader
        title="Standings"
        eyebrow={shown ? `After ${roundLabel(season, shown)}` : "Before the first race"}
        actions={asOf}
      />
      {CHAMPIONSHIPS.filter(({ key }) => tables[key].length > 0).map(({ key, title }) => (
        <Card key={key} title={title} flush>
          <StandingsTable
            championship={key}
            rows={tables[key]}
            moves={moves[key]}
            rounds={roundNumbers(season)}
          />
        </Card>
      ))}
      <ScoringNotes after={after} />
    </>
  );
}
