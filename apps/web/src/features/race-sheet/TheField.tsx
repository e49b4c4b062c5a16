import { capitalised, counted, fieldAt, findTeam } from "@pitboard/rules-core";
import type { ReactNode } from "react";
import { useRound, useSeason } from "../../data/season";
import { Card } from "../../ui/Card";
import { DriverName } from "../../ui/Entrant";
import styles from "./RaceSheet.module.css";

export function TheField(): ReactNode {
  const { season, ruleset, codeOf } = useSeason();
  const field = fieldAt(season, useRound().n);
  return (
    <Card title="The field" action={<span className="muted">{counted(field.length, "car")}</span>}>
      <ul className="ruled-list">
        {field.map((driver) => {
          const speed = ruleset.robots?.speedOf(season, driver);
          const facts = [
            findTeam(season, driver.teamId)?.name,
            driver.player,
            driver.robot && speed && `${capitalised(speed)} robot teammate`,
            driver.carChart && `Chart: ${driver.carChart}`,
            driver.skill && `Skill: ${driver.skill}`,
          ];
          return (
            <li key={driver.id} className={styles.line}>
              <DriverName id={driver.id} detail={facts.filter(Boolean).join(" · ")} />
              <span className="display muted">{codeOf(driver.id)}</span>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
