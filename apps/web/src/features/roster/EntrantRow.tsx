import { call, type Roster } from "@pitboard/contract";
import { allOf, counted, LIMITS } from "@pitboard/rules-core";
import { type ReactNode, useState } from "react";
import { useLeague } from "../../data/league";
import { useWrite } from "../../data/use-write";
import { SelectField, TextField } from "../../ui/Field";
import { FormDialog } from "../../ui/FormDialog";
import { ListRow, RowAction } from "../../ui/ListRow";
import { toast } from "../../ui/Toasts";

const SEASONS_NAMED = 3;

type Entrant = Roster["teams"][number];

interface Props {
  list: keyof Roster;
  entrant: Entrant;
  all: Entrant[];
}

export function EntrantRow({ children, ...props }: Props & { children?: ReactNode }): ReactNode {
  const { name, seasons } = props.entrant;
  const [open, setOpen] = useState<"rename" | "merge">();
  const dialog = { ...props, onClose: () => setOpen(undefined) };
  const detail =
    seasons.length > SEASONS_NAMED
      ? `${counted(seasons.length, "season")}, to ${seasons.at(-1)}`
      : allOf(seasons);
  return (
    <ListRow name={name} detail={detail}>
      <RowAction label="Rename" of={name} onClick={() => setOpen("rename")} />
      <RowAction label="Merge" of={name} onClick={() => setOpen("merge")} />
      {children}
      {open === "rename" && <RenameDialog {...dialog} />}
      {open === "merge" && <MergeDialog {...dialog} />}
    </ListRow>
  );
}

function RenameDialog({ list, entrant, onClose }: Props & { onClose(): void }): ReactNode {
  const { id } = useLeague();
  const [name, setName] = useState(entrant.name);
  const body = { name };
  const rename = useWrite(
    () =>
      list === "drivers"
        ? call("PATCH /leagues/{id}/drivers/{driverId}", { params: { id, driverId: entrant.id }, body })
        : call("PATCH /leagues/{id}/teams/{teamId}", { params: { id, teamId: entrant.id }, body }),
    onClose,
  );
  return (
    <FormDialog title={`Rename ${entrant.name}`} write={rename} submitLabel="Rename" onClose={onClose}>
      <TextField
        label="New name"
        hint="Every season shows it, closed ones too."
        required
        maxLength={LIMITS.nameLength}
        value={name}
        onChange={setName}
      />
    </FormDialog>
  );
}

function MergeDialog({ list, entrant, all, onClose }: Props & { onClose(): void }): ReactNode {
  const { id } = useLeague();
  const [into = "", setInto] = useState<string>();
  const keeper = all.find((other) => other.id === into)?.name;
  const body = { into };
  const merge = useWrite(async () => {
    await (list === "drivers"
      ? call("POST /leagues/{id}/drivers/{driverId}/merge", { params: { id, driverId: entrant.id }, body })
      : call("POST /leagues/{id}/teams/{teamId}/merge", { params: { id, teamId: entrant.id }, body }));
    toast(`${entrant.name} is merged into ${keeper}.`);
  });
  return (
    <FormDialog title={`Merge ${entrant.name}`} write={merge} submitLabel="Merge" onClose={onClose}>
      <SelectField
        label={`${entrant.name} is a duplicate of`}
        required
        none="Choose…"
        options={all
          .filter((other) => other !== entrant)
          .map((other) => ({ value: other.id, label: other.name }))}
        value={into}
        onChange={setInto}
      />
      {keeper && (
        <p>
          Every result and title of <strong>{entrant.name}</strong> goes to <strong>{keeper}</strong>, whose
          name is kept. This cannot be undone.
        </p>
      )}
    </FormDialog>
  );
}
