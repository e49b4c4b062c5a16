import { ANSWERS, daySchema, driverSchema, fixtureSchema, idSchema } from "@pitboard/rules-core";
import { z } from "zod";
import type { Routes } from "../route";
import { revisionSchema } from "../shapes";
import { secretSchema } from "./sessions";

const answerSchema = z.enum(ANSWERS);

const givenAnswerSchema = z.object({
  driverId: z.string(),
  answer: answerSchema,
  /** Who gave it: the player, or the Director for them. */
  by: z.string(),
  at: z.iso.datetime(),
});
export type GivenAnswer = z.output<typeof givenAnswerSchema>;

const answeringSchema = z.object({
  answers: z.record(idSchema, answerSchema.nullable()),
  /** The round as it was shown. If another round or day now has its number, the answer is 412. */
  shown: z.object({ id: idSchema, date: daySchema.optional() }).optional(),
});

export const appointmentRoutes = {
  "GET /seasons/{id}/rounds/{n}/answers": {
    summary: "Who has said whether they are coming. An answer given for another day is left out",
    access: "play",
    response: z.object({
      answers: z.array(givenAnswerSchema),
      /** The drivers who have no player link or member to answer for them. */
      unclaimed: z.array(z.string()),
      /** The ids of the round's answer links. */
      links: z.array(z.string()),
    }),
  },
  "PATCH /seasons/{id}/rounds/{n}/answers": {
    summary:
      "Answer for drivers, by id: a player for their own, the Director for any. Null takes an answer back",
    access: "play",
    body: answeringSchema,
    response: revisionSchema,
  },
  "POST /seasons/{id}/rounds/{n}/answer-links": {
    summary: "A secret with which anybody can answer for the drivers who have no player link or member",
    access: "direct",
    status: 201,
    response: z.object({ id: z.string(), secret: z.string() }),
  },
  "DELETE /seasons/{id}/rounds/{n}/answer-links": {
    summary: "Revoke every answer link of a round",
    access: "direct",
    status: 204,
  },
  "POST /answers/preview": {
    summary: "The round that an answer link is for, and the drivers for whom it can answer",
    access: "anyone",
    body: z.object({ secret: secretSchema }),
    response: z.object({
      league: z.object({ id: z.string(), name: z.string() }),
      seasonId: z.string(),
      n: z.int(),
      round: fixtureSchema.pick({
        id: true,
        circuit: true,
        country: true,
        date: true,
        time: true,
        venue: true,
      }),
      drivers: z.array(
        driverSchema
          .pick({ id: true, name: true, player: true, teamId: true })
          .extend({ answer: answerSchema.optional() }),
      ),
      /** A car of the caller's own races in it, so they have no need of the link. */
      hasOwnCars: z.boolean(),
    }),
  },
  "POST /answers": {
    summary: "Answer through an answer link",
    access: "anyone",
    body: answeringSchema.extend({ secret: secretSchema }),
    status: 204,
  },
  "GET /seasons/{id}/feed-links": {
    summary: "How many feed addresses the caller has made and, for an admin, how many everybody has",
    access: "play",
    response: z.object({ own: z.int(), all: z.int().optional() }),
  },
  "POST /seasons/{id}/feed-links": {
    summary: "A secret that opens the season's calendar feed, for as long as the caller is in the league",
    access: "play",
    status: 201,
    response: z.object({ secret: z.string() }),
  },
  "DELETE /seasons/{id}/feed-links": {
    summary: "Revoke the caller's feed addresses or, as an admin with `whose=all`, everybody's",
    access: "play",
    query: z.object({ whose: z.enum(["own", "all"]).default("own") }),
    status: 204,
  },
  "GET /feeds/{secret}/calendar.ics": {
    summary: "The calendar that a feed address opens",
    access: "anyone",
    produces: "text/calendar",
  },
} satisfies Routes;
