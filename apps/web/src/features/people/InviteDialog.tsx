import { call, type People, type Seat } from "@pitboard/contract";
import { type ReactNode, useState } from "react";
import { useLeague } from "../../data/league";
import { useWrite } from "../../data/use-write";
import { FormDialog } from "../../ui/FormDialog";
import { LinkDialog } from "../access/LinkDialog";
import { SeatFields } from "./SeatFields";

export function InviteDialog({ teams, onClose }: { teams: People["teams"]; onClose(): void }): ReactNode {
  const { id } = useLeague();
  const [seat, setSeat] = useState<Seat>({ role: "player", teamId: null });
  const invite = useWrite(() => call("POST /leagues/{id}/invitations", { params: { id }, body: seat }));
  if (invite.data) {
    return (
      <LinkDialog title="Invitation" page="/join" link={invite.data} onClose={onClose}>
        Send it to one person, who joins with an account of their own.
      </LinkDialog>
    );
  }
  return (
    <FormDialog title="Invite somebody" write={invite} submitLabel="Make the invitation" onClose={onClose}>
      <SeatFields teams={teams} value={seat} onChange={setSeat} />
    </FormDialog>
  );
}
