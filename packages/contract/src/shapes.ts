import { asIssue, reasonSchema, say } from "@pitboard/rules-core";
import { z } from "zod";

export const createdSchema = z.object({ id: z.string() });

/** What a write to a season answers with. */
export const revisionSchema = z.object({ revision: z.int() });

/** Why a change is being made, for the history. */
export const reasonField = { reason: reasonSchema.optional() };

const violationSchema = z.object({
  rule: z.string().optional(),
  message: z.string(),
  /** Which sentence `message` is, and the figures in it: the same in every language. */
  code: z.string().optional(),
  params: z.record(z.string(), z.unknown()).optional(),
  path: z.string().optional(),
  round: z.int().optional(),
  driverId: z.string().optional(),
  teamId: z.string().optional(),
});

/** RFC 9457. */
export const problemSchema = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  detail: z.string(),
  violations: z.array(violationSchema).optional(),
});

export const explanationSchema = z.object({
  rule: z.string(),
  params: z.record(z.string(), z.unknown()),
  text: z.string(),
});

/** What the caller may do in one league or season. */
export const rightsSchema = z.object({
  administer: z.boolean(),
  direct: z.boolean(),
  play: z.boolean(),
  /** Whom the caller plays for: teams, or single drivers. */
  teamIds: z.array(z.string()),
  driverIds: z.array(z.string()),
});

export type ProblemViolation = z.output<typeof violationSchema>;
export type ProblemDetails = z.output<typeof problemSchema>;
export type Rights = z.output<typeof rightsSchema>;

/** The round after which to show the standings. */
export const afterSchema = z
  .string()
  .regex(/^\d{1,9}$/, asIssue(say("shape.giveRounds")))
  .transform(Number)
  .optional();

/** For a change to a closed season. Without it, one that unsettles the honours is refused with the question. */
export const honoursQuery = z.object({
  honours: z
    .enum(["keep", "update"])
    .optional()
    .describe("Whether a closed season's titles and expulsion follow the tables"),
});

export const banQuery = z.object({
  waiveBan: reasonSchema
    .optional()
    .describe(
      "The reason for letting in a driver who was expelled in the season before. It becomes a waiver",
    ),
});

export const yearQuery = z.object({
  year: z.coerce
    .number()
    .int()
    .min(1900)
    .max(9999)
    .optional()
    .describe("When a season with no dates was raced"),
});
