import type { ReactNode } from "react";
import { useLeague } from "../../data/league";
import { useViewer } from "../../data/viewer";
import { Loaded } from "../../ui/Loaded";
import { NotYours } from "../../ui/NotYours";
import { ImportPage } from "./ImportPage";
import { NewSeasonReview } from "./NewSeasonReview";

const TITLE = "Import a season";

export function ImportSeasonPage(): ReactNode {
  const league = useLeague();
  if (!league.rights.administer) return <NotYours>A league admin imports its seasons.</NotYours>;
  return (
    <ImportPage title={TITLE} target={league.id} takesSeasonFiles>
      {(reviewing) => <NewSeasonReview league={league} {...reviewing} />}
    </ImportPage>
  );
}

/** The same, for someone with no league yet: it is started along with the season. */
export function ImportLeaguePage(): ReactNode {
  return (
    <Loaded query={useViewer()}>
      {({ account }) =>
        account ? (
          <ImportPage title={TITLE} target="new-league" takesSeasonFiles>
            {(reviewing) => <NewSeasonReview {...reviewing} />}
          </ImportPage>
        ) : (
          <NotYours>Starting a league takes an account.</NotYours>
        )
      }
    </Loaded>
  );
}
