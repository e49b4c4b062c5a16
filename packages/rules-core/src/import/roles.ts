import { type Message, say } from "../messages/message";

/** The roles that a heading can name. */
export const NAMED_ROLES = [
  "driver",
  "position",
  "round",
  "circuit",
  "date",
  "team",
  "status",
  "season",
] as const;

/** What a league's house rules add to a row per result. There is a `bonus` column for each bonus. */
export const HOUSE_ROLES = ["role", "stand-in", "friendly", "multiplier", "points-table", "bonus"] as const;

/** Beside a row per race, `cars` is a column of those who took one place, or of one driver's places. */
export const COLUMN_ROLES = [
  ...NAMED_ROLES,
  "surname",
  "race",
  "cars",
  "total",
  ...HOUSE_ROLES,
  "ignored",
] as const;

export type NamedRole = (typeof NAMED_ROLES)[number];
export type HouseRole = (typeof HOUSE_ROLES)[number];
export type ColumnRole = (typeof COLUMN_ROLES)[number];

export function roleName(role: ColumnRole): Message {
  return say(`sheet.role.${role}`);
}
