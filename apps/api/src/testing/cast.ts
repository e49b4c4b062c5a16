import { randomUUID } from "node:crypto";
import type { Seat } from "@pitboard/contract";
import type { TestClient } from "./test-client";
import type { TestServer } from "./test-server";

export const MEMBER_PASSWORD = "black-and-white";

export type Member = TestClient & { id: string; username: string };

/** A new account that has joined the league by invitation. */
export async function addMember(
  server: TestServer,
  leagueId: string,
  seat: Partial<Seat> = {},
  name: string = "A member",
): Promise<Member> {
  const invitation = await server.admin.post(`/leagues/${leagueId}/invitations`, { role: "player", ...seat });
  const account = { name, username: randomUUID().slice(0, 13), password: MEMBER_PASSWORD };
  const { secret } = invitation.body as { secret: string };
  const joined = await server.anyone.post("/invitations/acceptances", { secret, account });
  const client = server.as((joined.body as { token: string }).token);
  const viewer = (await client.get("/sessions/current")).body as { account: { id: string } };
  return Object.assign(client, { id: viewer.account.id, username: account.username });
}

/** The holder of a team's new link. */
export function addTeamLink(server: TestServer, leagueId: string, teamId: string): Promise<TestClient> {
  return holderOf(server, `/leagues/${leagueId}/teams/${teamId}/links`);
}

/** The holder of a driver's new link. */
export function addDriverLink(server: TestServer, leagueId: string, driverId: string): Promise<TestClient> {
  return holderOf(server, `/leagues/${leagueId}/drivers/${driverId}/links`);
}

async function holderOf(server: TestServer, links: string): Promise<TestClient> {
  const { body } = await server.admin.post(links);
  return server.as((body as { secret: string }).secret);
}
