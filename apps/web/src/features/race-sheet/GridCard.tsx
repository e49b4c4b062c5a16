import {
  carOf,
  driverName,
  findDriver,
  hasStarted,
  optionsOf,
  type RaceSheet,
  wordsForOption,
} from "@pitboard/rules-core";
import { type ReactNode, useState } from "react";
import { useRound, useSeason } from "../../data/season";
import { t, tell } from "../../language/words";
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
  const nobodyPlaced = sheet.grid.every(({ id, position }) => position === 1 || round.guests?.includes(id));
  const isOpening = sheet.gridRule === ruleset.startingOrder?.rules.opening && !sheet.awaiting;
  const byPoints = !isOpening && ruleset.startingOrder?.grid.endsWith("standings");

  const boxes = sheet.grid.map(({ id, name, position, points, penalty, reasons }) => {
    const driver = findDriver(season, id);
    const atHome = driver && ruleset.homeRace?.(season, driver).round === n;
    const children = (
      <>
        {byPoints && driver?.role !== "guest" && t("sheet.pts", { points })}
        {driver?.role === "guest" && <Badge tone="info">{t("set-up.role.guest")}</Badge>}
        {carOf(round, id) !== id && (
          <Badge tone="info">{t("sheet.inCarOf", { name: driverName(season, carOf(round, id)) })}</Badge>
        )}
        {Boolean(penalty) && <Badge tone="bad">{t("sheet.penalty", { penalty })}</Badge>}
        {atHome && <Badge tone="good">{t("sheet.home")}</Badge>}
      </>
    );
    const why = <Why question={t("sheet.whyDoesStart", { name, position })} reasons={reasons} />;
    return { id, name, position, children, why };
  });

  return (
    <Card
      title={hasStarted(round) ? t("sheet.gridRaced") : t("sheet.theGrid")}
      action={<RuleLink rule={sheet.gridRule} />}
    >
      {!round.grid && (
        <p className="muted small">
          {isOpening
            ? t("sheet.firstRaceByDice")
            : tell(wordsForOption(ruleset, optionsOf(season), "grid").text)}
        </p>
      )}
      {!round.grid && <DiceRolls of="gridRolls" due={sheet.awaiting ? [] : sheet.gridRollsDue} />}
      {!nobodyPlaced && <StartingGrid n={n} boxes={boxes} />}
      {nobodyPlaced && sheet.awaiting && <p className="muted">{t("sheet.comesFromResults")}</p>}
      {rights.direct && (
        <Button variant="quiet" onClick={() => setByHand(true)}>
          <span className="muted small">{t("sheet.setGridHand")}</span>
        </Button>
      )}
      {byHand && <GridDialog title={t("sheet.setGridHand2")} onClose={() => setByHand(false)} />}
    </Card>
  );
}
