import { call, type Roster } from "@pitboard/contract";
import type { ReactNode } from "react";
import { useLeague } from "../../data/league";
import { useWrite } from "../../data/use-write";
import { t } from "../../language/words";
import { Card } from "../../ui/Card";
import { ListRow, RowAction } from "../../ui/ListRow";
import { Refusal } from "../../ui/Refusal";
import { toast } from "../../ui/Toasts";

export function Merges({ merges }: Pick<Roster, "merges">): ReactNode {
  const { id } = useLeague();
  const undo = useWrite(
    (mergeId: string) => call("DELETE /leagues/{id}/merges/{mergeId}", { params: { id, mergeId } }),
    () => toast(t("roster.theyTwoAgain")),
  );
  if (merges.length === 0) return null;
  return (
    <Card title={t("roster.merges")}>
      <ul className="ruled-list">
        {merges.map((merge) => {
          const { duplicate, keeper } = merge;
          return (
            <ListRow
              key={merge.id}
              name={t("roster.mergedInto", { duplicate, keeper })}
              detail={t("roster.moment", { at: merge.at })}
            >
              <RowAction
                label={t("ui.undo")}
                inFull={t("roster.undoMergeInto", { duplicate, keeper })}
                busy={undo.isPending}
                onClick={() => undo.mutate(merge.id)}
              />
            </ListRow>
          );
        })}
      </ul>
      <Refusal of={undo} />
    </Card>
  );
}
