import { roundAt } from "@pitboard/rules-core";
import { roundFacts } from "@pitboard/rules-core/share";
import type { ReactNode } from "react";
import { useSeason } from "../../data/season";
import { Flag } from "../../ui/Flag";
import styles from "./Hero.module.css";
import { NextStepButton } from "./NextStepButton";

export function NextRace({ n }: { n: number }): ReactNode {
  const { season } = useSeason();
  const { circuit, country, started } = roundAt(season, n);
  return (
    <section className={styles.hero}>
      <div>
        <p className="eyebrow">
          {started ? "Racing now" : "Next race"} · Round {n} of {season.rounds.length}
        </p>
        <h2 className={styles.headline}>
          <Flag country={country} /> {circuit}
        </h2>
        <p className="muted">{roundFacts(season, n).join(" · ")}</p>
      </div>
      <div className={styles.actions}>
        <NextStepButton n={n} />
      </div>
    </section>
  );
}
