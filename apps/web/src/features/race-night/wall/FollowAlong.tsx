import type { ReactNode } from "react";
import { useSeason } from "../../../data/season";
import { QrCode } from "../../../ui/QrCode";
import styles from "./Wall.module.css";

const THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]"];

export function FollowAlong({ n }: { n: number }): ReactNode {
  const { path } = useSeason();
  const { origin, host, hostname } = window.location;
  return (
    <section className={styles.follow}>
      <div>
        <h2>Follow along</h2>
        <p>
          {THIS_COMPUTER.includes(hostname)
            ? "For phones, open this page at the computer's network address."
            : host}
        </p>
      </div>
      <QrCode text={`${origin}${path}/rounds/${n}/race`} label="QR code for this race's page" size="7.2em" />
    </section>
  );
}
