// A calendar day is the same everywhere, so it is shown in UTC, where it was parsed.
const DAY = new Intl.DateTimeFormat("en-GB", {
  weekday: "short",
  day: "numeric",
  month: "short",
  year: "numeric",
  timeZone: "UTC",
});
const MOMENT = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** "Sat, 19 Sept 2026", from "2026-09-19". */
export function dayText(day: string): string {
  return DAY.format(new Date(day));
}

/** An instant, on the reader's own clock. */
export function momentText(instant: string): string {
  return MOMENT.format(new Date(instant));
}
