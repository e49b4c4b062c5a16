import { call, type People } from "@pitboard/contract";
import { QrCode } from "lucide-react";
import type { ReactNode } from "react";
import { useLeague } from "../../data/league";
import { useWrite } from "../../data/use-write";
import { t } from "../../language/words";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { ListRow, RowAction } from "../../ui/ListRow";
import { Notice } from "../../ui/Notice";
import { Refusal } from "../../ui/Refusal";
import { toast } from "../../ui/Toasts";
import { LinkDialog } from "../access/LinkDialog";

type Played = People["teams"][number] & { isTeam: boolean };

export function PlayerLinks({ people: { teams, drivers } }: { people: People }): ReactNode {
  const { id } = useLeague();
  const make = useWrite(({ id: playedId, isTeam }: Played) =>
    isTeam
      ? call("POST /leagues/{id}/teams/{teamId}/links", { params: { id, teamId: playedId } })
      : call("POST /leagues/{id}/drivers/{driverId}/links", { params: { id, driverId: playedId } }),
  );
  const revoke = useWrite(
    ({ id: playedId, isTeam }: Played) =>
      isTeam
        ? call("DELETE /leagues/{id}/teams/{teamId}/links", { params: { id, teamId: playedId } })
        : call("DELETE /leagues/{id}/drivers/{driverId}/links", { params: { id, driverId: playedId } }),
    (_, { name }) => toast(t("people.linksNoLonger", { name })),
  );
  const shown = [
    ...teams.map((team) => ({ ...team, isTeam: true, inTeam: false })),
    ...drivers.map((driver) => ({ ...driver, isTeam: false })),
  ].filter(({ racing, links }) => racing || links > 0);
  const teammates = shown.filter(({ inTeam }) => inTeam);
  const rows = (list: Played[]): ReactNode => (
    <ul className="ruled-list">
      {list.map((played) => (
        <ListRow
          key={played.id}
          name={played.name}
          detail={
            played.links > 0 ? t("people.linkLinksGiven", { count: played.links }) : t("people.noLinkYet")
          }
        >
          {played.links > 0 && (
            <RowAction
              label={t("people.revoke")}
              inFull={t("people.revokeLinks", { name: played.name })}
              onClick={() => revoke.mutate(played)}
            />
          )}
          <Button
            icon={QrCode}
            busy={make.isPending}
            aria-label={t("people.newLinkFor", { name: played.name })}
            onClick={() => make.mutate(played)}
          >
            {t("people.newLink")}
          </Button>
        </ListRow>
      ))}
    </ul>
  );
  return (
    <Card title={t("people.playerLinks")}>
      <p className="muted">{t("people.playerNeedsNo")}</p>
      {shown.length === 0 ? (
        <Notice>{t("people.showHere")}</Notice>
      ) : (
        rows(shown.filter(({ inTeam }) => !inTeam))
      )}
      {teammates.length > 0 && (
        <details>
          <summary>
            {t("people.oneCarOfTeam", { count: teammates.filter(({ links }) => links > 0).length })}
          </summary>
          {rows(teammates)}
        </details>
      )}
      <Refusal of={make} />
      <Refusal of={revoke} />
      {make.isSuccess && (
        <LinkDialog
          title={t("people.linkFor", { name: make.variables.name })}
          page="/team"
          link={make.data}
          onClose={make.reset}
        >
          {make.variables.isTeam ? t("people.whoeverHoldsPlays") : t("people.whoeverHoldsDrives")}
        </LinkDialog>
      )}
    </Card>
  );
}
