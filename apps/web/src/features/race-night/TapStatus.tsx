import { counted } from "@pitboard/rules-core";
import { Undo2 } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { useSeason } from "../../data/season";
import { ActionBar } from "../../ui/ActionBar";
import { Badge } from "../../ui/Badge";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/Notice";
import type { Letter } from "./outbox";
import { outbox } from "./phone-outbox";
import { useRaceNight } from "./race-night";
import { TapButton } from "./TapButton";

/** Under the thumb: the last thing tapped on this screen, its undo, and whether everything has been sent. */
export function TapBar(): ReactNode {
  const { online } = useSeason();
  const { lines, letters, tapped, isOpen } = useRaceNight();
  const waiting = letters.filter(({ refusal }) => refusal === undefined).length;
  const last = lines.findLast(({ event, voidedBy }) => tapped.includes(event.id) && voidedBy.length === 0);
  if (online && waiting === 0 && !(last && isOpen)) return null;

  const unsent = `${counted(waiting, "tap")} to send`;
  const note = (
    <>
      {!online && <Badge tone="warn">{waiting > 0 ? `Offline: ${unsent}` : "Offline"}</Badge>}
      {online && <Badge tone={waiting > 0 ? "info" : "good"}>{waiting > 0 ? unsent : "Saved"}</Badge>}{" "}
      {last?.text ?? "Taps are kept on this phone until they can be sent."}
    </>
  );
  return (
    <ActionBar note={note}>
      {last && (
        <TapButton tap={{ type: "void", eventId: last.event.id }} icon={Undo2}>
          Undo
        </TapButton>
      )}
    </ActionBar>
  );
}

export function RefusedTaps(): ReactNode {
  return useRaceNight().letters.map(
    (letter) => letter.refusal !== undefined && <RefusedTap key={letter.event.id} letter={letter} />,
  );
}

function RefusedTap({ letter }: { letter: Letter }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.scrollIntoView({ block: "center" });
  }, []);
  const actions = (
    <>
      <Button onClick={() => outbox.tryAgain(letter)}>Try again</Button>
      <Button onClick={() => outbox.discard(letter)}>Discard</Button>
    </>
  );
  return (
    <div ref={box}>
      <Notice tone="bad" action={actions}>
        <strong>Not logged: {letter.text}</strong> {letter.refusal}
      </Notice>
    </div>
  );
}
