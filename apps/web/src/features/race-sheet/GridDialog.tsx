import { call } from "@pitboard/contract";
import { fieldAt } from "@pitboard/rules-core";
import type { ReactNode } from "react";
import { useRound, useSeason } from "../../data/season";
import { useStoredState } from "../../data/use-stored-state";
import { useWrite } from "../../data/use-write";
import { Button } from "../../ui/Button";
import { CarPad } from "../../ui/CarPad";
import { Dialog } from "../../ui/Dialog";
import { Refusal } from "../../ui/Refusal";

export function GridDialog({ title, onClose }: { title: string; onClose(): void }): ReactNode {
  const { season } = useSeason();
  const { n, round, params } = useRound();
  const [order = round.grid ?? [], setOrder] = useStoredState<string[]>(`grid:${round.id}`);
  const save = useWrite(
    (grid: string[]) => call("PUT /seasons/{id}/rounds/{n}/grid", { params, body: { grid } }),
    () => {
      setOrder(undefined);
      onClose();
    },
  );
  return (
    <Dialog title={title} onClose={onClose}>
      <p className="muted">Tap the cars from pole backwards. Tap one again to take it out.</p>
      <CarPad
        label="Cars"
        drivers={fieldAt(season, n)}
        markOf={(id) => (order.includes(id) ? `${order.indexOf(id) + 1}` : undefined)}
        onTap={(id) => setOrder(order.includes(id) ? order.filter((other) => other !== id) : [...order, id])}
      />
      <Refusal of={save} />
      <div className="row">
        <Button
          variant="primary"
          disabled={order.length === 0}
          busy={save.isPending}
          onClick={() => save.mutate(order)}
        >
          Save the grid
        </Button>
        <Button onClick={() => setOrder([])}>Start again</Button>
        {round.grid && !round.started && (
          <Button variant="danger" onClick={() => save.mutate([])}>
            Remove it
          </Button>
        )}
      </div>
    </Dialog>
  );
}
