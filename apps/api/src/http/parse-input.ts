import {
  asIssue,
  issueWords,
  type Message,
  type Param,
  say,
  series,
  type Wording,
} from "@pitboard/rules-core";
import type { z } from "zod";
import { type Fault, malformed } from "./problem";

/** Keys that only group their fields, and mean nothing to whoever filled in the form. */
const GROUPS = ["account", "newcomer", "options"];
const FIELD = /^[a-z]+(?:[A-Z][a-z]+)*$/;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

export type Checked = { data?: unknown; faults?: Fault[] };

/** A request's body or query, or its refusal. */
export function parseInput(schema: z.ZodType, value: unknown): unknown {
  const { data, faults } = checkInput(schema, value);
  if (faults) throw malformed(faults);
  return data;
}

/** Each fault is a sentence for people, and beside it the path for programs. */
export function checkInput(schema: z.ZodType, value: unknown): Checked {
  const { data, error } = schema.safeParse(value, { error: (issue) => asIssue(plainWords(issue)) });
  const faults = error?.issues.map((issue) => ({
    message: sentence(issue.path, issueWords(issue)),
    path: pathText(issue.path),
  }));
  return { data, faults };
}

function pathText(steps: readonly PropertyKey[]): string | undefined {
  const path = steps.map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`)).join("");
  return path.replace(/^\./, "") || undefined;
}

/** "Check round 3, date. Write the date as YYYY-MM-DD." */
function sentence(path: readonly PropertyKey[], fault: Wording): Message {
  const steps = path.filter((step, index) => !GROUPS.includes(String(step)) || index === path.length - 1);
  const places = steps.flatMap((step, index): Wording[] => {
    if (typeof step !== "string" || UUID.test(step)) return [];
    // Any other key is a driver's or a team's name.
    if (!FIELD.test(step)) return [step];
    const label = step.replace(/Id$/, "").replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
    const next = steps[index + 1];
    if (typeof next !== "number") return [say("input.field", { key: step, label, first: index === 0 })];
    return [
      say("input.item", { key: step, label: label.replace(/ies$/, "y").replace(/s$/, ""), n: next + 1 }),
    ];
  });
  return say("input.check", { count: places.length, places: series(places), fault });
}

/** For the faults to which a schema gives no words of its own. */
function plainWords(issue: z.core.$ZodRawIssue): Message {
  const quoted = (values: readonly unknown[]): Param => ({
    oneOf: values.map((value) => say("input.quoted", { value: String(value) })),
  });
  switch (issue.code) {
    case "invalid_type":
      return issue.input === undefined
        ? say("input.itIsMissing")
        : say("input.kind", { kind: issue.expected });
    case "too_big":
      return say("input.most", { amount: amount(issue.maximum, issue.origin) });
    case "too_small":
      return say("input.least", { amount: amount(issue.minimum, issue.origin) });
    case "invalid_value":
      return say("input.oneOf", { values: quoted(issue.values) });
    case "unrecognized_keys":
      return say("input.thereNoField", { keys: quoted(issue.keys) });
    case "invalid_key":
      return say("list", { items: issue.issues[0] ? issueWords(issue.issues[0]) : say("input.notName") });
    default:
      return say("input.misfit");
  }
}

function amount(limit: number | bigint, of: string): Message {
  return say("input.amount", { n: Number(limit), of });
}
