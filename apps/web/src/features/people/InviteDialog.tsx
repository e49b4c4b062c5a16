import { call, type People, type Seat } from "@pitboard/contract";
import { type ReactNode, useState } from "react";
import { useLeague } from "../../data/league";
import { useWrite } from "../../data/use-write";
import { t } from "../../language/words";
import { FormDialog } from "../../ui/FormDialog";
import { LinkDialog } from "../access/LinkDialog";
import { SeatFields } from "./SeatFields";

export function InviteDialog({ people, onClose }: { people: People; onClose(): void }): ReactNode {
  const { id } = useLeague();
  const [seat, setSeat] = useState<Seat>({ role: "player", teamId: null, driverId: null });
  const invite = useWrite(() => call("POST /leagues/{id}/invitations", { params: { id }, body: seat }));
  if (invite.data) {
    return (
      <LinkDialog title={t("people.invitation")} page="/join" link={invite.data} onClose={onClose}>
        {t("people.sendPersonWho")}
      </LinkDialog>
    );
  }
  return (
    <FormDialog
      title={t("people.inviteSomebody")}
      write={invite}
      submitLabel={t("people.makeTheInvitation")}
      onClose={onClose}
    >
      <SeatFields people={people} value={seat} onChange={setSeat} />
    </FormDialog>
  );
}
