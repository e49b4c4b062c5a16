import type { ReactNode } from "react";
import { usePublicOrigin } from "../../data/use-public-origin";
import { CopyButton } from "../../ui/CopyButton";
import { Dialog } from "../../ui/Dialog";
import { momentText } from "../../ui/dates";
import { TextField } from "../../ui/Field";
import { Notice } from "../../ui/Notice";
import { QrCode } from "../../ui/QrCode";
import styles from "./LinkDialog.module.css";

interface Props {
  title: string;
  page: "/join" | "/team" | "/reset";
  link: { secret: string; expiresAt?: string };
  onClose(): void;
  /** What its holder can do. */
  children: ReactNode;
}

/** The one time that a secret link can be seen. */
export function LinkDialog({ title, page, link, onClose, children }: Props): ReactNode {
  const { origin, onlyHere } = usePublicOrigin();
  const address = `${origin}${page}#${link.secret}`;
  return (
    <Dialog title={title} onClose={onClose}>
      <p>
        {children} {link.expiresAt && `It works once, until ${momentText(link.expiresAt)}.`}
      </p>
      {onlyHere && (
        <Notice tone="warn">
          Only this computer can reach Pitboard. To let phones in, start it with <code>--host 0.0.0.0</code>.
        </Notice>
      )}
      <div className={styles.code}>
        <QrCode text={address} label="The link, as a QR code" size={220} />
      </div>
      <TextField
        label="Link"
        hint="Pitboard cannot show it again, but you can always make another."
        readOnly
        value={address}
        onFocus={({ target }) => target.select()}
      />
      <CopyButton text={address} variant="primary">
        Copy the link
      </CopyButton>
    </Dialog>
  );
}
