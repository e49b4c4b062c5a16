import { ApiError, type ProblemViolation } from "@pitboard/contract";
import { isWaivable, sameFacts, type Wording } from "@pitboard/rules-core";
import { type ReactNode, use, useEffect, useRef, useState } from "react";
import { SeasonContext } from "../data/season";
import { t } from "../language/words";
import { Button } from "./Button";
import { Notice } from "./Notice";
import { WaiveDialog } from "./WaiveDialog";
import { Reasons } from "./Why";

export type Fault = Omit<ProblemViolation, "message"> & { message: Wording };

interface Props {
  violations: readonly Fault[];
  /** With this, the Director is offered a waiver, after which it is called. */
  onWaived?(): void;
  /** Told when the waiver's dialog opens and closes. */
  onWaiving?(waiving: boolean): void;
  /** A way on, where there is no season yet to hold a waiver. */
  action?: ReactNode;
}

export function Violations({ violations, onWaived, onWaiving, action }: Props): ReactNode {
  const [waiving, setWaiving] = useState(false);
  const mayWaive =
    use(SeasonContext)?.rights.direct && onWaived && violations.every(({ rule }) => rule && isWaivable(rule));
  const ask = (open: boolean): void => {
    setWaiving(open);
    onWaiving?.(open);
  };
  if (violations.length === 0) return null;
  return (
    <Notice
      tone="bad"
      action={mayWaive ? <Button onClick={() => ask(true)}>{t("ui.waive")}</Button> : action}
    >
      <Reasons compact reasons={violations.map(({ message, rule }) => ({ text: message, rule }))} />
      {waiving && onWaived && (
        <WaiveDialog violations={violations} onWaived={onWaived} onClose={() => ask(false)} />
      )}
    </Notice>
  );
}

interface Attempt<Input> {
  error: Error | null;
  variables: Input | undefined;
  submittedAt: number;
  mutate(input: Input): void;
  reset(): void;
}

interface RefusalProps<Input> extends Pick<Props, "action"> {
  of: Attempt<Input>;
  /** What would be sent, where buttons edit it. Typing in the same form is noticed without this. */
  about?: unknown;
}

/**
 * Why a write was refused, with each rule linked. If the Director waives them, it is sent again.
 * It goes once what was refused has changed, so a waiver never sends anything but what is on the screen.
 */
export function Refusal<Input>(props: RefusalProps<Input>): ReactNode {
  const { error, submittedAt } = props.of;
  return error && <Refused key={submittedAt} {...props} error={error} />;
}

function Refused<Input>({
  of: write,
  error,
  about,
  action,
}: RefusalProps<Input> & { error: Error }): ReactNode {
  const { variables, mutate, reset } = write;
  const box = useRef<HTMLDivElement>(null);
  const [waiving, setWaiving] = useState(false);
  const { season, archived } = use(SeasonContext) ?? {};
  const [then] = useState({ about, season, archived });
  const listed = error instanceof ApiError && error.violations.length > 0;

  useEffect(() => {
    box.current?.scrollIntoView({ block: "nearest" });
    // On a phone a dialog that shrank would slide down, taking a stepper from under the finger that is mending it.
    const dialog = box.current?.closest("dialog");
    if (dialog) dialog.style.minHeight = `min(${dialog.offsetHeight}px, 88dvh)`;
    const form = box.current?.closest("form, dialog");
    // Once the field has had its say: a render before that would put its old text back.
    const hearEdit = ({ target }: Event): void => {
      if (form?.contains(target as Node)) setTimeout(reset);
    };
    document.addEventListener("input", hearEdit);
    return () => document.removeEventListener("input", hearEdit);
  }, [reset]);

  useEffect(() => {
    if (waiving) return;
    // A form is refused for what it holds, and a lone button for the state of the season.
    const inForm = about !== undefined || box.current?.closest("form, dialog");
    const sameSeason = inForm ? then.season?.status === season?.status : sameFacts(then.season, season);
    if (!sameFacts(then.about, about) || (listed && (!sameSeason || then.archived !== archived))) reset();
  }, [then, about, season, archived, listed, waiving, reset]);

  return (
    <div ref={box}>
      <Violations
        violations={listed ? error.violations : [{ message: error.message }]}
        onWaived={() => mutate(variables as Input)}
        onWaiving={setWaiving}
        action={action}
      />
    </div>
  );
}
