import { checkSeason, counted, toDos } from "@pitboard/rules-core";
import type { ReactNode } from "react";
import { useSeason } from "../../data/season";
import { LinkButton } from "../../ui/Button";
import { Notice } from "../../ui/Notice";
import { Reasons } from "../../ui/Why";

/** What a season from a file still lacks, and any rule that a change to another season has left it breaking. */
export function ToDos(): ReactNode {
  const { season, path } = useSeason();
  const open = season.status === "running" ? [...checkSeason(season), ...toDos(season)] : [];
  if (open.length === 0) return null;
  const section = open.some(({ driverId }) => driverId) ? "/teams" : "";
  return (
    <Notice action={<LinkButton to={`${path}/settings${section}`}>Fill in</LinkButton>}>
      <details open={open.length === 1}>
        <summary>{counted(open.length, "to-do")}</summary>
        <Reasons reasons={open.map(({ rule, message }) => ({ rule, text: message }))} />
      </details>
    </Notice>
  );
}
