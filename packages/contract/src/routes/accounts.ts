import { nameSchema } from "@pitboard/rules-core";
import { z } from "zod";
import type { Routes } from "../route";
import { accountSchema, newAccountSchema, passwordSchema, secretSchema, tokenSchema } from "./sessions";

/** Shown once: the server keeps only the secret's digest. */
export const expiringSecretSchema = z.object({ secret: z.string(), expiresAt: z.iso.datetime() });
export type ExpiringSecret = z.output<typeof expiringSecretSchema>;

export const accountRoutes = {
  "PATCH /account": {
    summary: "Change the caller's own name",
    access: "account",
    body: z.object({ name: nameSchema }),
    response: accountSchema,
  },
  "PUT /account/password": {
    summary: "Change the caller's own password, which signs their other devices out",
    access: "account",
    body: z.object({ current: z.string().max(1000), password: passwordSchema }),
    status: 204,
  },
  "GET /accounts": {
    summary: "Every account, with the names of its leagues",
    access: "site-admin",
    response: z.object({ accounts: z.array(accountSchema.extend({ leagues: z.array(z.string()) })) }),
  },
  "POST /accounts": {
    summary: "Add an account, with the secret of a link by which its owner chooses a password",
    access: "site-admin",
    body: newAccountSchema.omit({ password: true }),
    status: 201,
    response: expiringSecretSchema.extend({ id: z.string() }),
  },
  "PATCH /accounts/{accountId}": {
    summary: "Rename an account, or make or unmake it a site admin",
    access: "site-admin",
    body: z.object({ name: nameSchema, siteAdmin: z.boolean() }).partial(),
    response: accountSchema,
  },
  "DELETE /accounts/{accountId}": {
    summary: "Delete an account. What it did stays in the history, under its name",
    access: "site-admin",
    status: 204,
  },
  "POST /accounts/{accountId}/reset-links": {
    summary: "The secret of a link that sets the account's password once. It replaces any earlier link",
    access: "site-admin",
    status: 201,
    response: expiringSecretSchema,
  },
  "POST /password-resets/preview": {
    summary: "Whose password a reset link sets",
    access: "anyone",
    body: z.object({ secret: secretSchema }),
    response: accountSchema.pick({ name: true, username: true }),
  },
  "POST /password-resets": {
    summary: "Set a password with a reset link's secret, and sign in",
    access: "anyone",
    body: z.object({ secret: secretSchema, password: passwordSchema }),
    status: 201,
    response: tokenSchema,
  },
} satisfies Routes;
