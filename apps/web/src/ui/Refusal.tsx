import { ApiError, type ProblemViolation } from "@pitboard/contract";
import { isWaivable } from "@pitboard/rules-core";
import { type ReactNode, use, useEffect, useRef, useState } from "react";
import { SeasonContext } from "../data/season";
import { Button } from "./Button";
import { Notice } from "./Notice";
import { WaiveDialog } from "./WaiveDialog";
import { Reasons } from "./Why";

interface Props {
  violations: readonly ProblemViolation[];
  /** With this, the Director is offered a waiver, after which it is called. */
  onWaived?(): void;
}

export function Violations({ violations, onWaived }: Props): ReactNode {
  const [waiving, setWaiving] = useState(false);
  const mayWaive =
    use(SeasonContext)?.rights.direct && onWaived && violations.every(({ rule }) => rule && isWaivable(rule));
  if (violations.length === 0) return null;
  return (
    <Notice tone="bad" action={mayWaive && <Button onClick={() => setWaiving(true)}>Waive…</Button>}>
      <Reasons compact reasons={violations.map(({ message, rule }) => ({ text: message, rule }))} />
      {waiving && onWaived && (
        <WaiveDialog violations={violations} onWaived={onWaived} onClose={() => setWaiving(false)} />
      )}
    </Notice>
  );
}

interface Attempt<Input> {
  error: Error | null;
  variables: Input | undefined;
  mutate(input: Input): void;
}

/** Why a write was refused, with each rule linked. If the Director waives them, it is sent again. */
export function Refusal<Input>({ of: write }: { of: Attempt<Input> }): ReactNode {
  const { error, variables, mutate } = write;
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (error) box.current?.scrollIntoView({ block: "nearest" });
  }, [error]);
  if (!error) return null;
  const listed = error instanceof ApiError && error.violations.length > 0;
  return (
    <div ref={box}>
      <Violations
        violations={listed ? error.violations : [{ message: error.message }]}
        onWaived={() => mutate(variables as Input)}
      />
    </div>
  );
}
