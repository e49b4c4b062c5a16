import type { RouteKey } from "./api";

// Lists, not fields of each route, since the client needs them and loads none of the routes.

/** The routes that add something. Each honours Idempotency-Key, and the client always sends one. */
export const ADDING_ROUTES: readonly RouteKey[] = [
  "POST /leagues",
  "POST /demo",
  "POST /leagues/{id}/seasons",
  "POST /leagues/{id}/imports",
  "POST /leagues/{id}/imports/files",
  "POST /seasons/{id}/imports",
  "POST /seasons/{id}/imports/cells",
  "POST /seasons/{id}/adjustments",
  "POST /seasons/{id}/adjustments/withdrawals",
  "POST /seasons/{id}/waivers",
  "POST /seasons/{id}/decisions",
  "POST /seasons/{id}/decisions/withdrawals",
  "POST /seasons/{id}/waivers/withdrawals",
  "POST /seasons/{id}/replacements",
  "POST /seasons/{id}/next",
  "POST /leagues/{id}/drivers/{driverId}/merge",
  "POST /leagues/{id}/teams/{teamId}/merge",
  "POST /leagues/{id}/drivers/{driverId}/split",
  "POST /leagues/{id}/invitations",
  "POST /leagues/{id}/teams/{teamId}/links",
  "POST /leagues/{id}/drivers/{driverId}/links",
  "POST /seasons/{id}/sign-up-links",
  "POST /seasons/{id}/rounds/{n}/answer-links",
  "POST /seasons/{id}/feed-links",
  "POST /accounts",
  "POST /accounts/{accountId}/reset-links",
];

/** The routes that replace a part of a season, or fix it as it stands. Each honours the season's ETag in If-Match. */
export const SEASON_EDITING_ROUTES: readonly RouteKey[] = [
  "PATCH /seasons/{id}",
  "PUT /seasons/{id}/calendar",
  "PUT /seasons/{id}/entry-list",
  "PUT /seasons/{id}/teams/{teamId}/sign-up",
  "PUT /seasons/{id}/drivers/{driverId}/sign-up",
  "POST /seasons/{id}/start",
  "POST /seasons/{id}/close",
  "PATCH /seasons/{id}/rounds/{n}/sheet",
  "PUT /seasons/{id}/rounds/{n}/grid",
  "PUT /seasons/{id}/rounds/{n}/report",
  "POST /seasons/{id}/rounds/{n}/start",
];

/** The headers that a route has by being in one of these lists, each with what it does. */
export function safetyHeaders(key: RouteKey): Record<string, string> {
  return {
    ...(ADDING_ROUTES.includes(key) && {
      "Idempotency-Key":
        "Any text of up to 255 characters. For a day, a repeat gets the first answer and changes nothing.",
    }),
    ...(SEASON_EDITING_ROUTES.includes(key) && {
      "If-Match": "The season's ETag. If the season has changed since, the answer is 412.",
    }),
  };
}
