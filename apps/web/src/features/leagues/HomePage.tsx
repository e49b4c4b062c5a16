import { call, type ResponseOf } from "@pitboard/contract";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useViewer } from "../../data/viewer";
import { Badge } from "../../ui/Badge";
import { LinkButton } from "../../ui/Button";
import { Empty } from "../../ui/Empty";
import { Loaded } from "../../ui/Loaded";
import { PageHeader } from "../../ui/PageHeader";
import { FirstSteps } from "./FirstSteps";
import { SeasonCard } from "./SeasonCard";
import styles from "./SeasonCard.module.css";

type Leagues = ResponseOf<"GET /leagues">["leagues"];

export function HomePage(): ReactNode {
  const viewer = useViewer();
  const query = useQuery({ queryKey: ["leagues"], queryFn: () => call("GET /leagues") });
  return (
    <Loaded query={viewer}>
      {({ account, needsSetup }) => (
        <Loaded query={query}>
          {({ leagues }) => {
            if (leagues.length > 0) return <LeagueList leagues={leagues} mayAdd={Boolean(account)} />;
            if (!account) return needsSetup ? <NotSetUp /> : <NoLeagues />;
            return (
              <>
                <PageHeader title={`Welcome, ${account.name}`}>How would you like to begin?</PageHeader>
                <FirstSteps offerDemo />
              </>
            );
          }}
        </Loaded>
      )}
    </Loaded>
  );
}

function LeagueList({ leagues, mayAdd }: { leagues: Leagues; mayAdd: boolean }): ReactNode {
  const archived = leagues.filter((league) => league.archived);
  const list = (shown: Leagues): ReactNode => (
    <ul className={`${styles.cards} plain-list`}>
      {shown.map(({ id, name, visibility, current }) => (
        <li key={id} className={styles.league}>
          <h2 className="row">
            <Link to={`/leagues/${id}`} className={styles.leagueName}>
              {name}
            </Link>{" "}
            {visibility === "private" && <Badge>Private</Badge>}
          </h2>
          {current ? (
            <SeasonCard summary={current} heading="h3" />
          ) : (
            <Link to={`/leagues/${id}`} className={styles.vacant}>
              No season has started yet
            </Link>
          )}
        </li>
      ))}
    </ul>
  );
  return (
    <>
      <PageHeader title="Leagues" />
      {list(leagues.filter((league) => !league.archived))}
      {archived.length > 0 && (
        <details>
          <summary>Archived leagues</summary>
          {list(archived)}
        </details>
      )}
      {mayAdd && <FirstSteps offerDemo={!leagues.some(({ name }) => name.endsWith("(demo)"))} />}
    </>
  );
}

function NotSetUp(): ReactNode {
  return (
    <Empty wholePage title="Pitboard is running">
      To create the admin account, open the set-up link that Pitboard printed in the terminal when it started.
    </Empty>
  );
}

function NoLeagues(): ReactNode {
  const signIn = (
    <LinkButton to="/sign-in" variant="primary">
      Sign in
    </LinkButton>
  );
  return (
    <Empty wholePage title="No public leagues yet" action={signIn}>
      Sign in to start one, or to see a private league that you belong to.
    </Empty>
  );
}
