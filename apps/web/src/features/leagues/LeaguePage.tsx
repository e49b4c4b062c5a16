import type { SeasonSummary } from "@pitboard/contract";
import { Plus, Upload } from "lucide-react";
import type { ReactNode } from "react";
import { useLeague } from "../../data/league";
import { LinkButton } from "../../ui/Button";
import { Empty } from "../../ui/Empty";
import { PageHeader } from "../../ui/PageHeader";
import { SeasonCard } from "./SeasonCard";
import styles from "./SeasonCard.module.css";

export function LeaguePage(): ReactNode {
  const { seasons, rights, archived: leagueArchived } = useLeague();
  const actions = rights.administer && !leagueArchived && (
    <>
      <LinkButton to="new-season" variant="primary" icon={Plus}>
        New season
      </LinkButton>
      <LinkButton to="import" icon={Upload}>
        Import a season
      </LinkButton>
    </>
  );
  if (seasons.length === 0) {
    return (
      <Empty wholePage title="No seasons yet" action={actions}>
        {actions
          ? "Set one up step by step, or bring one in from a spreadsheet."
          : "The first one will show here."}
      </Empty>
    );
  }
  const archived = seasons.filter((season) => season.archived);
  return (
    <>
      <PageHeader title="Seasons" actions={actions} />
      <SeasonCards seasons={seasons.filter((season) => !season.archived)} />
      {archived.length > 0 && (
        <details>
          <summary>Archived seasons</summary>
          <SeasonCards seasons={archived} />
        </details>
      )}
    </>
  );
}

function SeasonCards({ seasons }: { seasons: SeasonSummary[] }): ReactNode {
  return (
    <div className={styles.cards}>
      {seasons.map((summary) => (
        <SeasonCard key={summary.id} summary={summary} heading="h2" />
      ))}
    </div>
  );
}
