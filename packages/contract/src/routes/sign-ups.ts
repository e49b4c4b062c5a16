import { seasonSchema, signedUpDriverSchema, signUpSchema } from "@pitboard/rules-core";
import { z } from "zod";
import type { Routes } from "../route";
import { revisionSchema } from "../shapes";
import { secretSchema } from "./sessions";

/** Made at random by the player's own device. It finds their sign-up again, and then becomes their player link. */
const keySchema = z.string().regex(/^[\w-]{32,64}$/);

const sentSchema = z.object({
  id: z.string(),
  entry: signUpSchema,
  status: z.enum(["waiting", "approved", "declined"]),
  /** The team or the driver whose own player sent it. */
  teamId: z.string().optional(),
  driverId: z.string().optional(),
  sentAt: z.iso.datetime(),
});
export type SentSignUp = z.output<typeof sentSchema>;

export const signUpRoutes = {
  "POST /seasons/{id}/sign-up-links": {
    summary: "A secret with which anybody can ask for a place in a draft",
    access: "direct",
    status: 201,
    response: z.object({ secret: z.string() }),
  },
  "DELETE /seasons/{id}/sign-up-links": {
    summary: "Revoke every sign-up link of a season",
    access: "direct",
    status: 204,
  },
  "POST /sign-ups/preview": {
    summary: "The season that a sign-up link is for, with its facts for as long as it is a draft",
    access: "anyone",
    body: z.object({ secret: secretSchema }),
    response: z.object({
      league: z.string(),
      seasonId: z.string(),
      name: z.string(),
      draft: seasonSchema.optional(),
    }),
  },
  "POST /sign-ups": {
    summary: "Ask for a place. Sent again with the same key, it replaces what has yet to be approved",
    access: "anyone",
    body: z.object({ secret: secretSchema, key: keySchema, entry: signUpSchema }),
    status: 204,
  },
  "POST /sign-ups/status": {
    summary: "What has become of the sign-up sent with this key, and whether the key is now a player link",
    access: "anyone",
    body: z.object({ key: keySchema }),
    response: z.object({ signUp: sentSchema.optional(), isPlayerLink: z.boolean() }),
  },
  "GET /seasons/{id}/sign-ups": {
    summary: "The sign-ups sent for a draft: all of them for the Director, and their own for a player",
    access: "play",
    response: z.object({ signUps: z.array(sentSchema), links: z.int() }),
  },
  "PUT /seasons/{id}/teams/{teamId}/sign-up": {
    summary: "Send in a team's own declarations for the Director to approve",
    access: "play",
    body: signUpSchema.required({ team: true }),
    response: revisionSchema,
  },
  "PUT /seasons/{id}/drivers/{driverId}/sign-up": {
    summary: "Send in the declarations of a driver who races alone, for the Director to approve",
    access: "play",
    body: signedUpDriverSchema.omit({ name: true }),
    response: revisionSchema,
  },
  "PATCH /seasons/{id}/sign-ups/{signUpId}": {
    summary: "Approve a sign-up, which enters it in the draft, or decline it",
    access: "direct",
    body: z.object({
      status: z.enum(["approved", "declined"]),
      /** Of the version that was read. If the player has sent another since, the answer is 412. */
      sentAt: z.iso.datetime(),
    }),
    response: revisionSchema,
  },
} satisfies Routes;
