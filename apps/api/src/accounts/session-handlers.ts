import type { sessionRoutes } from "@pitboard/contract";
import { say } from "@pitboard/rules-core";
import { digestOf } from "../access/secrets";
import { credentialOf, forgetCredential, rememberCredential, renewCookie } from "../access/viewer";
import type { Context, Handlers } from "../http/handlers";
import { Problem } from "../http/problem";
import { createFirstAccount } from "./first-account";

export async function signIn(
  context: Context,
  username: string,
  password: string,
): Promise<{ token: string }> {
  return signedIn(context, await context.auth.signIn(username, password));
}

function signedIn(context: Context, token: string | undefined): { token: string } {
  if (!token) throw new Problem(401, say("account.usernamePasswordWrong"));
  rememberCredential(context, token);
  return { token };
}

export const sessionHandlers: Handlers<typeof sessionRoutes> = {
  "POST /sessions": async (context, { body: { username, password } }) => {
    const check = () => context.auth.signIn(username, password);
    return signedIn(context, await context.throttleGuesses(context, username, check));
  },

  "GET /sessions/current": async (context) => {
    const { caller, database, phones, request } = context;
    const { account, link } = await caller();
    if (account || link) await renewCookie(context);
    const needsSetup = !account && (await database.prisma.user.count()) === 0;
    const played = link && { id: link.id, name: link.name, leagueId: link.leagueId };
    const playsFor = link?.list === "teams" ? { team: played } : { driver: played };
    return { account, ...playsFor, needsSetup, address: phones.addressForOthers(request) };
  },

  "DELETE /sessions/current": async ({ database, request, response }) => {
    await database.prisma.session.deleteMany({ where: { token: digestOf(credentialOf(request) ?? "") } });
    forgetCredential(response);
  },

  "POST /setup": async (context, { body: { secret, ...account } }) => {
    await createFirstAccount(context, secret, account);
    return signIn(context, account.username, account.password);
  },
};
