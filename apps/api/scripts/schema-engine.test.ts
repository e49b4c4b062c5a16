import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { missingSql } from "./schema-engine";

const schema = readFileSync(new URL("../../../prisma/schema.prisma", import.meta.url), "utf8");

test("the migrations give the schema, and a new column would be noticed", async () => {
  expect(await missingSql(schema)).toBeUndefined();
  expect(await missingSql(schema.replace("model Round {", "model Round {\n  weather String?"))).toContain(
    "ADD COLUMN",
  );
});
