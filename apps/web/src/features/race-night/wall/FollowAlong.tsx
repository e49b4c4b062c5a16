import type { ReactNode } from "react";
import { useSeason } from "../../../data/season";
import { usePublicOrigin } from "../../../data/use-public-origin";
import { QrCode } from "../../../ui/QrCode";
import styles from "./Wall.module.css";

export function FollowAlong({ n }: { n: number }): ReactNode {
  const { path } = useSeason();
  const { origin, onlyHere } = usePublicOrigin();
  return (
    <section className={styles.follow}>
      <div>
        <h2>Follow along</h2>
        <p>
          {onlyHere ? (
            <>
              For phones, start Pitboard with <code>--host 0.0.0.0</code>
            </>
          ) : (
            new URL(origin).host
          )}
        </p>
      </div>
      <QrCode text={`${origin}${path}/rounds/${n}/race`} label="QR code for this race's page" size="7.2em" />
    </section>
  );
}
