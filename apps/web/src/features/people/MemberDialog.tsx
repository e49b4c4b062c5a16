import { call, type People, type Seat } from "@pitboard/contract";
import { type ReactNode, useState } from "react";
import { useLeague } from "../../data/league";
import { useWrite } from "../../data/use-write";
import { Checkbox } from "../../ui/Field";
import { FormDialog } from "../../ui/FormDialog";
import { SeatFields } from "./SeatFields";

interface Props {
  member: People["members"][number];
  teams: People["teams"];
  onClose(): void;
}

export function MemberDialog({ member, teams, onClose }: Props): ReactNode {
  const params = { id: useLeague().id, accountId: member.id };
  const [seat, setSeat] = useState<Seat>(member);
  const [leaving, setLeaving] = useState(false);
  const save = useWrite(
    () =>
      leaving
        ? call("DELETE /leagues/{id}/members/{accountId}", { params })
        : call("PUT /leagues/{id}/members/{accountId}", { params, body: seat }),
    onClose,
  );
  return (
    <FormDialog
      title={member.name}
      write={save}
      submitLabel={leaving ? "Take them out" : "Save"}
      onClose={onClose}
    >
      {!leaving && <SeatFields teams={teams} value={seat} onChange={setSeat} />}
      <Checkbox
        label="Take them out of the league. Their drivers and results stay."
        checked={leaving}
        onChange={setLeaving}
      />
    </FormDialog>
  );
}
