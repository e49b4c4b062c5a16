import { headsACalendar, rolesSuggestedBy } from "./headings";
import type { SampledColumn } from "./race-columns";
import { titlesARace } from "./titles";

/** The columns up to an empty one, where the standings, the teams or the calendar stand past it. */
export function withoutSideTable(columns: readonly SampledColumn[]): readonly SampledColumn[] {
  const gap = columns.findIndex(({ heading, samples }, index) => {
    if (heading || samples.length > 0) return false;
    const [own = [], side = []] = [columns.slice(0, index), columns.slice(index)].map((part) =>
      part.flatMap((column) => column.heading || []),
    );
    const heads = (headings: readonly string[], role: "driver" | "team"): boolean =>
      headings.some((text) => rolesSuggestedBy(text).has(role));
    const raced = own.some(titlesARace);
    return (
      heads(own, "driver") &&
      (raced || own.some(headsACalendar)) &&
      side.length > 1 &&
      !side.some(titlesARace) &&
      (heads(side, "driver") ||
        (heads(own, "team") && heads(side, "team")) ||
        (raced && side.every(headsACalendar)))
    );
  });
  return gap < 0 ? columns : columns.slice(0, gap);
}
