import { asIssue, nameSchema, say } from "@pitboard/rules-core";
import { z } from "zod";
import { PASSWORD_LENGTH } from "../password-length";
import type { Routes } from "../route";

export const usernameSchema = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[a-z0-9._-]{2,30}$/, asIssue(say("shape.useLettersDigits")));

export const passwordSchema = z
  .string()
  .min(PASSWORD_LENGTH.min, asIssue(say("shape.useLeastCharacters", { least: PASSWORD_LENGTH.min })))
  .max(PASSWORD_LENGTH.max, asIssue(say("shape.tooLong", { limit: PASSWORD_LENGTH.max })));

export const secretSchema = z.string().max(200);

export const newAccountSchema = z.object({
  name: nameSchema,
  username: usernameSchema,
  password: passwordSchema,
});

export const accountSchema = z.object({
  id: z.string(),
  name: z.string(),
  username: z.string(),
  siteAdmin: z.boolean(),
});
export type Account = z.output<typeof accountSchema>;

const linkedSchema = z.object({ id: z.string(), name: z.string(), leagueId: z.string() });

export const tokenSchema = z.object({ token: z.string() });

export const sessionRoutes = {
  "POST /sessions": {
    summary: "Sign in, for a bearer token and the browser's cookie",
    access: "anyone",
    body: z.object({ username: z.string().max(200), password: z.string().max(1000) }),
    status: 201,
    response: tokenSchema,
  },
  "GET /sessions/current": {
    summary: "Who is calling",
    access: "anyone",
    response: z.object({
      account: accountSchema.optional(),
      /** One of these is present for a player who came by a link. */
      team: linkedSchema.optional(),
      driver: linkedSchema.optional(),
      needsSetup: z.boolean(),
      /** For links to pass on: the origin to use instead of the caller's, or that no other device can open one. */
      address: z.object({ origin: z.string().optional(), onlyHere: z.boolean() }),
    }),
  },
  "DELETE /sessions/current": { summary: "Sign out", access: "anyone", status: 204 },
  "POST /setup": {
    summary: "Create the first account with the secret of the set-up link, and sign in",
    access: "anyone",
    body: newAccountSchema.extend({ secret: secretSchema }),
    status: 201,
    response: tokenSchema,
  },
} satisfies Routes;
