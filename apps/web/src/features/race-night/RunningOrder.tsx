import { type Car, isRunning } from "@pitboard/rules-core/race-night";
import { ArrowUp, ArrowUpDown, Ellipsis } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, IconButton } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { DriverName } from "../../ui/Entrant";
import { Position } from "../../ui/Position";
import { CarDialog } from "./CarDialog";
import { carPosition, carStatus } from "./car-status";
import { ReorderDialog } from "./ReorderDialog";
import styles from "./RunningOrder.module.css";
import { useRaceNight } from "./race-night";
import { WearStrip } from "./sbmrl/WearStrip";

export function RunningOrder(): ReactNode {
  const { race, mayLog, log } = useRaceNight();
  const [reordering, setReordering] = useState(false);
  const [openId, setOpenId] = useState<string>();
  const opened = race.cars.find(({ id }) => id === openId);
  const mayReorder = mayLog({ type: "running-order", driverIds: [] });

  function overtake(car: Car, index: number): void {
    const driverIds = race.cars
      .map(({ id }) => id)
      .toSpliced(index, 1)
      .toSpliced(index - 1, 0, car.id);
    log({ type: "running-order", driverIds });
  }

  const action = mayReorder && (
    <Button variant="quiet" icon={ArrowUpDown} onClick={() => setReordering(true)}>
      Reorder
    </Button>
  );
  return (
    <Card title="Running order" action={action}>
      {!race.orderKnown && (
        <p className="muted small">No grid or order is on record yet, so this is the entry list.</p>
      )}
      <ol className="ruled-list" aria-label="Running order">
        {race.cars.map((car, index) => (
          <li key={car.id} className={styles.car}>
            <Position value={carPosition(race, car)} medal={car.finished} />
            <div className={styles.name}>
              <DriverName id={car.id} detail={carStatus(race, car)} />
              {car.dashboard && !car.out && <WearStrip dashboard={car.dashboard} />}
            </div>
            {mayReorder && race.orderKnown && !car.out && (
              <IconButton
                disabled={race.cars[index - 1]?.finished !== car.finished}
                icon={ArrowUp}
                label={`${car.name} gains a place`}
                onClick={() => overtake(car, index)}
              />
            )}
            {isRunning(car) && mayLog({ type: "chequered-flag", driverId: car.id }) && (
              <IconButton
                icon={Ellipsis}
                label={`Lap, finish or retire ${car.name}`}
                onClick={() => setOpenId(car.id)}
              />
            )}
          </li>
        ))}
      </ol>
      {reordering && <ReorderDialog onClose={() => setReordering(false)} />}
      {opened && <CarDialog car={opened} onClose={() => setOpenId(undefined)} />}
    </Card>
  );
}
