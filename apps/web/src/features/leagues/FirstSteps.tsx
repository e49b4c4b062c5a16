import { call } from "@pitboard/contract";
import { FileSpreadsheet, Flag, type LucideIcon, Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useWrite } from "../../data/use-write";
import { Refusal } from "../../ui/Refusal";
import styles from "./FirstSteps.module.css";

export function FirstSteps({ offerDemo }: { offerDemo: boolean }): ReactNode {
  const addDemo = useWrite(() => call("POST /demo"));
  return (
    <>
      <div className={styles.steps}>
        <Link to="/new-league" className={styles.step}>
          <Step
            icon={Flag}
            title="Start a league"
            text="Race! Formula 90, Formula D, or any other racing game."
          />
        </Link>
        <Link to="/import" className={styles.step}>
          <Step
            icon={FileSpreadsheet}
            title="Import a season"
            text="From the spreadsheet you keep today, or a season file."
          />
        </Link>
        {offerDemo && (
          <button
            type="button"
            className={styles.step}
            disabled={addDemo.isPending}
            onClick={() => addDemo.mutate()}
          >
            <Step
              icon={Sparkles}
              title="Explore a demo"
              text={
                addDemo.isPending
                  ? "Setting the grid…"
                  : "Two fictional leagues, in the thick of their seasons."
              }
            />
          </button>
        )}
      </div>
      <Refusal of={addDemo} />
    </>
  );
}

function Step({ icon: Icon, title, text }: { icon: LucideIcon; title: string; text: string }): ReactNode {
  return (
    <>
      <Icon aria-hidden />
      <span className={styles.title}>{title}</span>
      <span className="muted">{text}</span>
    </>
  );
}
