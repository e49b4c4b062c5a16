import { type Api, allRoutes } from "@pitboard/contract";
import type { z } from "zod";
import { type Checked, checkInput } from "./parse-input";

export function check({ key, body }: { key: keyof Api; body: unknown }): Checked {
  const schema = allRoutes().find((entry) => entry.key === key)?.route.body as z.ZodType;
  return checkInput(schema, body);
}
