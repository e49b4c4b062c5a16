import {
  type Driver,
  fieldAt,
  hasStarted,
  isInAbsentia,
  ownsCar,
  type Setups as SetupRules,
  say,
  setupTotal,
  WEAR_CATEGORIES,
} from "@pitboard/rules-core";
import { type ReactNode, useState } from "react";
import { useRound, useSeason } from "../../data/season";
import { t } from "../../language/words";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { DriverName } from "../../ui/Entrant";
import { RuleLink } from "../../ui/RuleLink";
import { Why } from "../../ui/Why";
import styles from "./RaceSheet.module.css";
import { SetupDialog } from "./SetupDialog";

export function Setups({ rules }: { rules: SetupRules }): ReactNode {
  const { season, ruleset, rights } = useSeason();
  const { n, round, actsForCar, sealed } = useRound();
  const [declaring, setDeclaring] = useState<Driver>();
  const isOwn = ({ id }: Driver): number => Number(ownsCar(rights, season, n, id));

  return (
    <Card title={t("sheet.setups")} action={<RuleLink rule={rules.rule} />}>
      <ul className="ruled-list">
        {fieldAt(season, n)
          .sort((a, b) => isOwn(b) - isOwn(a))
          .map((driver) => {
            const declared = round.setups[driver.id];
            const absent = isInAbsentia(season, n, driver.id);
            const home = ruleset.homeRace?.(season, driver);
            const running = setupTotal(declared ?? rules.standard);
            const allowance = rules.allowance(season, n, driver);
            const points = t("sheet.wearPoints", {
              running,
              allowance,
              short: running !== allowance,
              home: home?.round === n,
            });
            let detail = declared ? points : t("sheet.defaultUntilDeclared", { points });
            const unseen = sealed.includes(driver.id);
            if (absent) detail = t("sheet.absentTheDefault");
            else if (unseen) detail = t("sealed.declared");
            else if (round.withdrawnSetups?.[driver.id] && !declared && !hasStarted(round))
              detail = t("sheet.declaredSetupNo", { allowance });
            else if (!declared && hasStarted(round)) detail = t("sheet.notDeclaredDefault", { points });
            return (
              <li key={driver.id} className="stack-tight">
                <div className={styles.line}>
                  <DriverName id={driver.id} detail={detail} />
                  {home?.round === n && home.reason && (
                    <Why question={t("sheet.whyHomeRace", { name: driver.name })} reasons={[home.reason]} />
                  )}
                  {!absent && actsForCar(driver.id) && (!hasStarted(round) || rights.direct) && (
                    <Button
                      aria-label={
                        unseen
                          ? t("sealed.replaceName", { name: driver.name })
                          : declared
                            ? t("sheet.changeSSetup", { name: driver.name })
                            : t("sheet.declareSSetup", { name: driver.name })
                      }
                      variant={hasStarted(round) || unseen ? "quiet" : "plain"}
                      onClick={() => setDeclaring(driver)}
                    >
                      {unseen ? t("sealed.replace") : declared ? t("sheet.change") : t("sheet.declare")}
                    </Button>
                  )}
                </div>
                {(declared || absent) && (
                  <dl className={styles.wear}>
                    {WEAR_CATEGORIES.map((category) => (
                      <div key={category}>
                        <dt>{t("sheet.part", { part: say(`wear.${category}`) })}</dt>
                        <dd>{(declared ?? rules.standard)[category]}</dd>
                      </div>
                    ))}
                  </dl>
                )}
              </li>
            );
          })}
      </ul>
      {declaring && <SetupDialog driver={declaring} rules={rules} onClose={() => setDeclaring(undefined)} />}
    </Card>
  );
}
