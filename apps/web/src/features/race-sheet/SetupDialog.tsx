import {
  capitalised,
  type Driver,
  lastDeclaredSetup,
  type Setup,
  type Setups,
  setupTotal,
  unwaived,
  WEAR_CATEGORIES,
} from "@pitboard/rules-core";
import { Minus, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useRound, useSeason } from "../../data/season";
import { useStoredState } from "../../data/use-stored-state";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Refusal } from "../../ui/Refusal";
import styles from "./RaceSheet.module.css";
import { usePreparation } from "./use-preparation";

interface Props {
  driver: Driver;
  rules: Setups;
  onClose(): void;
}

export function SetupDialog({ driver, rules, onClose }: Props): ReactNode {
  const { season, rights } = useSeason();
  const { n, round } = useRound();
  const [setup = round.setups[driver.id] ?? rules.standard, setSetup] = useStoredState<Setup>(
    `setup:${round.id}:${driver.id}`,
  );
  const declare = usePreparation(() => {
    setSetup(undefined);
    onClose();
  });
  const last = lastDeclaredSetup(season, n, driver.id);
  const allowance = rules.allowance(season, n, driver);
  const left = allowance - setupTotal(setup);
  const legal = unwaived(season, rules.check(season, n, driver, setup)).length === 0;

  return (
    <Dialog title={`${driver.name}'s setup`} onClose={onClose}>
      <div className="row">
        <Button onClick={() => setSetup(rules.standard)}>Default</Button>
        <Button disabled={!last} onClick={() => setSetup(last)}>
          Same as last race
        </Button>
      </div>
      <div>
        {WEAR_CATEGORIES.map((category) => {
          const step = (by: number) => () => setSetup({ ...setup, [category]: setup[category] + by });
          return (
            <div key={category} className={styles.stepper}>
              <span className="display">{capitalised(category)}</span>
              <IconButton
                icon={Minus}
                label={`Less ${category}`}
                disabled={setup[category] <= rules.minimum}
                onClick={step(-1)}
              />
              <output aria-label={category}>{setup[category]}</output>
              <IconButton icon={Plus} label={`More ${category}`} onClick={step(1)} />
            </div>
          );
        })}
      </div>
      <p className={styles.left} data-tone={left === 0 ? "good" : "warn"} role="status">
        <strong>{Math.abs(left)}</strong> {left < 0 ? "too many" : "left"}, of {allowance} wear points
      </p>
      <Refusal of={declare} />
      {/* The Director may send an illegal setup, to be offered its waiver. */}
      <Button
        variant="primary"
        size="large"
        disabled={!legal && !rights.direct}
        busy={declare.isPending}
        onClick={() => declare.mutate({ setups: { [driver.id]: setup } })}
      >
        Declare
      </Button>
    </Dialog>
  );
}
