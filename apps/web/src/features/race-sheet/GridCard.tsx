import { counted, findDriver, hasStarted, ordinal, type RaceSheet } from "@pitboard/rules-core";
import { type ReactNode, useState } from "react";
import { useRound, useSeason } from "../../data/season";
import { Badge } from "../../ui/Badge";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { RuleLink } from "../../ui/RuleLink";
import { StartingGrid } from "../../ui/StartingGrid";
import { Why } from "../../ui/Why";
import { DiceRolls } from "./DiceRolls";
import { GridDialog } from "./GridDialog";

export function GridCard({ sheet }: { sheet: RaceSheet }): ReactNode {
  const { season, ruleset, rights } = useSeason();
  const { n, round } = useRound();
  const [byHand, setByHand] = useState(false);
  const nobodyPlaced = sheet.grid.every(({ position }) => position === 1);

  const boxes = sheet.grid.map(({ id, name, position, points, penalty, reasons }) => {
    const driver = findDriver(season, id);
    const atHome = driver && ruleset.homeRace?.(season, driver).round === n;
    const children = (
      <>
        {counted(points, "pt")}
        {Boolean(penalty) && <Badge tone="bad">Penalty {penalty}</Badge>}
        {atHome && <Badge tone="good">Home</Badge>}
      </>
    );
    const why = <Why question={`Why does ${name} start ${ordinal(position)}?`} reasons={reasons} />;
    return { id, name, position, children, why };
  });

  return (
    <Card
      title={hasStarted(round) ? "The grid, as raced" : "The grid"}
      action={<RuleLink rule={sheet.gridRule} />}
    >
      {!round.grid && <DiceRolls of="gridRolls" due={sheet.awaiting ? [] : sheet.gridRollsDue} />}
      {!nobodyPlaced && <StartingGrid boxes={boxes} />}
      {nobodyPlaced && sheet.awaiting && <p className="muted">It comes from the results before it.</p>}
      {rights.direct && (
        <Button variant="quiet" onClick={() => setByHand(true)}>
          <span className="muted small">Set the grid by hand…</span>
        </Button>
      )}
      {byHand && <GridDialog title="Set the grid by hand" onClose={() => setByHand(false)} />}
    </Card>
  );
}
