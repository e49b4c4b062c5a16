import type { League } from "@pitboard/contract";
import { LIMITS } from "@pitboard/rules-core";
import type { ReactNode } from "react";
import { Choice } from "../../ui/Choice";
import { TextField } from "../../ui/Field";

export type LeagueFacts = Pick<League, "name" | "visibility">;

const VISIBILITIES = [
  {
    value: "public",
    label: "Public",
    description: "Anyone who can reach this site can follow it, with no account.",
  },
  {
    value: "private",
    label: "Private",
    description: "Only its members, and holders of a team link, can see it.",
  },
] as const;

export function LeagueFields({
  value,
  onChange,
}: {
  value: LeagueFacts;
  onChange(value: LeagueFacts): void;
}): ReactNode {
  return (
    <>
      <TextField
        label="League name"
        required
        maxLength={LIMITS.nameLength}
        value={value.name}
        onChange={(name) => onChange({ ...value, name })}
      />
      <Choice
        label="Who can see it"
        options={VISIBILITIES}
        value={value.visibility}
        onChange={(visibility) => onChange({ ...value, visibility })}
      />
    </>
  );
}
