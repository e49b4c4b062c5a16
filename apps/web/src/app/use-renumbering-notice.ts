import type { Season } from "@pitboard/rules-core";
import { useEffect, useRef } from "react";
import { useParams } from "react-router";
import { t } from "../language/words";
import { toast } from "../ui/Toasts";

/** A round's pages go by its number, so a change of calendar can put another race under somebody's fingers. */
export function useRenumberingNotice(season: Season): void {
  const { seasonId, n } = useParams();
  const round = season.rounds[Number(n) - 1];
  const shown = useRef({ seasonId, n, round });
  useEffect(() => {
    const was = shown.current;
    shown.current = { seasonId, n, round };
    if (was.seasonId === seasonId && was.n === n && was.round && round && was.round.id !== round.id)
      toast(t("ui.renumbered", { n: Number(n), circuit: round.circuit, was: was.round.circuit }));
  }, [seasonId, n, round]);
}
