import { call, type SeasonSummary } from "@pitboard/contract";
import { type ReactNode, useRef } from "react";
import { Overtaken, onLatestLeague } from "../../data/latest";
import { useLeague } from "../../data/league";
import { useWrite } from "../../data/use-write";
import { t } from "../../language/words";
import { Card } from "../../ui/Card";
import { Refusal } from "../../ui/Refusal";
import { SortableList } from "../../ui/SortableList";
import styles from "./SeasonOrder.module.css";

const oldestFirst = (seasons: SeasonSummary[]): string[] => seasons.map(({ id }) => id).reverse();

/** Records, streaks and past winners go by this order. Each move is saved at once. */
export function SeasonOrder(): ReactNode {
  const { id, seasons } = useLeague();
  // Quick moves overlap, so the saved order may be one that was sent from here and is not yet on screen.
  const sent = useRef(new Set<string>());
  const move = useWrite((newestFirst: SeasonSummary[]) =>
    onLatestLeague(id)((latest, headers) => {
      const [saved, ids] = [`${oldestFirst(latest.seasons)}`, oldestFirst(newestFirst)];
      if (saved !== `${oldestFirst(seasons)}` && !sent.current.has(saved))
        throw new Overtaken(t("league.somebodyElseJust"));
      sent.current.add(`${ids}`);
      return call("PUT /leagues/{id}/season-order", { params: { id }, body: { ids }, headers });
    }),
  );
  if (seasons.length < 2) return null;
  return (
    <Card title={t("league.orderSeasons")}>
      <p className="muted">{t("league.newestFirstStreaks")}</p>
      <SortableList
        label={t("league.seasonsNewestFirst")}
        items={move.isPending ? move.variables : seasons}
        idOf={(season) => season.id}
        nameOf={({ name }) => name}
        onReorder={move.mutate}
      >
        {({ name }) => <p className={`display ${styles.name}`}>{name}</p>}
      </SortableList>
      <Refusal of={move} />
    </Card>
  );
}
