import type { SeasonRef, Statistics } from "@pitboard/rules-core/careers";
import { COLUMNS } from "@pitboard/rules-core/documents";
import type { ReactNode } from "react";
import { Card } from "../Card";
import type { Drawn } from "../kit";
import { Badge, Position } from "../parts";
import { type Column, FiguresTable, RACE_FIGURES } from "./FiguresTable";
import { SeasonLink } from "./HistoryLink";

type SeasonRow = SeasonRef & Statistics & { position?: number; expelled?: boolean };

/** A driver's or a team's seasons, latest first, each with any `company`: the teams, or the drivers. */
export function SeasonsCard<Row extends SeasonRow>({
  kit,
  seasons,
  company,
}: Drawn & {
  seasons: readonly Row[];
  company?: Column<Row>;
}): ReactNode {
  const { t } = kit.words;
  const named = (season: Row): ReactNode => (
    <>
      <SeasonLink kit={kit} of={season} />{" "}
      {season.titles > 0 && <Badge tone="gold">{t("career.champion")}</Badge>}{" "}
      {season.expelled && <Badge tone="bad">{t("career.expelled")}</Badge>}
    </>
  );
  if (seasons.length === 0) return <p className="muted">{t("career.no-seasons")}</p>;
  return (
    <Card title={t("career.seasons")} flush>
      <FiguresTable
        kit={kit}
        label={t("career.seasons")}
        rows={seasons.toReversed()}
        keyOf={({ seasonId }) => seasonId}
        columns={[
          { title: t("career.season"), of: named },
          {
            title: COLUMNS.position,
            cell: "centre",
            of: ({ position }) => (position ? <Position value={position} /> : "–"),
          },
          ...RACE_FIGURES,
          ...(company ? [{ ...company, folded: company.of }] : []),
        ]}
      />
    </Card>
  );
}
