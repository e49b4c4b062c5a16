import { type ResultEntry, resultText } from "@pitboard/rules-core";
import { type ReactNode, useEffect, useRef } from "react";
import { useSeason } from "../../data/season";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { Notice } from "../../ui/Notice";

interface Props {
  mine: ResultEntry[];
  theirs: ResultEntry[];
  onKeepTheirs(): void;
  onSaveMine(): void;
}

export function ResultConflict({ mine, theirs, onKeepTheirs, onSaveMine }: Props): ReactNode {
  const { season } = useSeason();
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => void top.current?.scrollIntoView({ block: "start" }), []);
  const version = (title: string, entries: ResultEntry[], action: string, choose: () => void): ReactNode => (
    <Card title={title}>
      {entries.length === 0 && <p className="muted">No result.</p>}
      <ol>
        {entries.map((entry) => (
          <li key={entry.driverId}>{resultText(season, [entry])}</li>
        ))}
      </ol>
      <Button onClick={choose}>{action}</Button>
    </Card>
  );
  return (
    <div ref={top} className="stack">
      <Notice tone="bad">
        Somebody else changed this result while you were entering yours. If you save yours, theirs stays in
        the history.
      </Notice>
      <div className="columns">
        {version("Theirs", theirs, "Keep theirs", onKeepTheirs)}
        {version("Yours", mine, "Save mine", onSaveMine)}
      </div>
    </div>
  );
}
