import { type peopleRoutes, roleSchema } from "@pitboard/contract";
import { signIn } from "../accounts/session-handlers";
import type { Handlers } from "../http/handlers";
import { requireVersion } from "../http/if-match";
import { showsVersion } from "../http/shared-answer";
import { writeSeason } from "../seasons/write-season";
import { writeLeague } from "../writes/write-path";
import { acceptInvitation, findInvitation, invite, withdrawInvitation } from "./invitations";
import { appointDirector, membersVersion, removeMember, seatMember } from "./members";
import { addPlayerLink, openPlayerLink, revokePlayerLinks } from "./player-links";
import { readPeople } from "./read-people";

/** Shutting somebody out must not wait for the league to be brought back. */
const ALWAYS = { evenIfArchived: true };

export const peopleHandlers: Handlers<typeof peopleRoutes> = {
  "GET /leagues/{id}/people": async ({ database, response }, { params }) => {
    showsVersion(response, await membersVersion(database.prisma, params.id));
    return readPeople(database.prisma, params.id);
  },

  "PUT /leagues/{id}/members/{accountId}": (context, { params, body }) =>
    writeLeague(
      context,
      params.id,
      async (write) => {
        requireVersion(context.request.get("If-Match"), await membersVersion(write.tx, params.id), "members");
        await seatMember(write, params.accountId, body);
      },
      ALWAYS,
    ),

  "DELETE /leagues/{id}/members/{accountId}": (context, { params }) =>
    writeLeague(context, params.id, (write) => removeMember(write, params.accountId), ALWAYS),

  "PUT /seasons/{id}/director": (context, { body }) =>
    writeSeason(context, (write) => appointDirector(write, body.accountId)),

  "POST /leagues/{id}/invitations": (context, { params, body }) =>
    writeLeague(context, params.id, (write) => invite(write, body)),

  "DELETE /leagues/{id}/invitations/{invitationId}": (context, { params }) =>
    writeLeague(context, params.id, (write) => withdrawInvitation(write, params.invitationId), ALWAYS),

  "POST /invitations/preview": async ({ database }, { body }) => {
    const { league, role, team, driver } = await findInvitation(database.prisma, body.secret);
    return { league: league.name, role: roleSchema.parse(role), team: team?.name, driver: driver?.name };
  },

  "POST /invitations/acceptances": async (context, { body: { secret, account } }) => {
    const leagueId = await acceptInvitation(context, secret, account);
    return { leagueId, ...(account && (await signIn(context, account.username, account.password))) };
  },

  "POST /leagues/{id}/teams/{teamId}/links": (context, { params }) =>
    writeLeague(context, params.id, (write) => addPlayerLink(write, "teams", params.teamId)),

  "DELETE /leagues/{id}/teams/{teamId}/links": (context, { params }) =>
    writeLeague(context, params.id, (write) => revokePlayerLinks(write, "teams", params.teamId), ALWAYS),

  "POST /leagues/{id}/drivers/{driverId}/links": (context, { params }) =>
    writeLeague(context, params.id, (write) => addPlayerLink(write, "drivers", params.driverId)),

  "DELETE /leagues/{id}/drivers/{driverId}/links": (context, { params }) =>
    writeLeague(context, params.id, (write) => revokePlayerLinks(write, "drivers", params.driverId), ALWAYS),

  "POST /team-sessions": (context, { body }) => openPlayerLink(context, body.secret),
};
