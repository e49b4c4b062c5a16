import { z } from "zod";
import { listSchema, nameSchema } from "../model/fields";
import { LIMITS } from "../model/limits";
import { SHEET_LIMITS } from "./limits";

/** Answers to one kind of question, each written SUBJECT:ANSWER. */
function answers(description: string): z.ZodOptional<z.ZodType<string[], string | string[]>> {
  const answer = z.string().max(2 * SHEET_LIMITS.cellLength);
  return z
    .union([answer, z.array(answer).max(SHEET_LIMITS.answers)])
    .transform((given) => [given].flat())
    .optional()
    .describe(description);
}

/** The answers to the questions that a sheet can raise. */
export const answersSchema = z.object({
  dates: z.enum(["day-first", "month-first"]).optional(),
  year: z.coerce
    .number()
    .int()
    .min(1900)
    .max(9999)
    .optional()
    .describe("The year of the first race, where the sheet does not give it"),
  cells: z.enum(["places", "points"]).optional(),
  table: z
    .enum(["race", "totals"])
    .optional()
    .describe("Whether a table of points under a race's name is that race or the season's totals"),
  calendar: z
    .enum(["as-listed"])
    .optional()
    .describe("Accepts a sheet that lacks its Round or its Circuit column"),
  rules: z
    .enum(["as-sheet", "as-set"])
    .optional()
    .describe("Whether to take the house rule that explains the sheet's points"),
  seasons: z
    .enum(["several", "one"])
    .optional()
    .describe("Whether the titled parts of a sheet, or its years, are a season each"),
  season: z
    .string()
    .max(SHEET_LIMITS.cellLength)
    .optional()
    .describe("The one season to read, of a sheet with several"),
  round: z.coerce
    .number()
    .int()
    .min(1)
    .max(LIMITS.rounds)
    .optional()
    .describe("The round whose result the sheet is"),
  column: answers("What a column holds, such as C:race or C:ignored"),
  row: answers("What to do with a row, such as 9:read, 9:ignored, or 9:end for it and those below"),
  code: answers("What a code means, such as BOOM:retired"),
  retirement: answers("For a retirement placed ahead of a finisher: D3:behind or D3:classified"),
  race: answers("Which round the race in a cell is, such as B1:3 or B1:new"),
  circuit: answers("For a circuit spelt otherwise than on the calendar: Monzza:same or Monzza:other"),
  driver: answers("Who a new name is, such as Faye Lynn:Fay Lin, or the name twice for a newcomer"),
  team: answers("The same for a team"),
  blanks: answers("For those whom a round's stored result has and the sheet leaves blank: 3:keep or 3:drop"),
});

const nameMergeSchema = z.object({ list: z.enum(["drivers", "teams"]), from: nameSchema, to: nameSchema });

/** Everything that a person can tell Pitboard about a sheet. What is left out is worked out. */
export const sheetChoicesSchema = answersSchema.extend({
  /** The row that holds the headings, counting from 0. */
  headerRow: z.int().min(0).max(SHEET_LIMITS.rows).optional(),
  merges: listSchema(nameMergeSchema, LIMITS.drivers + LIMITS.teams, "merged names").optional(),
});

export type Answers = z.output<typeof answersSchema>;
export type NameMerge = z.output<typeof nameMergeSchema>;
export type SheetChoices = z.output<typeof sheetChoicesSchema>;
