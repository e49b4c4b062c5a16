import type { Rule } from "../../../rules/rule";

export const SBMRL_TABLE_RULES = {} satisfies Record<string, Rule>;
