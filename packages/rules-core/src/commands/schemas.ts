import { z } from "zod";
import { asIssue, say } from "../messages/message";
import { wordingSchema } from "../messages/schema";
import { driverSchema, teamSchema } from "../model/facts";
import { idSchema, listSchema, rollsSchema, setupSchema, stallSchema } from "../model/fields";
import { LIMITS } from "../model/limits";

// Apart from the functions that use them, so that a page can call those without loading zod.

/** What is settled before a race, by driver's or team's id. Null takes an earlier entry back. */
export const preparationSchema = z
  .object({
    /** By team, or by a driver who has none: their cars race, run by the player of the driver `runBy`. */
    absences: z.record(idSchema, z.object({ runBy: idSchema.optional() }).nullable()),
    /** `away` and `guests` are given whole. */
    away: listSchema(idSchema, LIMITS.drivers, "drivers"),
    standIns: z.record(idSchema, idSchema.nullable()),
    guests: listSchema(idSchema, LIMITS.drivers, "drivers"),
    gridRolls: z.record(idSchema, rollsSchema.nullable()),
    pitRolls: z.record(idSchema, rollsSchema.nullable()),
    stalls: z.record(idSchema, stallSchema.nullable()),
    setups: z.record(idSchema, setupSchema.nullable()),
  })
  .partial();

export type Preparation = z.output<typeof preparationSchema>;

export const signedUpDriverSchema = driverSchema
  .pick({ name: true, player: true, country: true, carChart: true, skill: true, robot: true })
  // By id, since the calendar may change before the sign-up is approved.
  .extend({ homeRoundId: idSchema.optional() });

/** What players declare for a draft: a team with its drivers, or one driver who races alone. */
export const signUpSchema = z.object({
  team: teamSchema.pick({ name: true, colour: true }).optional(),
  drivers: listSchema(signedUpDriverSchema, LIMITS.drivers, "drivers").refine(
    (drivers) => drivers.length > 0,
    asIssue(say("shape.mustNotBlank")),
  ),
});

export type SignUp = z.output<typeof signUpSchema>;

/** One fact in words, before and after. It was added if `from` is missing, and removed if `to` is. */
export const differenceSchema = z.object({
  subject: wordingSchema,
  from: wordingSchema.optional(),
  to: wordingSchema.optional(),
});
export type Difference = z.output<typeof differenceSchema>;

/** The same in one language. */
export const toldDifferenceSchema = z.object({
  subject: z.string(),
  from: z.string().optional(),
  to: z.string().optional(),
});
