import type { League } from "@pitboard/contract";
import type { ReactNode } from "react";
import { Choice } from "../../ui/Choice";

type Visibility = League["visibility"];

const OPTIONS = [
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

export function VisibilityChoice(props: { value: Visibility; onChange(value: Visibility): void }): ReactNode {
  return <Choice label="Who can see it" options={OPTIONS} {...props} />;
}
