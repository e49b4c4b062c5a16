import { call, type People, type Seat } from "@pitboard/contract";
import { UserPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLeague } from "../../data/league";
import { useWrite } from "../../data/use-write";
import { t } from "../../language/words";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { ListRow, RowAction } from "../../ui/ListRow";
import { Refusal } from "../../ui/Refusal";
import { InviteDialog } from "./InviteDialog";
import { MemberDialog } from "./MemberDialog";
import { seatIn } from "./SeatFields";

export function Members({ people }: { people: People }): ReactNode {
  const { members, invitations } = people;
  const { id } = useLeague();
  const [inviting, setInviting] = useState(false);
  const [editingId, setEditingId] = useState<string>();
  const editing = members.find((member) => member.id === editingId);
  const withdraw = useWrite((invitationId: string) =>
    call("DELETE /leagues/{id}/invitations/{invitationId}", { params: { id, invitationId } }),
  );
  const textOf = (seat: Seat): string => seatIn(people, seat);
  const invite = (
    <Button variant="primary" icon={UserPlus} onClick={() => setInviting(true)}>
      {t("people.invite")}
    </Button>
  );
  return (
    <Card title={t("people.members")} action={invite}>
      <ul className="ruled-list">
        {members.map((member) => (
          <ListRow key={member.id} name={member.name} detail={`${textOf(member)} · ${member.username}`}>
            <RowAction
              label={t("people.edit")}
              inFull={t("people.editName", { name: member.name })}
              onClick={() => setEditingId(member.id)}
            />
          </ListRow>
        ))}
        {invitations.map((invitation) => (
          <ListRow
            key={invitation.id}
            name={<span className="muted">{t("people.invited")}</span>}
            detail={t("people.until", { seat: textOf(invitation), at: invitation.expiresAt })}
          >
            <RowAction
              label={t("people.withdraw")}
              inFull={t("people.withdrawTheInvitation", { seat: textOf(invitation) })}
              onClick={() => withdraw.mutate(invitation.id)}
            />
          </ListRow>
        ))}
      </ul>
      <Refusal of={withdraw} />
      {inviting && <InviteDialog people={people} onClose={() => setInviting(false)} />}
      {editing && <MemberDialog member={editing} people={people} onClose={() => setEditingId(undefined)} />}
    </Card>
  );
}
