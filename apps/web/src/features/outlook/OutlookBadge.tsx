import type { Championship } from "@pitboard/rules-core";
import type { ReactNode } from "react";
import { RiskBadge, TitleBadge } from "./FateBadges";
import { useOutlook } from "./use-outlook";

/** For a row of the current standings. It marks only who is still in a fight, once that fight has narrowed. */
export function OutlookBadge({ championship, id }: { championship: Championship; id: string }): ReactNode {
  const { data } = useOutlook();
  const row = data?.[championship].find((other) => other.id === id);
  if (!data || !row) return null;
  const { title, expulsion } = row;
  return (
    <>
      {data.narrowed[championship] && (title === "clinched" || title === "possible") && (
        <TitleBadge row={row} />
      )}
      {data.narrowed.expulsion && (expulsion === "certain" || expulsion === "at-risk") && (
        <RiskBadge risk={expulsion} />
      )}
    </>
  );
}
