import type { Wording } from "@pitboard/rules-core";
import type { ReactNode } from "react";
import { Card } from "./Card";
import type { Drawn } from "./kit";

export function RaceNotesCard({ kit, notes }: Drawn & { notes: readonly Wording[] }): ReactNode {
  const { t, tell } = kit.words;
  if (notes.length === 0) return null;
  return (
    <Card title={t("round-page.notes")}>
      <ul className="ruled-list">
        {[...new Set(notes.map(tell))].map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
    </Card>
  );
}
