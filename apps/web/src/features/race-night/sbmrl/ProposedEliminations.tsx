import { play, type Tap } from "@pitboard/rules-core/race-night";
import { type ReactNode, useEffect, useRef } from "react";
import { Notice } from "../../../ui/Notice";
import { RuleLink } from "../../../ui/RuleLink";
import { useRaceNight } from "../race-night";
import { TapButton } from "../TapButton";

/** Wear never puts a car out by itself: its player or the Director confirms it. */
export function ProposedEliminations(): ReactNode {
  return useRaceNight().race.cars.map(
    ({ id, out, dashboard }) =>
      !out &&
      dashboard?.failure && (
        <Proposal key={id} tap={{ type: "elimination", driverId: id, ...dashboard.failure }} />
      ),
  );
}

function Proposal({ tap }: { tap: Tap & { driverId: string } }): ReactNode {
  const { race, mayLog } = useRaceNight();
  const mine = mayLog(tap);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (mine) box.current?.scrollIntoView({ block: "nearest" });
  }, [mine]);

  const actions = (
    <>
      <TapButton tap={tap} variant="danger">
        Confirm: out
      </TapButton>
      <TapButton tap={{ type: "race-on", driverId: tap.driverId }}>Race on</TapButton>
    </>
  );
  return (
    <div ref={box}>
      <Notice tone="bad" action={mine && actions}>
        <strong>{mine ? "To confirm:" : "For its player or the Director to confirm:"}</strong>{" "}
        {play(race, tap).text} <RuleLink rule="sbmrl.wear" />
      </Notice>
    </div>
  );
}
