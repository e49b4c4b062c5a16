import { call, type People, type Seat, send } from "@pitboard/contract";
import { type ReactNode, useState } from "react";
import { onLatest } from "../../data/latest";
import { leagueKey, useLeague } from "../../data/league";
import { merge, mergeWhole, type Side, type Versions } from "../../data/merge";
import { useSharedForm } from "../../data/use-shared-form";
import { useWrite } from "../../data/use-write";
import { t } from "../../language/words";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Checkbox } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { NotSaved } from "../../ui/NotSaved";
import { Refusal } from "../../ui/Refusal";
import { SeatFields, seatIn } from "./SeatFields";

interface Props {
  member: People["members"][number];
  people: People;
  onClose(): void;
}

/** The role is merged apart. A team from one form and a driver from the other would be no seat. */
function mergeSeats(versions: Versions<Seat>, winner: Side): Seat {
  const playsFor = ({ teamId, driverId }: Seat): Omit<Seat, "role"> => ({ teamId, driverId });
  const { base, mine, theirs } = versions;
  return {
    ...merge(versions, winner),
    ...mergeWhole({ base: playsFor(base), mine: playsFor(mine), theirs: playsFor(theirs) }, winner),
  };
}

export function MemberDialog({ member, people, onClose }: Props): ReactNode {
  const { id } = useLeague();
  const params = { id, accountId: member.id };
  const [leaving, setLeaving] = useState(false);
  const form = useSharedForm<Pick<People, "members">, Seat>({
    name: `member:${id}:${member.id}`,
    view: { members: [member] },
    onLatest: onLatest(leagueKey(id), () => send("GET /leagues/{id}/people", { params })),
    savedIn({ members }) {
      const { role, teamId, driverId } = members.find((other) => other.id === member.id) ?? member;
      return { role, teamId, driverId };
    },
    merge: mergeSeats,
    save: (body, headers) => call("PUT /leagues/{id}/members/{accountId}", { params, body, headers }),
    onSaved: onClose,
  });
  const remove = useWrite(() => call("DELETE /leagues/{id}/members/{accountId}", { params }), close);
  const write = leaving ? remove : form.write;
  const inWords = (seat: Seat): string => seatIn(people, seat);

  function close(): void {
    form.discard();
    onClose();
  }

  return (
    <Dialog title={member.name} onClose={close}>
      <Form onSubmit={write.mutate}>
        {!leaving && <SeatFields people={people} value={form.value} onChange={form.edit} />}
        <Checkbox label={t("people.takeThemOut")} checked={leaving} onChange={setLeaving} />
        {leaving ? (
          <Refusal of={remove} />
        ) : (
          <NotSaved
            form={form}
            compare={(theirs, mine) => [{ subject: member.name, from: inWords(theirs), to: inWords(mine) }]}
          />
        )}
        <Button type="submit" variant="primary" busy={write.isPending}>
          {leaving ? t("people.takeThemOut2") : t("ui.save")}
        </Button>
      </Form>
    </Dialog>
  );
}
