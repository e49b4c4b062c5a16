import { call, type People } from "@pitboard/contract";
import { counted } from "@pitboard/rules-core";
import { QrCode } from "lucide-react";
import type { ReactNode } from "react";
import { useLeague } from "../../data/league";
import { useWrite } from "../../data/use-write";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { ListRow, RowAction } from "../../ui/ListRow";
import { Refusal } from "../../ui/Refusal";
import { toast } from "../../ui/Toasts";
import { LinkDialog } from "../access/LinkDialog";

type Team = People["teams"][number];

export function TeamLinks({ teams }: { teams: Team[] }): ReactNode {
  const { id } = useLeague();
  const make = useWrite((team: Team) =>
    call("POST /leagues/{id}/teams/{teamId}/links", { params: { id, teamId: team.id } }),
  );
  const revoke = useWrite(
    (team: Team) => call("DELETE /leagues/{id}/teams/{teamId}/links", { params: { id, teamId: team.id } }),
    (_, team) => toast(`The links of ${team.name} no longer work.`),
  );
  const shown = teams.filter(({ racing, links }) => racing || links > 0);
  return (
    <Card title="Team links">
      <p className="muted">
        A player needs no account. They scan their team's code once, and can then declare setups, log the race
        and send in results. {shown.length === 0 && "Teams show here once a season has them."}
      </p>
      {shown.length > 0 && (
        <ul className="ruled-list">
          {shown.map((team) => (
            <ListRow
              key={team.id}
              name={team.name}
              detail={team.links > 0 ? `${counted(team.links, "link")} given out` : "No link yet"}
            >
              {team.links > 0 && (
                <RowAction
                  label="Revoke"
                  of={`the links of ${team.name}`}
                  onClick={() => revoke.mutate(team)}
                />
              )}
              <Button icon={QrCode} busy={make.isPending} onClick={() => make.mutate(team)}>
                New link <span className="visually-hidden">for {team.name}</span>
              </Button>
            </ListRow>
          ))}
        </ul>
      )}
      <Refusal of={make} />
      <Refusal of={revoke} />
      {make.isSuccess && (
        <LinkDialog
          title={`Team link for ${make.variables.name}`}
          page="/team"
          link={make.data}
          onClose={make.reset}
        >
          Whoever holds it plays for this team, until you revoke it.
        </LinkDialog>
      )}
    </Card>
  );
}
