import { call } from "@pitboard/contract";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { leagueKey, useLeague } from "../../data/league";
import { t } from "../../language/words";
import { Loaded } from "../../ui/Loaded";
import { PageHeader } from "../../ui/PageHeader";
import { Directors } from "./Directors";
import { Members } from "./Members";
import { PlayerLinks } from "./PlayerLinks";

export function PeoplePage(): ReactNode {
  const { id } = useLeague();
  const query = useQuery({
    queryKey: [...leagueKey(id), "people"],
    queryFn: () => call("GET /leagues/{id}/people", { params: { id } }),
  });
  return (
    <Loaded query={query}>
      {(people) => (
        <>
          <PageHeader title={t("people.people")}>{t("people.whoMayDo")}</PageHeader>
          <div className="columns">
            <PlayerLinks people={people} />
            <div className="stack">
              <Members people={people} />
              <Directors people={people} />
            </div>
          </div>
        </>
      )}
    </Loaded>
  );
}
