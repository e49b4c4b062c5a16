import { X } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef } from "react";
import { createPortal } from "react-dom";
import { t } from "../language/words";
import { IconButton } from "./Button";
import styles from "./Dialog.module.css";
import { TapShield } from "./TapShield";

interface Props {
  title: string;
  onClose(): void;
  children: ReactNode;
}

/** Open for as long as it is rendered. On a phone it rises from the bottom, within reach of a thumb. */
export function Dialog({ title, onClose, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    const field = (state = ""): HTMLElement | null | undefined =>
      dialog.current?.querySelector(`:is(input, textarea):not([type=radio], [readonly])${state}`);
    (field(":invalid") ?? field())?.focus();
    return () => opener?.focus();
  }, []);

  return createPortal(
    <dialog
      ref={dialog}
      className={styles.dialog}
      aria-labelledby={titleId}
      closedby="any"
      onClose={(event) => event.target === dialog.current && onClose()}
    >
      <div className={styles.header}>
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label={t("ui.close")} onClick={onClose} />
      </div>
      <div className="stack">{children}</div>
      <TapShield />
    </dialog>,
    document.body,
  );
}
