import { type Message, ownsCar, say } from "@pitboard/rules-core";
import {
  dashboardOf,
  type FormulaDRace,
  type Garage,
  YELLOW_FLAG_GEAR,
} from "@pitboard/rules-core/games/formula-d/table";
import { type Car, isYellowFlag } from "@pitboard/rules-core/race";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { useSeason } from "../../data/season";
import { CarChips } from "../../features/race-night/CarChips";
import { Cockpit, Signals } from "../../features/race-night/Cockpit";
import type { GameScreens } from "../../features/race-night/game-screens";
import { t } from "../../language/words";
import { CarDashboard } from "./CarDashboard";
import { CarSignals, flagWords, YellowFlag } from "./CarSignals";
import { useFormulaD } from "./race-night";
import { WearStrip } from "./WearStrip";

export const formulaDScreens: GameScreens<Garage> = { Controls, CarGauges: WearStrip, carNotes, flagWords };

function carNotes(race: FormulaDRace, car: Car): (Message | undefined)[] {
  const { heldByFlag, gear, pitLane } = dashboardOf(race, car.id) ?? {};
  const inGear = gear ? say("formula-d.screen.note.gear", { gear }) : undefined;
  return [
    heldByFlag ? say("formula-d.screen.note.held", { gear: YELLOW_FLAG_GEAR }) : inGear,
    pitLane && say("formula-d.screen.note.pits"),
  ];
}

function Controls(): ReactNode {
  const { season, rights } = useSeason();
  const { race, mayLog } = useFormulaD();
  const [search, setSearch] = useSearchParams();
  const cars = season.drivers
    .flatMap(({ id }) => race.cars.filter((car) => car.id === id))
    .filter(({ id }) => mayLog({ type: "pit-entry", driverId: id }));
  const car =
    cars.find(({ id }) => id === search.get("car")) ??
    cars.find(({ id }) => ownsCar(rights, season, race.n, id)) ??
    cars[0];
  const dashboard = dashboardOf(race, car?.id);
  if (!car || !dashboard)
    return (
      isYellowFlag(race) && (
        <Signals idle={null}>
          <YellowFlag />
        </Signals>
      )
    );
  const pick = (id: string): void => setSearch({ car: id }, { replace: true, preventScrollReset: true });
  return (
    <Cockpit
      picker={
        <CarChips label={t("formula-d.screen.car")} inRow cars={cars} picked={[car.id]} onPick={pick} />
      }
    >
      <CarSignals car={car} dashboard={dashboard} />
      <CarDashboard key={car.id} car={car} dashboard={dashboard} />
    </Cockpit>
  );
}
