import { idSchema } from "@pitboard/rules-core";
import { z } from "zod";
import type { Routes } from "../route";
import { revisionSchema } from "../shapes";
import { expiringSecretSchema } from "./accounts";
import { newAccountSchema, secretSchema } from "./sessions";

export const roleSchema = z.enum(["admin", "player"]);

/** What someone is in a league, and the team or the one driver that they play for, if any. */
const seatSchema = z.object({
  role: roleSchema,
  teamId: idSchema.nullable().default(null),
  driverId: idSchema.nullable().default(null),
});
export type Seat = z.output<typeof seatSchema>;

const named = z.object({ id: z.string(), name: z.string() });

/** A team or a driver is `racing` if people play it in a season that has not closed. */
const playedSchema = named.extend({ racing: z.boolean(), links: z.int() });

const peopleSchema = z.object({
  members: z.array(seatSchema.extend({ id: z.string(), name: z.string(), username: z.string() })),
  invitations: z.array(seatSchema.extend({ id: z.string(), expiresAt: z.iso.datetime() })),
  teams: z.array(playedSchema),
  /** A driver is `inTeam` if a team's link reaches them wherever they are racing. */
  drivers: z.array(playedSchema.extend({ inTeam: z.boolean() })),
  seasons: z.array(named.extend({ closed: z.boolean(), director: named.nullable() })),
});
export type People = z.output<typeof peopleSchema>;

/** The name of one or the other. */
const playsFor = { team: z.string().optional(), driver: z.string().optional() };

const linkSchema = z.object({ secret: secretSchema });

export const peopleRoutes = {
  "GET /leagues/{id}/people": {
    summary: "A league's members, open invitations, player links and Series Directors",
    access: "administer",
    response: peopleSchema,
  },
  "PUT /leagues/{id}/members/{accountId}": {
    summary: "Set a member's role, and the team or driver that they play for",
    access: "administer",
    headers: {
      "If-Match": "The ETag of the league's people. If any member has changed since, the answer is 412.",
    },
    body: seatSchema,
    status: 204,
  },
  "DELETE /leagues/{id}/members/{accountId}": {
    summary: "Take a member out of the league",
    access: "administer",
    status: 204,
  },
  "PUT /seasons/{id}/director": {
    summary: "Make a member the season's Series Director, or leave it to the league's admins",
    access: "administer",
    body: z.object({ accountId: idSchema.nullable() }),
    response: revisionSchema,
  },
  "POST /leagues/{id}/invitations": {
    summary: "Invite one person, by a link with this secret",
    access: "administer",
    body: seatSchema,
    status: 201,
    response: expiringSecretSchema.extend({ id: z.string() }),
  },
  "DELETE /leagues/{id}/invitations/{invitationId}": {
    summary: "Withdraw an invitation",
    access: "administer",
    status: 204,
  },
  "POST /invitations/preview": {
    summary: "What an invitation offers",
    access: "anyone",
    body: linkSchema,
    response: z.object({ league: z.string(), role: roleSchema, ...playsFor }),
  },
  "POST /invitations/acceptances": {
    summary: "Join a league as the caller, or with a new account that is then signed in",
    access: "anyone",
    body: linkSchema.extend({ account: newAccountSchema.optional() }),
    status: 201,
    response: z.object({ leagueId: z.string(), token: z.string().optional() }),
  },
  "POST /leagues/{id}/teams/{teamId}/links": {
    summary: "A secret that gives one team's rights with no account. It works as a bearer token",
    access: "administer",
    status: 201,
    response: z.object({ secret: z.string() }),
  },
  "DELETE /leagues/{id}/teams/{teamId}/links": {
    summary: "Revoke every link of a team",
    access: "administer",
    status: 204,
  },
  "POST /leagues/{id}/drivers/{driverId}/links": {
    summary: "A secret that gives the rights to one driver's car with no account. It works as a bearer token",
    access: "administer",
    status: 201,
    response: z.object({ secret: z.string() }),
  },
  "DELETE /leagues/{id}/drivers/{driverId}/links": {
    summary: "Revoke every link of a driver",
    access: "administer",
    status: 204,
  },
  "POST /team-sessions": {
    summary: "Keep the secret of a team's or a driver's link in the browser's cookie",
    access: "anyone",
    body: linkSchema,
    status: 201,
    response: z.object({ ...playsFor, leagueId: z.string(), seasonId: z.string().optional() }),
  },
} satisfies Routes;
