import { isBlankOrDash, plain, SHEET_LANGUAGES } from "./cells";
import type { Answers } from "./choices";
import { readNumber } from "./numbers";

export type DateOrder = NonNullable<Answers["dates"]>;

/** The days that a cell can mean, as YYYY-MM-DD: one for each order in which it is a real date. */
export type DateReadings = Partial<Record<DateOrder, string>> & {
  dotted?: boolean;
  /** The cell gives no year, and a leap year stands in. */
  yearless?: boolean;
};

/** What each language calls these days, in full and for short. */
function namesOf(part: "month" | "weekday", days: readonly number[]): string[][] {
  const formats = [...SHEET_LANGUAGES, "de-AT"].flatMap((language) =>
    (["long", "short"] as const).map(
      (width) => new Intl.DateTimeFormat(language, { [part]: width, timeZone: "UTC" }),
    ),
  );
  return days.map((day) => formats.map((format) => plain(format.format(day)).replace(".", "")));
}

const MONTHS = namesOf(
  "month",
  Array.from({ length: 12 }, (_, month) => Date.UTC(2000, month)),
);
const WEEKDAYS = namesOf(
  "weekday",
  Array.from({ length: 7 }, (_, day) => Date.UTC(2000, 0, day + 1)),
).flat();
const LEAP_YEAR = "2000";
const TIME =
  /(t|,? ((at|a|ore|alle|um|a las) )?)\d{1,2}(:\d\d(:\d\d(\.\d+)?)? ?([ap]m|uhr|h)?|h(\d\d)?| ?([ap]m|uhr)) ?(z|utc|[+-]\d\d(:?\d\d)?)?$/;
const YEAR_FIRST = /^(\d{4})[-/. ]+(\d{1,2}|[a-z]+)[-/. ]+(\d{1,2})\.?$/;
const YEAR_LAST = /^(\d{1,2})([-/.]) ?(\d{1,2})\2 ?(\d{4}|\d\d)\.?$/;
const DAY_THEN_NAME =
  /^(?<day>\d{1,2})(?:st|nd|rd|th|er|o\b|°)?(?: of| de\b)?[-/. ]*(?<month>[a-z]+)(?:\.? del?)?[-/.,' ]*(?<year>\d{4}|\d\d)$/;
const NAME_THEN_DAY = /^(?<month>[a-z]+)[-/. ]*(?<day>\d{1,2})(?:st|nd|rd|th)?[-/., ]+(?<year>\d{4}|\d\d)$/;

/** Spreadsheets count days from the end of 1899. Outside 1927 to 2173, a number is not a date. */
const SERIAL = { epoch: Date.UTC(1899, 11, 30), least: 10_000, most: 99_999, day: 86_400_000 };

/** A race that has no day yet. */
export function isUndated(cell: string): boolean {
  return isBlankOrDash(cell) || /^tb[acd]$/i.test(cell);
}

export function readDate(cell: string): DateReadings | undefined {
  if (cell.length > 60) return undefined;
  const text = plain(cell)
    .replace(TIME, "")
    .replace(/^(le|il|am|el) /, "");
  // "Mar" is a month, and in three languages a weekday.
  const [, word = "", rest = ""] = /^([a-z]+)\.?,? (?:den |the )?(.+)$/.exec(text) ?? [];
  const texts = word.length > 1 && WEEKDAYS.some((name) => name.startsWith(word)) ? [text, rest] : [text];
  return texts.map(readWholeDate).find(Boolean) ?? texts.map(readYearless).find(Boolean);
}

/** "8 Jan", "Jan 8", "8/1" and "8.1.", but not "8.1", which is a number. */
function readYearless(text: string): DateReadings | undefined {
  const dated = /^\d\d?\/\d\d?$/.test(text) ? `${text}/` : /^\d\d?\.\d\d?\.$|[a-z]/.test(text) && `${text} `;
  const date = dated && readWholeDate(dated + LEAP_YEAR);
  return date ? { ...date, yearless: true } : undefined;
}

function readWholeDate(text: string): DateReadings | undefined {
  const [, first, separator, second, year] = YEAR_LAST.exec(text) ?? [];
  if (!year) {
    const day = unmistakableDay(text);
    return day ? { "day-first": day, "month-first": day } : undefined;
  }
  const [dayFirst, monthFirst] = [calendarDay(year, second, first), calendarDay(year, first, second)];
  if (!dayFirst && !monthFirst) return undefined;
  return { "day-first": dayFirst, "month-first": monthFirst, dotted: separator === "." };
}

/** The same day and month in another year, if that year has it. */
export function inYear(day: string, year: number): string | undefined {
  return calendarDay(`${year}`, day.slice(5, 7), day.slice(8));
}

/** The year in which a day falls after `previous`. A postponed race may be a few weeks before it. */
export function yearAfter(previous: string, day: string): number {
  const earliest = new Date(Date.parse(previous) - 60 * SERIAL.day).toISOString();
  return Number(earliest.slice(0, 4)) + Number(day.slice(5) < earliest.slice(5, 10));
}

/** The order that a sheet's dates show themselves to be in. Dotted ones are day first wherever they are used. */
export function evidentOrder(dates: readonly DateReadings[]): DateOrder | undefined {
  const telling = dates.find((date) => !date["day-first"] || !date["month-first"]);
  if (telling) return telling["day-first"] ? "day-first" : "month-first";
  return dates.some(needsOrder) ? undefined : "day-first";
}

export function needsOrder(date: DateReadings): boolean {
  return date["day-first"] !== date["month-first"] && !date.dotted;
}

function unmistakableDay(text: string): string | undefined {
  const [, year, month, day] = YEAR_FIRST.exec(text) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(text) ?? [];
  if (year) return calendarDay(year, month, day);
  const named = (DAY_THEN_NAME.exec(text) ?? NAME_THEN_DAY.exec(text))?.groups;
  if (named) return calendarDay(named.year, named.month, named.day);
  const serial = Math.floor(readNumber(text) ?? 0);
  if (serial < SERIAL.least || serial > SERIAL.most) return undefined;
  return new Date(SERIAL.epoch + serial * SERIAL.day).toISOString().slice(0, 10);
}

function calendarDay(year = "", month = "", day = ""): string | undefined {
  const century = year.length > 2 ? "" : year < "70" ? "20" : "19";
  const named = month.length >= 3 && monthNamed(month);
  const written = `${century}${year}-${`${named || month}`.padStart(2, "0")}-${day.padStart(2, "0")}`;
  // A day that its month lacks rolls over into the next one, and so comes back different.
  return written >= "1900" && new Date(written).toJSON()?.slice(0, 10) === written ? written : undefined;
}

/** From 1. "Jui" could be two months, and so is none. */
function monthNamed(start: string): number | undefined {
  const [month, another] = MONTHS.flatMap((names, index) =>
    names.some((name) => name.startsWith(start)) ? index + 1 : [],
  );
  return another ? undefined : month;
}
