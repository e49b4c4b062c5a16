import type { People, Seat } from "@pitboard/contract";
import type { ReactNode } from "react";
import { t } from "../../language/words";
import { Choice, type Described } from "../../ui/Choice";
import { SelectField } from "../../ui/Field";
import { seatText } from "../access/seat-text";

const roles = (): Described<Seat["role"]>[] => [
  {
    value: "player",
    label: seatText("player"),
    description: t("people.declaresLogsTheir"),
  },
  { value: "admin", label: seatText("admin"), description: t("people.runsLeaguePeople") },
];

export function seatIn({ teams, drivers }: People, { role, teamId, driverId }: Seat): string {
  return seatText(role, [...teams, ...drivers].find(({ id }) => id === (teamId ?? driverId))?.name);
}

interface Props {
  people: People;
  value: Seat;
  onChange(seat: Seat): void;
}

export function SeatFields({ people: { teams, drivers }, value, onChange }: Props): ReactNode {
  const options = [
    ...teams.map(({ id, name }) => ({ value: id, label: name })),
    ...drivers
      .filter(({ id, racing }) => racing || id === value.driverId)
      .map(({ id, name }) => ({
        value: id,
        label: teams.length > 0 ? t("people.oneDriver", { name }) : name,
      })),
  ];
  const playFor = (id: string | null = null): void =>
    onChange({
      ...value,
      ...(teams.some((team) => team.id === id)
        ? { teamId: id, driverId: null }
        : { teamId: null, driverId: id }),
    });
  return (
    <>
      <Choice
        label={t("people.role")}
        options={roles()}
        value={value.role}
        onChange={(role) => onChange({ ...value, role })}
      />
      <SelectField
        label={t("people.playsFor")}
        none={t("people.nobody")}
        options={options}
        value={value.teamId ?? value.driverId ?? undefined}
        onChange={playFor}
      />
    </>
  );
}
