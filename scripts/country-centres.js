// Writes the one column of world-countries that the rules need; the whole package is too big for a phone.
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";

const countries = createRequire(import.meta.url)("world-countries");
const rows = countries
  .map(({ cca2, latlng }) => `${cca2}: [${latlng.map((degrees) => Number(degrees.toFixed(2))).join(", ")}],`)
  .sort();
const lines = Array.from({ length: Math.ceil(rows.length / 5) }, (_, line) =>
  rows.slice(line * 5, line * 5 + 5).join(" "),
);

writeFileSync(
  "packages/rules-core/src/geography/country-centres.ts",
  `// Made by scripts/country-centres.js from world-countries by Mohammed Le Doze, under the ODbL 1.0.
import type { Coordinates } from "./distance";

// biome-ignore format: a table
export const COUNTRY_CENTRES: Readonly<Record<string, Coordinates>> = {
  ${lines.join("\n  ")}
};
`,
);
