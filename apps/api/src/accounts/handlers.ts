import type { Account, accountRoutes } from "@pitboard/contract";
import { say } from "@pitboard/rules-core";
import { digestOf } from "../access/secrets";
import { ACCOUNT_FIELDS, credentialOf } from "../access/viewer";
import type { Transaction } from "../database/database";
import type { Context, Handlers } from "../http/handlers";
import { notFound, refused } from "../http/problem";
import { createAccount, isPasswordOf, lockAccounts, setPassword } from "./credentials";
import { issueResetLink, ownerOfResetLink } from "./reset-links";
import { signIn } from "./session-handlers";

export const accountHandlers: Handlers<typeof accountRoutes> = {
  "PATCH /account": async (context, { body }) =>
    changeAccount(context, await ownId(context), "renamed", (tx, where) =>
      tx.user.update({ where, data: body, select: ACCOUNT_FIELDS }),
    ),

  "PUT /account/password": async (context, { body }) => {
    const { database, request, throttleGuesses, caller } = context;
    const { id, username } = (await caller()).account as Account;
    if (!(await throttleGuesses(context, username, () => isPasswordOf(database.prisma, id, body.current))))
      throw refused([{ message: say("account.notYourCurrent"), path: "current" }]);
    await changeAccount(context, id, "given a new password", (tx) =>
      setPassword(tx, id, body.password, digestOf(credentialOf(request) ?? "")),
    );
  },

  "GET /accounts": async ({ database }) => {
    const users = await database.prisma.user.findMany({
      select: { ...ACCOUNT_FIELDS, memberships: { select: { league: true } } },
      orderBy: { username: "asc" },
    });
    return {
      accounts: users.map(({ memberships, ...account }) => ({
        ...account,
        leagues: memberships.map(({ league }) => league.name).sort(),
      })),
    };
  },

  "POST /accounts": ({ transaction }, { body }) =>
    transaction(async (tx) => {
      const id = await createAccount(tx, body);
      return { id, ...(await issueResetLink(tx, id)) };
    }),

  "PATCH /accounts/{accountId}": (context, { params, body }) =>
    changeAccount(context, params.accountId, "changed", (tx, where) =>
      tx.user.update({ where, data: body, select: ACCOUNT_FIELDS }),
    ),

  "DELETE /accounts/{accountId}": async (context, { params }) => {
    await changeAccount(context, params.accountId, "deleted", (tx, where) => tx.user.delete({ where }));
  },

  "POST /accounts/{accountId}/reset-links": (context, { params }) =>
    changeAccount(context, params.accountId, "given a reset link", (tx, { id }) => issueResetLink(tx, id)),

  "POST /password-resets/preview": async ({ database }, { body }) => {
    const { name, username } = await ownerOfResetLink(database.prisma, body.secret);
    return { name, username };
  },

  "POST /password-resets": async (context, { body: { secret, password } }) => {
    const { id, username } = await ownerOfResetLink(context.database.prisma, secret);
    await changeAccount(context, id, "given a new password by its reset link", async (tx) => {
      // Again, under the lock: the link works once.
      await ownerOfResetLink(tx, secret);
      await setPassword(tx, id, password);
    });
    return signIn(context, username, password);
  },
};

async function ownId({ caller }: Context): Promise<string> {
  return ((await caller()).account as Account).id;
}

/** Accounts belong to no league, so what happens to them goes to the server's log. */
async function changeAccount<Outcome>(
  { transaction, log, caller }: Context,
  id: string,
  deed: string,
  work: (tx: Transaction, where: { id: string }) => Promise<Outcome>,
): Promise<Outcome> {
  const by = (await caller()).account?.username;
  const { username, outcome } = await transaction(async (tx) => {
    await lockAccounts(tx);
    const user = await tx.user.findUnique({ where: { id } });
    if (!user) throw notFound("account");
    const outcome = await work(tx, { id });
    if ((await tx.user.count({ where: { siteAdmin: true } })) === 0)
      throw refused([{ message: say("account.siteNeedsAdmin") }]);
    return { username: user.username, outcome };
  });
  log.info({ username, by }, `An account was ${deed}`);
  return outcome;
}
