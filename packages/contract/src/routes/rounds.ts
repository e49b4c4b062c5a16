import { idSchema, LIMITS, listSchema, preparationSchema, resultSchema } from "@pitboard/rules-core";
import { z } from "zod";
import type { Routes } from "../route";
import { explanationSchema, reasonField, revisionSchema } from "../shapes";

export const provisionalResultSchema = z.object({
  entries: resultSchema,
  reason: z.string().optional(),
  by: z.string(),
  at: z.iso.datetime(),
});
export type ProvisionalResult = z.output<typeof provisionalResultSchema>;

const slotSchema = z.object({
  id: z.string(),
  position: z.int(),
  name: z.string(),
  points: z.number(),
  reasons: z.array(explanationSchema),
});

const IF_MATCH = { "If-Match": "The result's ETag. If the result has changed since, the answer is 412." };

export const roundRoutes = {
  "GET /seasons/{id}/rounds/{n}/result": {
    summary:
      "The order in which the cars crossed the line, and its ETag. It has no entries until the race has a result",
    access: "read",
    response: z.object({ entries: resultSchema, provisional: provisionalResultSchema.optional() }),
  },
  "PUT /seasons/{id}/rounds/{n}/result": {
    summary: "Enter or correct a result. A player's is provisional until the Director saves it",
    access: "play",
    headers: IF_MATCH,
    body: z.object({
      entries: resultSchema,
      /** In a closed season: whether the champions and expulsions follow the correction. */
      honours: z.enum(["keep", "update", "ask"]).default("keep"),
      /** In place of a reason: this puts an earlier result back. */
      restores: z.enum(["undo", "history"]).optional(),
      ...reasonField,
    }),
    response: revisionSchema.extend({ provisional: z.boolean() }),
  },
  "DELETE /seasons/{id}/rounds/{n}/result": {
    summary: "Clear a result. It can be restored from the history",
    access: "direct",
    headers: IF_MATCH,
    response: revisionSchema,
  },
  "DELETE /seasons/{id}/rounds/{n}/provisional-result": {
    summary: "Turn down a player's result",
    access: "direct",
    headers: IF_MATCH,
    response: revisionSchema,
  },
  "POST /seasons/{id}/rounds/{n}/provisional-result/restorations": {
    summary: "Put a player's result that was confirmed, replaced or turned down back before the Director",
    access: "direct",
    headers: IF_MATCH,
    response: revisionSchema,
  },
  "GET /seasons/{id}/rounds/{n}/sheet": {
    summary: "The grid and the pit order, each place with its reasons, where the ruleset works them out",
    access: "read",
    response: z.object({
      grid: z.array(slotSchema.extend({ wearPoints: z.int().optional(), penalty: z.int().optional() })),
      pitOrder: z.array(slotSchema),
      gridRollsDue: z.array(z.string()),
      pitRollsDue: z.array(z.string()),
      /** The teams whose stalls were picked in an order that has since changed. */
      stallsToPickAgain: z.array(z.string()),
    }),
  },
  "PATCH /seasons/{id}/rounds/{n}/sheet": {
    summary:
      "Record absences, dice rolls, pit stalls and setups. A player may do so for the cars that they run",
    access: "play",
    body: preparationSchema,
    response: revisionSchema,
  },
  "PUT /seasons/{id}/rounds/{n}/grid": {
    summary: "Record the starting order, by drivers' ids. An empty one takes it back",
    access: "direct",
    body: z.object({ grid: listSchema(idSchema, LIMITS.drivers, "cars on a grid") }),
    response: revisionSchema,
  },
  "POST /seasons/{id}/rounds/{n}/start": {
    summary: "Start the race, fixing its grid and setups",
    access: "direct",
    response: revisionSchema,
  },
  "DELETE /seasons/{id}/rounds/{n}/start": {
    summary: "Take back a start made by mistake. With `log=discard`, also set the race's log aside",
    access: "direct",
    query: z.object({ log: z.enum(["keep", "discard"]).optional() }),
    response: revisionSchema.extend({
      /** The `seq` of the history's entry that holds the log. */
      setAsideIn: z.int().optional(),
    }),
  },
  "POST /seasons/{id}/rounds/{n}/events/restorations": {
    summary:
      "Bring back the log that the history's entry `seq` set aside, setting aside anything logged since",
    access: "direct",
    body: z.object({ seq: z.int32().min(1) }),
    response: revisionSchema,
  },
} satisfies Routes;
